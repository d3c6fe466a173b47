"""How often each rule fired and was declined over a corpus."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from obpipe.document import Document
from obpipe.records import Record
from obpipe.result import derivations
from obpipe.tracing import Selection
from obpipe.tracing._text import one_line

_WHOLE_SENTENCE = "(whole sentence)"


@dataclass
class RuleUse:
    fired: int = 0
    total_confidence: float = 0.0
    reasons: Counter[str] = field(default_factory=Counter)
    """How often it was declined for each reason."""


def rule_statistics(documents: Iterable[Document], only: Selection | None = None) -> Record:
    """Counts as plain JSON values, with the rules that fired most often first."""
    only = only or Selection()
    totals = dict.fromkeys(("documents", "sentences", "changed", "outputs"), 0)
    uses: dict[str, RuleUse] = defaultdict(RuleUse)
    for doc in documents:
        totals["documents"] += 1
        sentences = derivations(doc)
        for sentence in (sentences[number - 1] for number in only(doc)):
            totals["sentences"] += 1
            totals["changed"] += bool(sentence.applications)
            totals["outputs"] += len(sentence.outputs())
            for application in sentence.applications:
                uses[application.rule].fired += 1
                uses[application.rule].total_confidence += application.confidence
            for declined in sentence.declined:
                uses[declined.rule or _WHOLE_SENTENCE].reasons[declined.reason] += 1
    ranked = sorted(uses.items(), key=lambda item: (-item[1].fired, -item[1].reasons.total(), item[0]))
    return {
        **totals,
        "rules": {rule: _summary(use) for rule, use in ranked if not only.rules or rule in only.rules},
    }


def statistics_table(statistics: Record) -> str:
    rows = [("rule", "fired", "confidence", "declined", "most often because")]
    for rule, use in statistics["rules"].items():
        confidence = f"{use['mean_confidence']:.2f}" if use["fired"] else ""
        reason = next((f"{one_line(why)} ({count})" for why, count in use["reasons"].items()), "")
        rows.append((one_line(rule), str(use["fired"]), confidence, str(use["declined"]), reason))
    width = max(len(row[0]) for row in rows)
    lines = [f"{row[0]:<{width}}  {row[1]:>6}  {row[2]:>10}  {row[3]:>8}  {row[4]}".rstrip() for row in rows]
    totals = "Documents: {documents}. Sentences: {sentences}, of which {changed} changed. Outputs: {outputs}."
    return "\n".join([*lines, "", totals.format_map(statistics), ""])


def _summary(use: RuleUse) -> Record:
    return {
        "fired": use.fired,
        "mean_confidence": round(use.total_confidence / use.fired, 3) if use.fired else None,
        "declined": use.reasons.total(),
        "reasons": dict(use.reasons.most_common()),
    }
