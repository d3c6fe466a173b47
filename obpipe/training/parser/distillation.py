"""Teach students to give the teacher's probabilities on ever new sentences."""

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from obpipe.training.parser.augmentation import Augmenter
from obpipe.training.parser.batches import DEVICE, Batch, by_length, encode, mixed_precision, on_device
from obpipe.training.parser.material import Numbers, Vocabulary
from obpipe.training.parser.muon import Muon
from obpipe.training.parser.network import Size, likeliest_spans
from obpipe.training.parser.student import WORD_WIDTH, Student, WordTable
from obpipe.training.parser.teacher import SIZE, Teacher, rate_at

_RATE = 4e-3
_TEMPERATURE = 1.2
"""The teacher is too sure of itself, having seen its treebanks many times."""
_log = logging.getLogger(__name__)


class _Lesson(NamedTuple):
    """The teacher's probabilities for one batch."""

    spans: Tensor
    tags: Tensor
    gaps: Tensor
    firsts: Tensor
    lasts: Tensor
    chains: Tensor
    """For the spans from ``firsts`` to ``lasts``; each row sums to the probability of its span."""
    states: Tensor


class Pupil(nn.Module):
    """A student with all that it needs only while it learns."""

    def __init__(self, size: Size, chains: int, pretrained: Tensor) -> None:
        super().__init__()
        projection = nn.Sequential(nn.Linear(pretrained.shape[1], 768), nn.GELU(), nn.Linear(768, WORD_WIDTH))
        self.student, self.table = Student(size, chains), WordTable(pretrained, projection)
        self.as_teacher = nn.Linear(size.width, SIZE.width)
        self.to(DEVICE)
        matrices = self.student.network.matrices()
        self._weights = list(self.parameters())
        self._muon = Muon(matrices, decay=0.03)
        roomy = [self.table.corrections.weight, self.student.network.distance_bias]
        rest = [each for each in self._weights if each not in {*matrices, *roomy}]
        groups = [{"params": rest, "share": 0.4}, {"params": roomy, "share": 1.5}]
        self._adam = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)

    def learn(self, batch: Batch, lesson: _Lesson, progress: float) -> Tensor:
        with mixed_precision():
            loss = self._loss(batch, lesson, progress)
        for weight in self._weights:
            weight.grad = None
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(self._weights, 1.0)
        rate = _RATE * rate_at(progress, warm_up=0.03)
        for group in self._adam.param_groups:
            group["lr"] = rate * group["share"]
        self._adam.step()
        self._muon.step(rate)
        return loss.detach()

    def _loss(self, batch: Batch, lesson: _Lesson, progress: float) -> Tensor:
        scores = self.student(self.table(batch.features), batch.present)
        chains = self.student.network.labels(scores, lesson.firsts, lesson.lasts)
        # Copying the teacher's states speeds up early learning; later the room is better spent on parsing.
        unlike = (self.as_teacher(scores.states) - lesson.states).float().square().mean(-1)
        by_word = (
            2 * functional.binary_cross_entropy_with_logits(scores.gaps, lesson.gaps, reduction="none")
            - 0.7 * (scores.tags.log_softmax(-1) * lesson.tags).sum(-1)
            + max(1 - 1.5 * progress, 0.0) * unlike
        )
        total: Tensor = (
            functional.binary_cross_entropy_with_logits(scores.spans, lesson.spans, reduction="sum")
            - 0.7 * (chains.log_softmax(-1) * lesson.chains).sum()
            + (by_word * batch.present).sum()
        )
        return total / batch.present.sum()


class _Stream(IterableDataset[list[Numbers]]):
    def __init__(self, augmenter: Augmenter, vocabulary: Vocabulary, batch_words: int) -> None:
        self._augmenter, self._vocabulary, self._batch_words = augmenter, vocabulary, batch_words

    def __iter__(self) -> Iterator[list[Numbers]]:
        worker = get_worker_info()
        for seed in count(worker.id, worker.num_workers) if worker else count():
            sentences = self._augmenter.sentences(self._batch_words // 2, seed)
            for rows in by_length(sentences, self._batch_words, np.random.default_rng(seed)):
                yield encode([sentences[row] for row in rows], self._vocabulary)


def distil(
    teacher: Teacher,
    pupils: Sequence[Pupil],
    augmenter: Augmenter,
    vocabulary: Vocabulary,
    schedule: Iterable[float],
    batch_words: int,
) -> None:
    """Take a step for each share of progress in ``schedule``. Pupils share the teacher's costly work."""
    workers = min((os.cpu_count() or 1) // 2, 8) if DEVICE.type == "cuda" else 0
    stream = _Stream(augmenter, vocabulary, batch_words)
    loader = DataLoader(
        stream, batch_size=None, collate_fn=list, num_workers=workers, prefetch_factor=8 if workers else None
    )
    for step, (arrays, progress) in enumerate(zip(loader, schedule, strict=False)):
        batch = Batch(*on_device(arrays))
        lesson = _lesson(teacher, batch)
        losses = [pupil.learn(batch, lesson, progress) for pupil in pupils]
        if step % 500 == 0:
            _log.info(
                "student: step %d, %.0f%% done, loss %s",
                step,
                100 * progress,
                " ".join(f"{loss:.3f}" for loss in losses),
            )


@torch.no_grad()
def _lesson(teacher: Teacher, batch: Batch) -> _Lesson:
    with mixed_precision():
        scores = teacher(batch)
        firsts, lasts, logits = likeliest_spans(scores)
        chains = teacher.network.labels(scores, firsts, lasts)
    return _Lesson(
        (scores.spans / _TEMPERATURE).sigmoid(),
        (scores.tags / _TEMPERATURE).softmax(-1),
        scores.gaps.sigmoid(),
        firsts,
        lasts,
        (chains / _TEMPERATURE).softmax(-1) * logits.sigmoid()[..., None],
        scores.states,
    )
