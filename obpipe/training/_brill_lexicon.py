"""Turn counts of tagged forms into ambiguity classes."""

from collections import defaultdict
from collections.abc import Iterable

from obpipe.tagging.lexicon import EDGE, FIRST, Lexicon, look_up

Counts = dict[str, dict[str, float]]
"""For each key, the weighted count of each tag."""

_RARE = 6.0
_LEAST_SHARE = 0.004
_LEAST_UNSEEN_SHARE = 0.008
_TWINS = {"VB": "VBP", "VBP": "VB", "VBD": "VBN", "VBN": "VBD"}
_RELATIVES = (
    *(("", ending, tag, ("VB", "VBP")) for ending in ("d", "ed") for tag in ("VBD", "VBN")),
    *((ending, "", tag, ("VBZ",)) for ending in ("s", "es") for tag in ("VB", "VBP")),
    *(("s", ending, "VBN", ("VBZ",)) for ending in ("d", "ed")),
    ("", "ing", "VBG", ("VB", "VBP")),
    ("", "s", "VBZ", ("VB", "VBP")),
    ("", "s", "NNS", ("NN",)),
    ("s", "", "NN", ("NNS",)),
)
"""An ending, what replaces it in a relative, a tag of that relative, and the tags that this allows."""


def tally(observations: Iterable[tuple[str, str, float]]) -> Counts:
    counts: Counts = defaultdict(lambda: defaultdict(float))
    for key, tag, weight in observations:
        counts[key][tag] += weight
    return counts


def build_lexicon(counts: Counts, unseen: Counts) -> Lexicon:
    """``unseen`` has the tags that rare words turn out to have, by the likeliest tag seen with them."""
    pooled = tally(
        (_usual_form(form, tag), tag, count) for form, tags in counts.items() for tag, count in tags.items()
    )
    usual = {tag: usual_tags(tags) for tag, tags in unseen.items()}
    lexicon = {form: _ambiguity_class(_smoothed(form, pooled), usual) for form in pooled} | {EDGE: EDGE}
    for word in [form for form in pooled if form[0].isupper()]:
        name = _ambiguity_class(_at_start(word, counts, pooled), usual)
        if name != look_up(lexicon, FIRST + word):
            lexicon[FIRST + word] = name
    return lexicon


def usual_tags(tags: dict[str, float]) -> list[str]:
    least = _LEAST_UNSEEN_SHARE * sum(tags.values())
    return sorted(tag for tag, count in tags.items() if count >= least and count > 2)


def _usual_form(form: str, tag: str) -> str:
    """How a word would be written inside a sentence."""
    if form[0] != FIRST or form == FIRST:
        return form
    word = form[1:]
    keeps_case = tag.startswith("NNP") or word[1:] != word[1:].lower() or word == "I"
    return word if keeps_case else word.lower()


def _smoothed(form: str, pooled: Counts) -> dict[str, float]:
    """Add a small count for each tag that the word's relatives show to be possible."""
    tags = dict(pooled[form])
    implied = {
        _TWINS[tag] for tag in tags if tag in _TWINS and form.endswith("ed") == (tag in ("VBD", "VBN"))
    }
    for ending, replacement, evidence, possible in _RELATIVES:
        if form.endswith(ending) and evidence in pooled.get(form.removesuffix(ending) + replacement, ()):
            implied.update(possible)
    lower = pooled.get(form.lower(), {}) if form != form.lower() else {}
    for tag, count in lower.items():
        tags[tag] = tags.get(tag, 0.0) + 0.9 * count / sum(lower.values())
    return dict.fromkeys(implied, 0.15) | tags


def _at_start(word: str, counts: Counts, pooled: Counts) -> dict[str, float]:
    """At the start of a sentence a capitalised word may be the name or the common word."""
    sources = ((counts.get(FIRST + word), 1.0), (pooled.get(word), 0.2), (pooled.get(word.lower()), 0.2))
    mixed = tally(
        ("", tag, weight * count) for tags, weight in sources if tags for tag, count in tags.items()
    )
    return mixed[""]


def _ambiguity_class(tags: dict[str, float], usual: dict[str, list[str]]) -> str:
    total = sum(tags.values())
    best = max(sorted(tags), key=tags.__getitem__)
    seen = [best, *sorted(tag for tag in tags if tag != best and tags[tag] >= _LEAST_SHARE * total)]
    if total >= _RARE:
        return "/".join(seen)
    return "/".join([*seen, "?", *(tag for tag in usual.get(best, ()) if tag not in seen)])
