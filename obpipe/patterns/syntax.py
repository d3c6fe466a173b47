"""The parts of a pattern, and the parser that reads them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from obpipe.patterns.scanner import LABEL, MAX_NESTING, NAME, Scanner
from obpipe.shipped import word_list

TRIGGER = "_"
MAX_PARTS = 2000
_CAPTURE = re.compile(rf"({NAME.pattern}):")
_FEATURE = re.compile(r"([\w.:-]+)\s*(!?=)")
_VALUE = re.compile(r'[^\s|\]"]+')
_REPEATS = {"?": (True, False), "*": (True, True), "+": (False, True)}
_CASELESS = frozenset({"word", "lemma"})


@dataclass(frozen=True, slots=True)
class Constraint:
    """A feature has one of the values, or starts with one of the prefixes."""

    feature: str
    values: frozenset[str]
    prefixes: tuple[str, ...] = ()
    negated: bool = False


@dataclass(frozen=True, slots=True)
class Item:
    """One token or annotation. ``position`` is its place in the pattern's text."""

    position: int
    label: str = ""
    constraints: tuple[Constraint, ...] = ()
    inside: "Part | None" = None
    is_trigger: bool = False

    @property
    def names_kind(self) -> bool:
        return bool(self.label) or any(each.feature in ("type", "label", "role") for each in self.constraints)


@dataclass(frozen=True, slots=True)
class Series:
    parts: tuple["Part", ...]


@dataclass(frozen=True, slots=True)
class Choice:
    parts: tuple["Part", ...]


@dataclass(frozen=True, slots=True)
class Repeat:
    part: "Part"
    optional: bool
    many: bool
    lazy: bool


@dataclass(frozen=True, slots=True)
class Capture:
    name: str
    part: "Part"


Part = Item | Series | Choice | Repeat | Capture


def parts_of(part: Part) -> tuple[Part, ...]:
    if isinstance(part, Item):
        return (part.inside,) if part.inside else ()
    return part.parts if isinstance(part, Series | Choice) else (part.part,)


def walk(part: Part) -> Iterator[tuple[Part, int]]:
    """A part and all those within it, each with its depth."""
    stack = [(part, 0)]
    while stack:
        part, depth = stack.pop()
        yield part, depth
        stack += [(inner, depth + 1) for inner in reversed(parts_of(part))]


def parse_pattern(text: str, origin: str = "pattern") -> Part:
    scanner = Scanner(text, origin, 0, len(text))
    pattern = read_pattern(scanner, {})
    scanner.expect_end()
    return pattern


def read_pattern(scanner: Scanner, definitions: Mapping[str, Part], stop_word: str = "") -> Part:
    """Read up to the end, or up to ``stop_word``."""
    start = scanner.skip_space()
    pattern = _Parser(scanner, definitions, stop_word).choice()
    # Definitions that use each other could otherwise double in size at every step.
    for count, (_, depth) in enumerate(walk(pattern)):
        if count > MAX_PARTS or depth > 4 * MAX_NESTING:
            raise scanner.error(f"the pattern is too large (over {MAX_PARTS} parts, or too deep)", start)
    return pattern


@dataclass
class _Parser:
    scanner: Scanner
    definitions: Mapping[str, Part]
    stop_word: str

    def choice(self) -> Part:
        with self.scanner.nested():
            options = [self.series()]
            while self.scanner.take("|"):
                options.append(self.series())
        return options[0] if len(options) == 1 else Choice(tuple(options))

    def series(self) -> Part:
        closers = ("|", ")", ">", *([f"{self.stop_word} "] if self.stop_word else []))
        parts = [self.named()]
        while not (self.scanner.at_end() or self.scanner.sees(*closers)):
            parts.append(self.named())
        return parts[0] if len(parts) == 1 else Series(tuple(parts))

    def named(self) -> Part:
        name = self.scanner.read(_CAPTURE)
        part = self.atom()
        for mark, (optional, many) in _REPEATS.items():
            if self.scanner.take_attached(mark):
                part = Repeat(part, optional, many, lazy=self.scanner.take_attached("?"))
                break
        return Capture(name[1], part) if name else part

    def atom(self) -> Part:
        scanner = self.scanner
        start = scanner.skip_space()
        if scanner.take("..."):
            return Repeat(Item(start), optional=True, many=True, lazy=True)
        if scanner.take("("):
            group = self.choice()
            scanner.expect(")")
            return group
        if (text := scanner.string()) is not None:
            if not text.split():
                raise scanner.error("there is no word between these quotation marks", start)
            words = [
                Item(start, "", (Constraint("word", _spellings(word)),)) for word in text.lower().split()
            ]
            return words[0] if len(words) == 1 else Series(tuple(words))
        if label := scanner.read(LABEL):
            role = (Constraint("role", frozenset({label[2]})),) if label[2] else ()
            return self.details(Item(start, label[1], role))
        if scanner.sees("["):
            return self.details(Item(start))
        name = scanner.require(NAME, 'a "word", a Label, [features], ( or ...')[0]
        if name == TRIGGER:
            return Capture(TRIGGER, self.details(Item(start, is_trigger=True)))
        if name not in self.definitions:
            raise scanner.error(f'{name} is not defined; to match the word, write "{name}"', start)
        return self.definitions[name]

    def details(self, item: Item) -> Item:
        if self.scanner.take_attached("["):
            while not self.scanner.take("]"):
                item = replace(item, constraints=(*item.constraints, self.constraint()))
        if self.scanner.take_attached("<"):
            item = replace(item, inside=self.choice())
            self.scanner.expect(">")
        return item

    def constraint(self) -> Constraint:
        feature, operator = self.scanner.require(_FEATURE, "feature=value or ]").groups()
        values: set[str] = set()
        prefixes: list[str] = []
        while True:
            start = self.scanner.skip_space()
            quoted = self.scanner.string()
            value = self.scanner.require(_VALUE, "a value")[0] if quoted is None else quoted
            value = value.lower() if feature in _CASELESS else value
            if quoted is None and value.startswith("@"):
                values |= listed_words(self.scanner, value[1:], start)
            elif quoted is None and value.endswith("*"):
                prefixes.append(value[:-1])
            else:
                values |= _spellings(value) if feature in _CASELESS else {value}
            if not self.scanner.take("|"):
                return Constraint(feature, frozenset(values), tuple(prefixes), operator == "!=")


def _spellings(word: str) -> frozenset[str]:
    """People type one apostrophe, and their texts may have the other."""
    return frozenset({word, word.replace("'", "’"), word.replace("’", "'")})


def listed_words(scanner: Scanner, name: str, position: int) -> frozenset[str]:
    try:
        return word_list(name)
    except (OSError, ValueError):
        raise scanner.error(f"there is no word list {name!r}", position) from None
