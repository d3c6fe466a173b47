"""Train the student on the treebanks' trees and on the teacher's probabilities for plain text."""

import logging
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from obpipe.parsing.features import UNKNOWN
from obpipe.training.parser.batches import by_length, in_features
from obpipe.training.parser.material import Example, Material, Numbers
from obpipe.training.parser.network import IMPOSSIBLE, Scores, SpanNetwork
from obpipe.training.parser.optimiser import Optimiser
from obpipe.training.parser.student import Student
from obpipe.training.parser.supervision import Supervisor
from obpipe.training.parser.teacher import SIZE, Lesson

_BATCH_WORDS = 1800
_RATE = 4e-3
_HIDDEN_WORDS = 0.04
"""The share of words shown as unknown, so that shapes and endings learn to stand in for them."""
_log = logging.getLogger(__name__)


def distil(
    student: Student,
    material: Material,
    examples: Sequence[Example],
    taught: Sequence[tuple[Numbers, Lesson]],
    steps: int,
) -> None:
    supervisor, as_teacher = Supervisor(material.chains), nn.Linear(student.network.size.width, SIZE.width)
    model = nn.ModuleList([student, as_teacher])
    optimiser = Optimiser(model, student.network, _RATE, decay=0.04, other_share=0.6)
    sentences = [each.words for each in examples], [words for words, _ in taught]
    for step, (is_taught, rows) in enumerate(islice(_batches(sentences), steps), 1):
        features, present = in_features([sentences[is_taught][row] for row in rows], material.vocabulary)
        features[..., 0][torch.rand(present.shape) < _HIDDEN_WORDS] = UNKNOWN
        scores, progress = student(features, present), step / (steps + 1)
        if is_taught:
            lesson = _padded([taught[row][1] for row in rows])
            # Copying the teacher's states speeds up early learning; later, parsing needs the room.
            unlike = (as_teacher(scores.states) - lesson.states).square().mean(-1)[present].sum()
            loss = _loss(student.network, scores, lesson, present) + (3 - 2.7 * progress) * unlike
        else:
            loss = supervisor.loss(student.network, scores, supervisor.gold([examples[row] for row in rows]))
        optimiser.step(loss / _BATCH_WORDS, progress)
        if step % 200 == 0:
            _log.info("student: step %d of %d, loss %.3f", step, steps, loss.item() / _BATCH_WORDS)


def _batches(kinds: Sequence[Sequence[Numbers]]) -> Iterator[tuple[int, list[int]]]:
    """Endless passes over all sentences. A batch has the rows of some sentences of one kind."""
    random = np.random.default_rng(0)
    while True:
        batches = [
            (kind, rows)
            for kind, sentences in enumerate(kinds)
            for rows in by_length([*map(len, sentences)], _BATCH_WORDS, random)
        ]
        yield from (batches[number] for number in random.permutation(len(batches)))


def _padded(lessons: Sequence[Lesson]) -> Lesson:
    firsts, lasts, spans, *rest = map(list, zip(*lessons, strict=True))
    return Lesson(
        pad_sequence(firsts, batch_first=True),
        pad_sequence(lasts, batch_first=True),
        pad_sequence(spans, batch_first=True, padding_value=IMPOSSIBLE),
        *(pad_sequence(column, batch_first=True).float() for column in rest),
    )


def _loss(network: SpanNetwork, scores: Scores, lesson: Lesson, present: Tensor) -> Tensor:
    """The sum over the batch."""
    binary, chances = functional.binary_cross_entropy_with_logits, lesson.spans.sigmoid()
    cells = lesson.firsts * present.shape[1] + lesson.lasts
    spans = scores.spans.flatten(1)
    chains = network.labels(scores, lesson.firsts, lesson.lasts).log_softmax(-1)
    return (
        binary(spans, torch.zeros_like(spans).scatter_add_(1, cells, chances), reduction="sum")
        - ((chains * lesson.chains.softmax(-1)).sum(-1) * chances).sum()
        + functional.cross_entropy(scores.tags[present], lesson.tags[present].softmax(-1), reduction="sum")
        + 2 * binary(scores.gaps[present], lesson.gaps[present].sigmoid(), reduction="sum")
    )
