"""Score sign tags against gold ones, as in section 6.1 of Evans and Orăsan's paper."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from obpipe.evaluation import labels
from obpipe.evaluation.labels import Pair, grouped
from obpipe.evaluation.report import Report
from obpipe.evaluation.statistics import kappa
from obpipe.pipeline import Pipeline
from obpipe.training.gold import SignedDocument, overlapping, up_to_layer

MISSED = "none"
"""The prediction for a gold sign that the tagger did not find."""

_STARTS = dict.fromkeys(("SSEV", "SSCM", "SSMA", "SSMAdv", "SSMI", "SSMN", "SSMP", "SSMV"), "SSX")
_RULE_CLASSES = {"type_1_classes": ("CEV", "SSX"), "type_2_classes": ("CMN1", "ESEV", "ESCM", "SSX")}
_COMMON_SIGNS, _COMMON_TAGS = 20, 12


class Outcome(NamedTuple):
    register: str
    document: int
    sign: str
    gold: str
    predicted: str


def tag_with(pipeline: Pipeline, documents: Iterable[SignedDocument]) -> list[Outcome]:
    """What a pipeline makes of each gold sign."""
    analysis, outcomes = up_to_layer(pipeline, "Sign"), []
    for number, each in enumerate(documents):
        found = analysis(each.copy()).layers["Sign"]
        tags = [*found.column("tag"), MISSED]
        rows = overlapping(each.signs, found).tolist()
        for (start, end), gold, row in zip(each.signs.spans(), each.signs.column("tag"), rows, strict=True):
            sign = " ".join(each.doc.text[start:end].lower().split())
            outcomes.append(Outcome(each.register, number, sign, gold, tags[row]))
    return outcomes


def pairs_of(outcomes: Iterable[Outcome]) -> list[Pair]:
    return [(each.gold, each.predicted) for each in outcomes]


def sign_report(outcomes: Sequence[Outcome]) -> Report:
    """The paper's Tables 2 and 7 to 11, and its figures for each sign.

    The baseline gives each sign the tag that it has most often in these same gold data.
    """
    pairs, by_sign = pairs_of(outcomes), grouped(outcomes, lambda each: each.sign)
    counts = {sign: Counter(each.gold for each in group) for sign, group in by_sign.items()}
    majority = {sign: tags.most_common(1)[0][0] for sign, tags in counts.items()}
    documents = grouped(outcomes, lambda each: str(each.document)).values()
    per_tag = labels.per_label(pairs)
    registers = grouped(outcomes, lambda each: each.register)
    common_tags = list(per_tag)[:_COMMON_TAGS]
    return {
        "documents": len(documents),
        **_summary(outcomes, majority),
        "accuracy_interval": labels.accuracy_interval(map(pairs_of, documents)),
        "macro_recall": fmean(row["recall"] for row in per_tag.values()),
        "kappa": kappa(*zip(*pairs, strict=True)),
        "registers": {name: _summary(group, majority) for name, group in registers.items()},
        "tags": per_tag,
        "by_sign": {sign: _summary(group, majority) for sign, group in by_sign.items()},
        **{name: _merged(pairs, classes) for name, classes in _RULE_CLASSES.items()},
        "counts": {
            sign: {tag: counts[sign][tag] for tag in common_tags} for sign in list(counts)[:_COMMON_SIGNS]
        },
        "confusion": labels.confusion(pairs),
    }


def _summary(outcomes: Sequence[Outcome], majority: Mapping[str, str]) -> Report:
    pairs = pairs_of(outcomes)
    return {
        "signs": len(pairs),
        "accuracy": labels.accuracy(pairs),
        "baseline": labels.accuracy([(each.gold, majority[each.sign]) for each in outcomes]),
        **labels.weighted_scores(pairs),
    }


def _merged(pairs: Sequence[Pair], classes: Sequence[str]) -> dict[str, Report]:
    """Scores for the classes that one set of the paper's rules tells apart, and their micro-average."""
    merged = [(_STARTS.get(gold, gold), _STARTS.get(predicted, predicted)) for gold, predicted in pairs]
    return {
        name: labels.score_row(
            sum(gold == predicted and gold in members for gold, predicted in merged),
            sum(predicted in members for _, predicted in merged),
            sum(gold in members for gold, _ in merged),
        )
        for name, members in {**{each: (each,) for each in classes}, "all": classes}.items()
    }
