"""Train the student straight on the treebanks, without a teacher. One processor core does it in minutes."""

import logging
from collections.abc import Iterator, Mapping
from itertools import compress, islice

import numpy as np
import torch
from torch import Tensor, nn

from obpipe.parsing.features import UNKNOWN
from obpipe.training.parser.batches import DEVICE, by_length
from obpipe.training.parser.material import Example, Material
from obpipe.training.parser.muon import Muon
from obpipe.training.parser.network import Size
from obpipe.training.parser.student import WORD_WIDTH, Student, WordTable, pretrained_vectors
from obpipe.training.parser.supervision import Supervisor
from obpipe.training.parser.teacher import rate_at

_BATCH_WORDS = 1400
_RATE = 4e-3
_COMPONENTS = 160
_HIDDEN_WORDS = 0.08
"""The share of words shown as unknown, so that shapes and endings learn to stand in for them."""
_LENGTHS = range(5, 60)
"""Shorter sentences teach little, and longer ones cost the most for each word."""
_log = logging.getLogger(__name__)


def train_directly(
    material: Material, embeddings: Tensor, size: Size, steps: int, weights: Mapping[str, float]
) -> tuple[Student, WordTable]:
    vectors = pretrained_vectors(_principal_components(embeddings), material.vocabulary.entry_pieces)
    table = WordTable(vectors, nn.Linear(vectors.shape[1], WORD_WIDTH), sparse=True).to(DEVICE)
    student = Student(size, len(material.chains)).to(DEVICE)
    matrices, distances = student.network.matrices(), student.network.distance_bias
    rest = [
        *table.projection.parameters(),
        *(each for each in student.parameters() if each not in {*matrices, distances}),
    ]
    muon = Muon(matrices, decay=0.08)
    groups = [{"params": rest, "share": 0.6}, {"params": [distances], "share": 5.0}]
    adams = (
        torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True),
        torch.optim.SparseAdam([{"params": [table.corrections.weight], "share": 3.0}]),
    )
    supervisor = Supervisor(material)
    for step, examples in enumerate(islice(_batches(material.examples, weights), steps), 1):
        batch, gold = supervisor.batch(examples)
        words = batch.features[..., 0]
        words[torch.rand_like(words, dtype=torch.float) < _HIDDEN_WORDS] = UNKNOWN
        loss = (
            supervisor.loss(student.network, student(table(batch.features), batch.present), gold)
            / _BATCH_WORDS
        )
        student.zero_grad()
        table.zero_grad()
        loss.backward()
        rate = _RATE * rate_at(step / (steps + 1), warm_up=0.03)
        for adam in adams:
            for group in adam.param_groups:
                group["lr"] = rate * group["share"]
            adam.step()
        muon.step(rate)
        if step % 200 == 0:
            _log.info("student: step %d of %d, loss %.3f", step, steps, loss.item())
    return student, table


@torch.no_grad()
def _principal_components(embeddings: Tensor) -> Tensor:
    centred = embeddings - embeddings.mean(0)
    return centred @ torch.linalg.eigh(centred.T @ centred).eigenvectors[:, -_COMPONENTS:]


def _batches(examples: list[Example], weights: Mapping[str, float]) -> Iterator[list[Example]]:
    """Endless passes over the trees. A treebank without roles is used only if there is no other."""
    trees = [each for each in examples if len(each.spans)]
    trees = [each for each in trees if each.marks_roles and len(each.words) in _LENGTHS] or trees
    shares = np.array([weights.get(each.source, 1.0) for each in trees])
    random = np.random.default_rng(0)
    while True:
        drawn = [*compress(trees, random.random(len(trees)) < shares / shares.max())]
        for rows in by_length([each.words for each in drawn], _BATCH_WORDS, random):
            yield [drawn[row] for row in rows]
