"""Make a student's probabilities honest: a network that has seen its trees many times is too sure."""

import copy
import logging

import torch

from obpipe.evaluation.examples import spread
from obpipe.training.parser.batches import in_features
from obpipe.training.parser.material import Material
from obpipe.training.parser.student import Student
from obpipe.training.parser.supervision import Supervisor

_FACTORS = (1.0, 0.9, 0.8, 0.7, 0.6, 0.5)
_SENTENCES = 800
_BATCH_SENTENCES = 20
_log = logging.getLogger(__name__)


@torch.no_grad()
def calibrated(student: Student, material: Material) -> Student:
    """A copy with its logits scaled by the factor that best fits the held-out trees. No parse changes."""
    supervisor = Supervisor(material.chains)
    trees = spread([each for each in material.held_out if len(each.spans)], _SENTENCES)
    trees.sort(key=lambda each: len(each.words))
    groups = [trees[start : start + _BATCH_SENTENCES] for start in range(0, len(trees), _BATCH_SENTENCES)]
    batches = [
        (in_features([each.words for each in group], material.vocabulary), supervisor.gold(group))
        for group in groups
    ]

    def softened(factor: float) -> Student:
        candidate = copy.deepcopy(student)
        candidate.network.scale_logits(factor)
        return candidate

    def loss(factor: float) -> float:
        candidate = softened(factor)
        return sum(
            supervisor.loss(candidate.network, candidate(*batch), gold).item() for batch, gold in batches
        )

    best = min(_FACTORS, key=loss)
    _log.info("scaling the logits by %.1f", best)
    return softened(best)
