"""Try rules out: run their examples, and explain what they do with a sentence."""

import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from obpipe.derivation import text_of
from obpipe.document import Document
from obpipe.errors import UsageError
from obpipe.pipeline import Pipeline
from obpipe.rewriting.engine import Attempt
from obpipe.rewriting.realiser import Place, realise
from obpipe.rewriting.rules import Example, Rule
from obpipe.stages.rewriter import Rewriter, rewrite


@dataclass(frozen=True)
class Outcome:
    """What a rule alone made of one of its examples; no outputs if it did not fire."""

    rule: Rule
    example: Example
    outputs: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return self.outputs == self.example.outputs


@dataclass(frozen=True)
class Explanation:
    """One try of one rule, on the source or on a sentence derived from it."""

    sentence: str
    trigger: str
    tag: str
    rule: str
    applied: bool
    reason: str


def rules_of(pipeline: Pipeline) -> list[Rule]:
    """The rules that a pipeline's rewriters may apply, in the order in which a trigger tries them."""
    rewriters = _rewriters(pipeline)
    active = {
        rule.name for each in rewriters for rules in each.as_pass(rewriters).rules.values() for rule in rules
    }
    rules = {rule.name: rule for each in rewriters for rule in each.all_rules}
    return [rule for name, rule in rules.items() if name in active]


def run_examples(pipeline: Pipeline, rules: Sequence[Rule] | None = None) -> Iterator[Outcome]:
    """Run each rule on its own examples, with no other rule and no threshold."""
    analysis, rewriters = pipeline.analysis(), _rewriters(pipeline)
    for rule in rules_of(pipeline) if rules is None else rules:
        alone = [
            dataclasses.replace(
                each,
                skip_rules=tuple(other.name for other in each.all_rules if other.name != rule.name),
                threshold=0.0,
            )
            for each in rewriters
        ]
        for example in rule.examples:
            doc = analysis(example.text)
            rewrite(doc, alone)
            changed = [each for each in doc.derivation or () if each.applications]
            yield Outcome(
                rule, example, tuple(text_of(each.forms[n]) for each in changed for n in each.outputs())
            )


def explain(text: str, pipeline: Pipeline) -> tuple[Document, list[Explanation]]:
    """The simplified document, and every rule that was tried on the way."""
    doc, attempts = pipeline.analysis()(text), list[Attempt]()
    rewrite(doc, _rewriters(pipeline), attempts.append)
    return doc, [_explained(each, doc) for each in attempts]


def _explained(attempt: Attempt, doc: Document) -> Explanation:
    site, rule, (start, end, tag) = attempt.site, attempt.rule, attempt.trigger
    sentence = text_of(
        realise(site.words, site.source, Place(True, True, site.words[-1] is site.source.words[-1]))
    )
    reason = attempt.reason if attempt.unmatched is None else _mismatch(rule, attempt.unmatched)
    return Explanation(sentence, doc.text[start:end], tag, rule.name, attempt.applied, reason)


def _mismatch(rule: Rule, position: int) -> str:
    if position < 0:
        return f"the trigger is not in the right place in any {rule.anchor}"
    rest = rule.file_text[position:].split(maxsplit=1)[0]
    line = rule.file_text.count("\n", 0, position) + 1
    return f"no match for {rest} (line {line} of {Path(rule.origin).name})"


def _rewriters(pipeline: Pipeline) -> list[Rewriter]:
    rewriters = [each for each in pipeline.stages if isinstance(each, Rewriter)]
    if not rewriters:
        raise UsageError(f"{pipeline.name} has no rewriter, and so no rules")
    return rewriters
