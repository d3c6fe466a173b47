"""The table of tokens in context, to which the contextual rules apply."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from obpipe.columns import Column, Indices
from obpipe.tagging.lexicon import EDGE, FIRST, normalised, shape, tags_of
from obpipe.tagging.rules import REACH, Table

CONTEXT_FEATURES = (
    "tag",
    "word",
    "class",
    "shape",
    "ending",
    "lead",
    "verb-before",
    "verb-after",
    "finite-before",
    "finite-after",
)
_OPENERS = frozenset(("``", "`", "“", "‘", "(", ":"))
_LANDMARKS = {
    "verb": frozenset(("VB", "VBD", "VBG", "VBN", "VBP", "VBZ", "MD", EDGE)),
    "finite": frozenset(("VBD", "VBP", "VBZ", "MD", "WDT", "WP", "WRB", ":", EDGE)),
}
"""The tags among which ``verb-before``, ``finite-after`` and the like give the nearest."""


def padded_forms(words: Column, lengths: ArrayLike) -> tuple[list[str], Indices]:
    """The distinct forms of the words, and the number of each word's form, with padding round sentences."""
    lengths = np.asarray(lengths, np.intp)
    paddings = REACH * np.arange(1, len(lengths) + 1)
    numbers = words.numbers.copy()
    values = np.full(len(words.values) + REACH * (len(lengths) + 1), numbers.setdefault(EDGE, len(numbers)))
    values[np.arange(len(words.values)) + paddings.repeat(lengths)] = words.values
    padded = Column(values, numbers)
    firsts = lengths.cumsum() - lengths + paddings
    others = np.delete(np.arange(len(values)), padded.rows_among(_OPENERS))
    firsts = others[np.searchsorted(others, firsts)]
    marked = [FIRST + word if word[0].isupper() else word for word in padded.at(firsts).strings()]
    values, numbers = padded.with_strings(firsts, marked).compact()
    return [normalised(word) for word in numbers], values


def context_table(
    forms: Sequence[str], classes: Sequence[str], tokens: Indices, tag_numbers: dict[str, int]
) -> Table:
    """Give each token the likeliest tag of its form's ambiguity class, and the features that rules test."""
    kinds = Column.of(classes).at(tokens)
    permitted = np.zeros((len(tag_numbers), len(kinds.numbers)), dtype=bool)
    choices = [[tag_numbers[tag] for tag in tags_of(name)] for name in kinds.numbers]
    permitted[
        [tag for tags in choices for tag in tags], [kind for kind, tags in enumerate(choices) for _ in tags]
    ] = True
    tags = Column(np.array([tags[0] for tags in choices], dtype=np.intp)[kinds.values], tag_numbers)
    lowered = [form.lower().removeprefix(FIRST) or form for form in forms]
    words = Column.of(lowered).at(tokens)
    columns = {
        "tag": tags,
        "word": words,
        "class": kinds,
        "shape": Column.of([shape(form) for form in forms]).at(tokens),
        "ending": Column.of([word[-2:] for word in lowered]).at(tokens),
    }
    return Table(columns, kinds.values, permitted)


def survey(table: Table) -> None:
    """Set the features that look beyond ``REACH``, from the tags as they stand. A pass begins with this."""
    tags = table.tags
    table.columns["lead"] = table.columns["word"].at(_last_before(tags.values != tags.numbers.get("RB")))
    for name, landmarks in _LANDMARKS.items():
        is_landmark = np.array([tag in landmarks for tag in tags.numbers])[tags.values]
        table.columns[f"{name}-before"] = tags.at(_last_before(is_landmark))
        table.columns[f"{name}-after"] = tags.at(len(is_landmark) - 1 - _last_before(is_landmark[::-1])[::-1])


def _last_before(is_wanted: NDArray[np.bool_]) -> Indices:
    """For each row, the nearest earlier row that is wanted."""
    latest = np.maximum.accumulate(np.arange(len(is_wanted)) * is_wanted)
    return np.concatenate(([0], latest[:-1]))
