"""The teacher: a pretrained encoder, fine-tuned on the treebanks."""

import logging
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from obpipe.parsing.decoding import LEAST_LOGIT, Candidates, Decoder
from obpipe.parsing.model import Analysis
from obpipe.training._treebank_tokens import TAGS
from obpipe.training.parser.batches import (
    DEVICE,
    Batch,
    by_length,
    mixed_precision,
    on_device,
    sweep,
)
from obpipe.training.parser.material import Material, Numbers
from obpipe.training.parser.network import Scores, Size, SpanNetwork, likeliest_spans, pick
from obpipe.training.parser.supervision import Supervisor

SIZE = Size(layers=2, width=512, hidden=1024, heads=8, attention=512, rank=256)
_BATCH_WORDS = 3500
_ENCODER_RATE, _HEAD_RATE = 7e-5, 6e-4
_FULL_STYLE = 2
_log = logging.getLogger(__name__)


class Teacher(nn.Module):
    """It is told how rich a sentence's treebank is, which keeps the habits of the poorer ones apart."""

    def __init__(self, encoder: Any, chains: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.words = nn.Linear(2 * encoder.config.hidden_size, SIZE.width)
        self.styles = nn.Parameter(torch.zeros(_FULL_STYLE + 1, SIZE.width))
        self.dropout = nn.Dropout(0.15)
        self.network = SpanNetwork(SIZE, chains, dropout=0.15)

    def forward(self, batch: Batch, styles: Tensor | int = _FULL_STYLE) -> Scores:
        pieces = self.encoder(input_ids=batch.pieces, attention_mask=batch.pieces_present).last_hidden_state
        ends = torch.cat([pick(pieces, batch.first_pieces), pick(pieces, batch.last_pieces)], -1)
        scores: Scores = self.network(self.words(self.dropout(ends)) + self.styles[styles], batch.present)
        return scores


def train_teacher(encoder: Any, material: Material, epochs: int) -> Teacher:
    teacher = Teacher(encoder, len(material.chains)).to(DEVICE).train()
    heads = [weight for name, weight in teacher.named_parameters() if not name.startswith("encoder.")]
    groups = [{"params": encoder.parameters(), "lr": _ENCODER_RATE}, {"params": heads, "lr": _HEAD_RATE}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    random, sentences = np.random.default_rng(0), [example.words for example in material.examples]
    plan = [rows for _ in range(epochs) for rows in by_length(sentences, _BATCH_WORDS, random)]
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: rate_at((step + 1) / (len(plan) + 1))
    )
    supervisor = Supervisor(material)
    for step, rows in enumerate(plan):
        batch, gold = supervisor.batch([material.examples[row] for row in rows])
        with mixed_precision():
            scores = teacher(batch, gold.has_roles.long() + gold.has_gaps)
            loss = supervisor.loss(teacher.network, scores, gold) / _BATCH_WORDS
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(teacher.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        if step % 200 == 0:
            _log.info("teacher: step %d of %d, loss %.3f", step, len(plan), loss.item())
    return teacher.eval()


def rate_at(progress: float, warm_up: float = 0.06) -> float:
    """The share of the peak learning rate: up quickly, then straight down to nothing."""
    return min(progress / warm_up, (1 - progress) / (1 - warm_up))


@torch.no_grad()
def analyse(teacher: Teacher, material: Material, sentences: Sequence[Numbers], size: int) -> Analysis:
    """The teacher's parses, in the form in which the finished parser gives its own."""
    count = sum(map(len, sentences))
    tags, gaps = np.empty(count, np.int64), np.empty(count, np.float32)
    found = []
    for numbers, batch in sweep(sentences, material.vocabulary, size):
        with mixed_precision():
            scores = teacher(batch)
            firsts, lasts, logits = likeliest_spans(scores)
            chains = teacher.network.labels(scores, firsts, lasts).softmax(-1)
        words = numbers[batch.present.cpu().numpy()]
        tags[words] = scores.tags.argmax(-1)[batch.present].cpu().numpy()
        gaps[words] = scores.gaps.sigmoid()[batch.present].cpu().numpy()
        offsets = on_device([numbers])[0][:, :1]
        columns = (offsets + firsts, offsets + lasts + 1, logits, chains)
        found.append([column[logits > LEAST_LOGIT].cpu().numpy() for column in columns])
    candidates = Candidates(*map(np.concatenate, zip(*found, strict=True)))
    names, lengths = np.array(TAGS, dtype=object)[tags].tolist(), np.array([*map(len, sentences)])
    return Analysis(Decoder(material.chains)(candidates, names, lengths), names, gaps)
