"""Other words that could stand in each place of a corpus, so that the student meets more than it holds."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from obpipe.training.parser.batches import mixed_precision, on_device, sweep
from obpipe.training.parser.material import Numbers, Vocabulary
from obpipe.training.parser.network import pick

Substitutes = NDArray[np.int32]
_FITTING, _RARE = 16, 4
_STRIDE = 5
_OPEN_CLASSES = ("NN", "NNS", "NNP", "JJ")


@torch.no_grad()
def fitting_words(
    language_model: Any, sentences: Sequence[Numbers], vocabulary: Vocabulary, size: int
) -> Substitutes:
    """Draw words for each place from a masked language model, which sees every fifth word hidden."""
    words = np.concatenate(sentences)
    drawn = np.repeat(words[:, None], _FITTING, 1).astype(np.int32)
    is_plain = np.array([word.isalpha() for word in vocabulary.spellings]) & (vocabulary.pieces[:, 1] < 0)
    [whole_pieces] = on_device([vocabulary.whole_pieces])
    for numbers, batch in sweep(sentences, vocabulary, size):
        hideable = batch.present.cpu().numpy() & is_plain[words.take(numbers, mode="clip")]
        for phase in range(_STRIDE):
            hidden = hideable & (np.arange(hideable.shape[1]) % _STRIDE == phase)
            if not hidden.any():
                continue
            rows, columns = on_device(np.nonzero(hidden))
            pieces = batch.pieces.clone()
            pieces[rows, batch.first_pieces[rows, columns]] = vocabulary.mask
            with mixed_precision():
                states = language_model.base_model(input_ids=pieces, attention_mask=batch.pieces_present)[0]
                logits = language_model.lm_head(pick(states, batch.first_pieces)[rows, columns])
            choices = logits[:, whole_pieces].float().softmax(-1).multinomial(_FITTING, replacement=True)
            drawn[numbers[hidden]] = vocabulary.whole_words[choices.cpu().numpy()]
    return drawn


def rare_words(words: Numbers, tags: Sequence[str]) -> Substitutes:
    """For each noun and adjective, others with its tag; rare words are as likely as common ones."""
    random, classes = np.random.default_rng(0), np.array(tags)
    drawn = np.repeat(words[:, None], _RARE, 1).astype(np.int32)
    for tag in _OPEN_CLASSES:
        places = np.flatnonzero(classes == tag)
        drawn[places] = random.choice(np.unique(words[places]), (len(places), _RARE))
    return drawn
