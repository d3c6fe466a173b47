"""The teacher: a network that learns the treebanks from a pretrained encoder's word vectors."""

import logging
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from obpipe.parsing.decoding import LEAST_LOGIT, Candidates, Decoder
from obpipe.parsing.model import Analysis
from obpipe.training._treebank_tokens import TAGS
from obpipe.training.parser.batches import by_length
from obpipe.training.parser.material import Example
from obpipe.training.parser.network import Scores, Size, SpanNetwork, likeliest_spans
from obpipe.training.parser.optimiser import Optimiser
from obpipe.training.parser.supervision import Supervisor

SIZE = Size(layers=3, width=256, hidden=640, heads=8, attention=256, rank=160)
_BATCH_WORDS = 2200
_RATE = 3e-3
_FULL_STYLE = 2
_log = logging.getLogger(__name__)


class Teacher(nn.Module):
    """It is told how rich a sentence's treebank is, which keeps the habits of the poorer ones apart."""

    def __init__(self, encoder_width: int, chains: int) -> None:
        super().__init__()
        self.dropout = nn.Dropout1d(0.2)
        self.words = nn.Linear(encoder_width, SIZE.width)
        self.styles = nn.Parameter(torch.zeros(_FULL_STYLE + 1, SIZE.width))
        self.network = SpanNetwork(SIZE, SIZE.width, chains, dropout=0.1)

    def forward(self, sentences: Sequence[Tensor], styles: Tensor | int = _FULL_STYLE) -> Scores:
        vectors = pad_sequence([*sentences], batch_first=True).float()
        present = torch.arange(vectors.shape[1]) < torch.tensor([[len(each)] for each in sentences])
        scores: Scores = self.network(self.words(self.dropout(vectors.mT).mT) + self.styles[styles], present)
        return scores


def train_teacher(
    examples: Sequence[Example], vectors: Sequence[Tensor], chains: Sequence[str], epochs: int
) -> Teacher:
    teacher, supervisor = Teacher(vectors[0].shape[1], len(chains)), Supervisor(chains)
    optimiser = Optimiser(teacher, teacher.network, _RATE, decay=0.1, other_share=0.25)
    random, lengths = np.random.default_rng(0), [len(each) for each in vectors]
    plan = [rows for _ in range(epochs) for rows in by_length(lengths, _BATCH_WORDS, random)]
    for step, rows in enumerate(plan, 1):
        gold = supervisor.gold([examples[row] for row in rows])
        scores = teacher([vectors[row] for row in rows], gold.has_roles.long() + gold.has_gaps)
        loss = supervisor.loss(teacher.network, scores, gold) / _BATCH_WORDS
        optimiser.step(loss, step / (len(plan) + 1))
        if step % 100 == 0:
            _log.info("teacher: step %d of %d, loss %.3f", step, len(plan), loss.item())
    return teacher.eval()


class Lesson(NamedTuple):
    """The teacher's logits for one sentence, or for a padded batch."""

    firsts: Tensor
    lasts: Tensor
    spans: Tensor
    """For the likeliest spans, from ``firsts`` to ``lasts``. The others are taken to be impossible."""
    chains: Tensor
    tags: Tensor
    gaps: Tensor
    states: Tensor


@torch.no_grad()
def lessons(teacher: Teacher, vectors: Sequence[Tensor]) -> list[Lesson]:
    found: dict[int, Lesson] = {}
    for rows in by_length([len(each) for each in vectors], _BATCH_WORDS, np.random.default_rng(0)):
        scores = teacher([vectors[row] for row in rows])
        found |= zip(rows, _by_sentence(teacher, scores, [len(vectors[row]) for row in rows]), strict=True)
    return [found[row] for row in range(len(vectors))]


def _by_sentence(teacher: Teacher, scores: Scores, lengths: Sequence[int]) -> Iterator[Lesson]:
    firsts, lasts, spans = likeliest_spans(scores)
    chains = teacher.network.labels(scores, firsts, lasts).half()
    for row, length in enumerate(lengths):
        by_word = (each[row, :length].half() for each in (scores.tags, scores.gaps, scores.states))
        yield Lesson(firsts[row], lasts[row], spans[row], chains[row], *by_word)


def as_analysis(taught: Sequence[Lesson], chains: Sequence[str]) -> Analysis:
    """The teacher's parses, in the form in which the finished parser gives its own."""
    lengths = np.array([len(each.tags) for each in taught])
    offsets = np.repeat(np.cumsum(lengths) - lengths, [len(each.spans) for each in taught])
    firsts, lasts, spans, labels, tags, gaps = (
        torch.cat(column) for column in [*zip(*taught, strict=True)][:6]
    )
    columns = (
        firsts.numpy() + offsets,
        lasts.numpy() + offsets + 1,
        spans.numpy(),
        labels.float().softmax(-1).numpy(),
    )
    candidates = Candidates(*(column[spans.numpy() > LEAST_LOGIT] for column in columns))
    names = [TAGS[number] for number in tags.argmax(-1).tolist()]
    return Analysis(Decoder(chains)(candidates, names, lengths), names, gaps.float().sigmoid().numpy())
