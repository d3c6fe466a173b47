"""A Brill tagger's model, and the text file that holds it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Self

import numpy as np

from obpipe.columns import Column, Indices
from obpipe.errors import InputError
from obpipe.shipped import RESOURCES
from obpipe.tagging.context import CONTEXT_FEATURES, context_table, padded_forms, survey
from obpipe.tagging.lexicon import (
    EDGE,
    SPELLING_FEATURES,
    Lexicon,
    look_up,
    spelling_table,
    tags_of,
    unknown_form,
)
from obpipe.tagging.rules import REACH, Rule

SHIPPED_MODEL = RESOURCES / "models" / "brill.txt"
_SECTIONS = (
    "[unknown-word rules]",
    "[contextual rules, first pass]",
    "[contextual rules, second pass]",
    "[lexicon]",
)
_WORDS_PER_LINE = 12


@dataclass(frozen=True)
class BrillModel:
    lexicon: Lexicon
    spelling_rules: Sequence[Rule]
    passes: Sequence[Sequence[Rule]]

    @cached_property
    def tag_numbers(self) -> dict[str, int]:
        tags = {tag for name in set(self.lexicon.values()) for tag in tags_of(name)}
        return {tag: number for number, tag in enumerate(sorted(tags))}

    def tag(self, words: Column, lengths: Indices) -> list[str]:
        """The tags of the words, which make up sentences of the given lengths."""
        forms, tokens = padded_forms(words, lengths)
        table = context_table(forms, self.classes(forms), tokens, self.tag_numbers)
        for rules in self.passes:
            survey(table)
            table.apply(rules)
        return table.tag_names(np.flatnonzero(tokens))

    def classes(self, forms: Sequence[str]) -> list[str]:
        """The ambiguity class of each form, from the lexicon or else from its spelling."""
        lexicon = self.lexicon
        known = [lexicon.get(form) or look_up(lexicon, form) for form in forms]
        unknown = [form for form, found in zip(forms, known, strict=True) if found is None]
        table = spelling_table(unknown, [lexicon] * len(unknown), self.tag_numbers)
        table.apply(self.spelling_rules if unknown else ())
        guesses = (lexicon.get(unknown_form(tag), tag) for tag in table.tag_names())
        return [found or next(guesses) for found in known]

    def to_text(self) -> str:
        forms = defaultdict(list)
        for form, name in sorted(self.lexicon.items()):
            forms[name].append(form)
        entries = [
            " ".join([name, *group[first : first + _WORDS_PER_LINE]])
            for name, group in sorted(forms.items())
            for first in range(0, len(group), _WORDS_PER_LINE)
        ]
        sections = zip(_SECTIONS, (self.spelling_rules, *self.passes, entries), strict=True)
        return "\n".join("".join(f"{line}\n" for line in (title, *lines)) for title, lines in sections)

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            lines = path.read_text(encoding="utf-8-sig").splitlines()
        except (OSError, UnicodeDecodeError) as error:
            raise InputError(f"{path}: {error}") from error
        if not all(title in lines for title in _SECTIONS):
            raise InputError(f"{path}: a tagger model has the sections {', '.join(_SECTIONS)}")
        spelling, first, second, entries = map(lines.index, _SECTIONS)
        lexicon = {EDGE: EDGE}
        for name, *forms in filter(None, map(str.split, lines[entries + 1 :])):
            lexicon.update(dict.fromkeys(forms, name))
        tags = cls(lexicon, (), ()).tag_numbers
        if "NN" not in tags:
            raise InputError(f"{path}: the lexicon must use Penn tags, but has no NN")
        return cls(
            lexicon,
            _rules(path, lines, range(spelling + 1, first), SPELLING_FEATURES, tags),
            [
                _rules(path, lines, range(title + 1, stop), CONTEXT_FEATURES, tags)
                for title, stop in ((first, second), (second, entries))
            ],
        )


def _rules(
    path: Path, lines: list[str], rows: range, features: Sequence[str], tags: dict[str, int]
) -> list[Rule]:
    rules = []
    for row in rows:
        if lines[row].strip():
            try:
                rule = Rule.parse(lines[row], features, REACH if features is CONTEXT_FEATURES else 0)
            except ValueError as error:
                raise InputError(f"{path}, line {row + 1}: {error}") from error
            if rule.old not in tags or rule.new not in tags:
                raise InputError(f"{path}, line {row + 1}: the rule names a tag that the lexicon lacks")
            rules.append(rule)
    return rules


load_model = cache(BrillModel.load)


def is_known_word(word: str) -> bool:
    return not load_model(SHIPPED_MODEL).lexicon.keys().isdisjoint((word, word.lower()))
