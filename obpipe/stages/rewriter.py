"""The rewriters. Neighbouring ones take turns over one derivation until none has anything left to do."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from obpipe.derivation import Declined, SentenceDerivation, Span, unchanged
from obpipe.document import Document
from obpipe.errors import UsageError
from obpipe.limits import MAX_SENTENCE_TOKENS
from obpipe.rewriting import confidence, lead_ins
from obpipe.rewriting.engine import Attempt, Deriver, Pass
from obpipe.rewriting.rule_files import load_rules, shipped_rules
from obpipe.rewriting.rules import CONSTRUCTS, Rule
from obpipe.rewriting.source import Analysis
from obpipe.rewriting.words import Decline
from obpipe.shipped import RESOURCES
from obpipe.stages.base import DERIVATION, Stage

THRESHOLD = 0.85
_DOUBLE_QUOTE = re.compile(r'[“”"]|(?<!\w)‘|(?<=[,.!?])’')


@dataclass(frozen=True)
class _Rewriting(Stage):
    requires = frozenset({"Sentence", "Token", "Pos", "Sign"})
    uses = frozenset({"Block", "Opaque", "Parse", "Chunk", "Gap"})
    provides = frozenset({DERIVATION})

    @property
    def members(self) -> tuple["Rewriter", ...]:
        raise NotImplementedError

    def joined(self, following: Stage) -> Stage | None:
        return Rewriters((*self.members, following)) if isinstance(following, Rewriter) else None

    def __call__(self, doc: Document) -> None:
        rewrite(doc, self.members)


@dataclass(frozen=True)
class Rewriters(_Rewriting):
    name = "rewriters"
    stages: tuple["Rewriter", ...]

    @property
    def members(self) -> tuple["Rewriter", ...]:
        return self.stages


@dataclass(frozen=True)
class Rewriter(_Rewriting):
    from_right: ClassVar[bool] = False

    also: tuple[str, ...] = ()
    """Further triggers to take on, in a pipeline that lacks the rewriter for them."""
    constructs: tuple[str, ...] = CONSTRUCTS
    skip_rules: tuple[str, ...] = ()
    rules: tuple[Path, ...] = ()
    keep_quotations: bool = False
    max_words: int = 0
    threshold: float = THRESHOLD
    within: str = ""
    """A layer of spans. If named, only one split is made in a sentence, at its span."""

    def __post_init__(self) -> None:
        for construct in set(self.constructs) - set(CONSTRUCTS):
            raise UsageError(f"there is no construct {construct!r}; use {', '.join(CONSTRUCTS)}")
        for name in set(self.skip_rules) - {rule.name for rule in self.all_rules}:
            raise UsageError(f"there is no rule {name!r}; `obpipe rules list` names them")
        if not 0 <= self.threshold <= 1 or self.max_words < 0:
            raise UsageError("threshold must lie between 0 and 1, and max_words must not be negative")

    @property
    def members(self) -> tuple["Rewriter", ...]:
        return (self,)

    def handles(self, trigger: str) -> bool:
        raise NotImplementedError

    def files(self) -> Sequence[Path]:
        return [*self.rules, RESOURCES / "rules", RESOURCES / "words", *confidence.MODELS.values()]

    @cached_property
    def all_rules(self) -> list[Rule]:
        return load_rules(self.rules)

    def as_pass(self, others: Sequence["Rewriter"]) -> Pass:
        """Users' rules whose trigger no rewriter handles go to the last one."""
        peers = tuple((type(each), each.also, each is self) for each in others)
        if peers not in self._passes:
            self._passes[peers] = self._pass_among(others)
        return self._passes[peers]

    @cached_property
    def _passes(self) -> dict[object, Pass]:
        """Kept between documents, as a pass takes longer to make than a short text takes to rewrite."""
        return {}

    def _pass_among(self, others: Sequence["Rewriter"]) -> Pass:
        index: dict[str, list[Rule]] = {}
        for rule in self.all_rules:
            if rule.construct in self.constructs and rule.name not in self.skip_rules:
                adopted = self is others[-1] and not _is_shipped(rule)
                for trigger in rule.triggers:
                    if self.handles(trigger) or (
                        adopted and not any(each.handles(trigger) for each in others)
                    ):
                        index.setdefault(trigger, []).append(rule)
        return Pass(index, self.from_right, self.threshold, self.max_words, self.keep_quotations)


