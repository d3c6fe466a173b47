"""Read the templates and conditions of a rule, into functions of the place where it matched."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from obpipe.patterns.matcher import Pattern
from obpipe.patterns.scanner import LABEL, NAME, Scanner
from obpipe.patterns.syntax import Part, read_pattern
from obpipe.rewriting.builders import BUILDERS
from obpipe.rewriting.conditions import CONDITIONS
from obpipe.rewriting.matching import TreeSubject, all_levels
from obpipe.rewriting.mentions import Mention
from obpipe.rewriting.rules import Condition, Expression, Template
from obpipe.rewriting.shapes import reshape
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, trimmed
from obpipe.tree import Node

_CALL = re.compile(rf"({NAME.pattern})\(")
_RELATION = re.compile(r"(is|has)\b")
_INSERTED_TAGS = {
    **dict.fromkeys(("but", "and", "so", "yet"), "CC"),
    **dict.fromkeys(("this", "that", "the", "a", "an"), "DT"),
    **dict.fromkeys(("it", "they"), "PRP"),
    **{
        "is": "VBZ",
        "are": "VBP",
        "was": "VBD",
        "were": "VBD",
        "lived": "VBD",
        "happened": "VBD",
        "include": "VBP",
        ",": ",",
    },
}


@dataclass
class ExpressionReader:
    names: set[str]
    definitions: Mapping[str, Part]
    copied: set[str] = field(default_factory=set)
    """The names whose words some template copies in full."""

    def template(self, scanner: Scanner) -> Template:
        first = self._series(scanner, copies=True)
        if not scanner.take("..."):
            return Template(first, lambda site: (), in_place=False)
        body = self._series(scanner, copies=True)
        scanner.expect("...")
        return Template(body, first, in_place=True)

    def condition(self, scanner: Scanner, *, wanted: bool) -> Condition:
        start = scanner.skip_space()
        if call := scanner.read(_CALL):
            if not wanted or call[1] not in CONDITIONS:
                raise scanner.error(f"after when, the tests are {', '.join(CONDITIONS)}", start)
            return self._call(scanner, CONDITIONS[call[1]], 0)
        name = self.capture_name(scanner)
        whole = scanner.require(_RELATION, "is or has")[0] == "is"
        pattern = Pattern(read_pattern(scanner, self.definitions, "else"), default_label="Token")
        wording = " ".join(scanner.text[start : scanner.position].split())
        reason = f"the rule applies {'only when' if wanted else 'unless'} {wording}"
        if scanner.take("else"):
            reason = scanner.string() or reason

        def holds(site: Site) -> None:
            subject, lattice = TreeSubject(site), all_levels(site.captures.get(name, ()))
            found = pattern.match(subject, lattice) if whole else pattern.search(subject, lattice)
            if (found is not None) != wanted:
                raise Decline(reason)

        return holds

    def capture_name(self, scanner: Scanner) -> str:
        start = scanner.skip_space()
        name = scanner.require(NAME, "a name from the pattern")[0]
        if name not in self.names:
            raise scanner.error(
                f'the pattern names nothing {name}; to insert the word, write "{name}"', start
            )
        return name

    def _series(self, scanner: Scanner, *, copies: bool) -> Expression:
        parts = []
        with scanner.nested():
            while not (scanner.at_end() or scanner.sees("...", ">", ",", ")")):
                parts.append(self._expression(scanner, copies=copies))
        return parts[0] if len(parts) == 1 else lambda site: [node for part in parts for node in part(site)]

    def _expression(self, scanner: Scanner, *, copies: bool) -> Expression:
        start = scanner.skip_space()
        if (text := scanner.string()) is not None:
            words = [
                (word, _INSERTED_TAGS.get(word.lower(), "RB")) for word in re.findall(r"[^\s,]+|,", text)
            ]
            return lambda site: [site.word(word, tag) for word, tag in words]
        if label := scanner.read(LABEL):
            scanner.expect("<")
            inside = self._series(scanner, copies=copies)
            scanner.expect(">")
            return lambda site: _phrase(label[1], label[2] or "", inside(site))
        if call := scanner.read(_CALL):
            if call[1] not in BUILDERS:
                raise scanner.error(f"the functions are {', '.join(BUILDERS)}", start)
            builder, copied_arguments = BUILDERS[call[1]]
            return self._call(scanner, builder, copied_arguments * copies)
        name = self.capture_name(scanner)
        if copies:
            self.copied.add(name)
        return lambda site: site.captures.get(name, ())

    def _call(
        self, scanner: Scanner, function: Callable[..., Any], copied_arguments: int
    ) -> Callable[[Site], Any]:
        arguments: list[Expression] = []
        while not scanner.take(")"):
            if arguments:
                scanner.expect(",")
            elif scanner.at_end():
                scanner.expect(")")
            arguments.append(self._series(scanner, copies=len(arguments) < copied_arguments))
        wanted = _parameters(function)
        if len(arguments) != len(wanted):
            raise scanner.error(f"expected {function.__name__}({', '.join(wanted)})", scanner.position - 1)

        def call(site: Site) -> Any:
            values = [_as_one(argument(site), site) for argument in arguments]
            try:
                return function(site, *values)
            except (IndexError, ValueError) as error:
                # A rule may pass anything that it matched, such as a bare word where a clause is meant.
                raise Decline(f"{function.__name__} does not fit the parts that it was given") from error

        return call


@cache
def _parameters(function: Callable[..., Any]) -> list[str]:
    """Those that a rule must supply: all but the site."""
    return list(inspect.signature(function).parameters)[1:]


def _as_one(nodes: Sequence[Node], site: Site) -> Node:
    """Several parts are taken together as a phrase like the one that the pattern matched."""
    if not nodes:
        raise Decline("a part that the rule needs is empty")
    if len(nodes) == 1:
        return nodes[0]
    label = site.path[-1].label
    return Node("NP" if label == "ROOT" else label, nodes)


def _phrase(label: str, role: str, parts: Sequence[Node]) -> list[Node]:
    parts = trimmed(parts)
    if len(parts) != 1 or parts[0].label != label:
        return [reshape(Node(label, parts, role))] if parts else []
    only = parts[0]
    return [
        only.in_role(role) if isinstance(only, Mention) else Node(label, only.children, role, only.confidence)
    ]
