"""Read rule files, and reject a rule that could lose words without saying so."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from obpipe.errors import RuleError
from obpipe.patterns.matcher import Pattern
from obpipe.patterns.scanner import LABEL, NAME, Scanner
from obpipe.patterns.syntax import Capture, Item, Part, listed_words, parts_of, read_pattern, walk
from obpipe.patterns.triggers import trigger_routes, trigger_words
from obpipe.rewriting.expressions import ExpressionReader
from obpipe.rewriting.rules import CONSTRUCTS, Condition, Example, Rule, Template
from obpipe.shipped import RESOURCES
from obpipe.signs.scheme import TAGS

_STATEMENT = re.compile(r"^[^\s#]\S*", re.MULTILINE)
_RULE_NAME = re.compile(r"\w[\w-]*")
_IN_RULE = ("construct", "on", "match", "when", "unless", "emit", "drop", "test", "gives", "never")


def shipped_rule_files() -> list[Path]:
    return sorted((RESOURCES / "rules").glob("*.rules"))


@cache
def shipped_rules() -> tuple[Rule, ...]:
    return tuple(rule for path in shipped_rule_files() for rule in read_rules(path))


def load_rules(own_files: Sequence[Path] = ()) -> list[Rule]:
    """The user's rules and then the shipped ones, less those that a user's rule of the same name replaces."""
    own = [rule for path in own_files for rule in read_rules(path)]
    names: set[str] = set()
    for rule in own:
        if rule.name in names:
            raise RuleError(f"{rule.origin}:{rule.line}:1: there is another rule named {rule.name}")
        names.add(rule.name)
    return own + [rule for rule in shipped_rules() if rule.name not in names]


def read_rules(path: Path) -> list[Rule]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise RuleError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise RuleError(f"{path}: byte {error.start} is not UTF-8; save the file as UTF-8") from error
    return parse_rules(text, str(path))


def parse_rules(text: str, origin: str) -> list[Rule]:
    definitions: dict[str, Part] = {}
    drafts: list[_Draft] = []
    for keyword, scanner in _statements(text, origin):
        start = scanner.position - len(keyword)
        if keyword == "let":
            name = scanner.require(NAME, "a name in lower case")[0]
            scanner.expect("=")
            definitions[name] = read_pattern(scanner, definitions)
        elif keyword == "rule":
            name = scanner.require(_RULE_NAME, "the rule's name")[0]
            comments = re.findall(r"#\s*(.*)", text[scanner.position : scanner.end].split("\n\n")[0])
            drafts.append(_Draft(name, " ".join(comments), scanner, start, definitions))
        elif keyword not in _IN_RULE:
            raise scanner.error(
                f"expected rule, let, {', '.join(_IN_RULE)}; indent a line that continues", start
            )
        elif not drafts:
            raise scanner.error(f"{keyword} stands before the first rule", start)
        else:
            drafts[-1].add(keyword, scanner)
        scanner.expect_end()
    return [draft.finish() for draft in drafts]


def _statements(text: str, origin: str) -> Iterator[tuple[str, Scanner]]:
    """A statement starts at the margin and runs on over indented lines."""
    keywords = list(_STATEMENT.finditer(text))
    before = Scanner(text, origin, 0, keywords[0].start() if keywords else len(text))
    if not before.at_end():
        raise before.error("a statement must start at the left margin")
    for keyword, end in zip(keywords, [*(each.start() for each in keywords[1:]), len(text)], strict=False):
        yield keyword[0], Scanner(text, origin, keyword.end(), end)


@dataclass
class _Draft:
    name: str
    description: str
    scanner: Scanner
    start: int
    definitions: dict[str, Part]
    construct: str = ""
    triggers: set[str] = field(default_factory=set)
    pattern: Part | None = None
    reader: ExpressionReader | None = None
    conditions: list[Condition] = field(default_factory=list)
    templates: list[Template] = field(default_factory=list)
    dropped: set[str] = field(default_factory=set)
    examples: list[Example] = field(default_factory=list)
    test: Example | None = None

    def add(self, keyword: str, scanner: Scanner) -> None:
        if keyword == "construct":
            start = scanner.skip_space()
            self.construct = scanner.require(NAME, "a construct")[0]
            if self.construct not in CONSTRUCTS:
                raise scanner.error(f"the constructs are {', '.join(CONSTRUCTS)}", start)
        elif keyword == "on":
            self._add_triggers(scanner)
        elif keyword == "match":
            if self.pattern:
                raise scanner.error("a rule has one pattern; join alternatives with |")
            self.pattern = read_pattern(scanner, self.definitions)
            names = {part.name for part, _ in walk(self.pattern) if isinstance(part, Capture)}
            self.reader = ExpressionReader(names, self.definitions)
        elif keyword in ("test", "gives", "never"):
            self._add_example(keyword, scanner)
        elif self.reader is None:
            raise scanner.error(f"{keyword} must come after match")
        elif keyword == "emit":
            self.templates.append(self.reader.template(scanner))
        elif keyword == "drop":
            while not scanner.at_end():
                self.dropped.add(self.reader.capture_name(scanner))
        else:
            self.conditions.append(self.reader.condition(scanner, wanted=keyword == "when"))

    def _add_triggers(self, scanner: Scanner) -> None:
        while not scanner.at_end():
            if scanner.take("@"):
                self.triggers |= listed_words(
                    scanner, scanner.require(_RULE_NAME, "a word list")[0], scanner.position
                )
                continue
            start, word = scanner.position, scanner.string()
            trigger = scanner.require(LABEL, 'a sign tag or a "word"')[0] if word is None else word.lower()
            if word is None and trigger not in TAGS:
                raise scanner.error(f"{trigger} is not a sign tag", start)
            self.triggers.add(trigger)

    def _add_example(self, keyword: str, scanner: Scanner) -> None:
        line = scanner.text.count("\n", 0, scanner.position) + 1
        lines = scanner.text[scanner.position : scanner.end].split("\n")
        text = " ".join(word for each in lines if not each.lstrip().startswith("#") for word in each.split())
        if not text or (keyword == "gives") != bool(self.test):
            raise scanner.error(
                "expected test with a sentence, then gives with its outputs, or never with a sentence"
            )
        if self.test:
            self.examples.append(
                Example(self.test.text, tuple(map(str.strip, text.split(" | "))), self.test.line)
            )
        elif keyword == "never":
            self.examples.append(Example(text, (), line))
        self.test = Example(text, (), line) if keyword == "test" else None
        scanner.position = scanner.end

    def finish(self) -> Rule:
        scanner = Scanner(self.scanner.text, self.scanner.origin, self.start, len(self.scanner.text))
        parts = {
            "construct": self.construct,
            "on": self.triggers,
            "match": self.pattern,
            "emit": self.templates,
        }
        missing = [keyword for keyword, part in parts.items() if not part] + ["gives"] * bool(self.test)
        if missing or not self.pattern or not self.reader:
            raise scanner.error(f"the rule {self.name} has no {missing[0]} line", self.start)
        for item in _unaccounted(self.pattern, self.reader.copied | self.dropped):
            raise scanner.error(
                "what this matches would be lost; name it, then emit or drop that name", item.position
            )
        routes = trigger_routes(self.pattern)
        if not routes:
            raise scanner.error(f"the pattern of {self.name} has no _ to stand for its trigger", self.start)
        anchored = isinstance(self.pattern, Item) and self.pattern.inside
        return Rule(
            name=self.name,
            construct=self.construct,
            triggers=frozenset(self.triggers),
            trigger_words=trigger_words(self.pattern),
            pattern=Pattern(self.pattern),
            anchor=self.pattern.label if isinstance(self.pattern, Item) and anchored else "",
            routes=routes,
            conditions=tuple(self.conditions),
            templates=tuple(self.templates),
            dropped=frozenset(self.dropped),
            examples=tuple(self.examples),
            description=self.description,
            origin=scanner.origin,
            line=scanner.text.count("\n", 0, self.start) + 1,
            file_text=scanner.text,
        )


def _unaccounted(part: Part, names: set[str]) -> Iterator[Item]:
    if isinstance(part, Capture) and part.name in names:
        return
    if isinstance(part, Item) and not part.inside:
        yield part
    for inner in parts_of(part):
        yield from _unaccounted(inner, names)