def _is_shipped(rule: Rule) -> bool:
    return any(rule is each for each in shipped_rules())


class CevRewriter(Rewriter):
    """Splits coordinated clauses, from the right."""

    name = "cev-rewriter"
    from_right = True

    def handles(self, trigger: str) -> bool:
        return trigger == "CEV" or trigger in self.also


class SsevRewriter(Rewriter):
    """Splits off relative and other finite subordinate clauses, from the left."""

    name = "ssev-rewriter"

    def handles(self, trigger: str) -> bool:
        return trigger == "SSEV" or trigger in self.also


class PhraseRewriter(Rewriter):
    """Splits at every other trigger, from the left."""

    name = "phrase-rewriter"

    def handles(self, trigger: str) -> bool:
        return trigger not in ("CEV", "SSEV") or trigger in self.also


def rewrite(
    doc: Document, rewriters: Sequence[Rewriter], observer: Callable[[Attempt], None] | None = None
) -> None:
    """Give an analysed document its derivation. ``observer`` hears of every rule that is tried."""
    passes = [each.as_pass(rewriters) for each in rewriters]
    triggers = frozenset(trigger for each in passes for trigger in each.rules)
    words = frozenset(trigger for trigger in triggers if trigger == trigger.lower())
    tags = triggers - words
    needs_phrases = all(rule.anchor for each in passes for rules in each.rules.values() for rule in rules)
    analysis, headings, governed = Analysis(doc), _headings(doc), lead_ins.governed(doc)
    quoted = _inside_quotations(doc) if any(each.keep_quotations for each in rewriters) else set()
    chosen = _chosen_spans(doc, rewriters[0].within) if rewriters[0].within else None
    doc.derivation = [unchanged(doc.text, start, end) for start, end in analysis.spans]
    for number, derivation in enumerate(doc.derivation):
        if analysis.is_outsized(number):
            _pass_over(derivation, f"the sentence has more than {MAX_SENTENCE_TOKENS} tokens")
        elif (
            (needs_phrases and not analysis.has_phrases(number))
            or (chosen is not None and number not in chosen)
            or not analysis.has_trigger(number, tags, words)
        ):
            continue
        elif number in headings:
            _pass_over(derivation, "headings are left whole")
        elif number in governed:
            _pass_over(derivation, "it is part of a longer sentence or list")
        else:
            try:
                source = analysis.source(number)
            except Decline as decline:
                _pass_over(derivation, str(decline))
                continue
            within = chosen[number] if chosen else None
            Deriver(
                source, passes, triggers, in_quotation=number in quoted, within=within, observer=observer
            ).derive(derivation)


def _pass_over(derivation: SentenceDerivation, reason: str) -> None:
    derivation.declined.append(Declined("", None, 0, reason))


def _headings(doc: Document) -> set[int]:
    if "Block" not in doc.layers:
        return set()
    blocks = doc.layers["Block"]
    rows = zip(doc.layers["Sentence"].starting_in(blocks), blocks.column("kind"), strict=True)
    return {number for (first, stop), kind in rows if kind == "heading" for number in range(first, stop)}


def _inside_quotations(doc: Document) -> set[int]:
    """The sentences that lie wholly inside a quotation, with no marks of their own to show it."""
    sentences, inside = doc.layers["Sentence"], set[int]()
    spans = sentences.spans()
    for first, stop in (
        sentences.starting_in(doc.layers["Block"]) if "Block" in doc.layers else [(0, len(spans))]
    ):
        is_open = False
        for number in range(first, stop):
            marks = _DOUBLE_QUOTE.findall(doc.text, *spans[number])
            if is_open and not marks:
                inside.add(number)
            for mark in marks:
                is_open = not is_open if mark == '"' else mark in "“‘"
    return inside


def _chosen_spans(doc: Document, layer: str) -> dict[int, Span]:
    if layer not in doc.layers:
        raise UsageError(
            f"the rewriters are to work within the layer {layer}, which no earlier stage provides"
        )
    spans, rows = doc.layers[layer].spans(), doc.layers[layer].starting_in(doc.layers["Sentence"])
    return {number: spans[first] for number, (first, stop) in enumerate(rows) if stop > first}
