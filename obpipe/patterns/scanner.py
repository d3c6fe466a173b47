"""Read pattern and rule text piece by piece, and point at the place when it is wrong."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from obpipe.errors import RuleError

MAX_NESTING = 40
STRING = re.compile(r'"((?:[^"\\\n]|\\.)*)"')
NAME = re.compile(r"[a-z_][a-z0-9_]*")
LABEL = re.compile(r"([A-Z][\w$]*)(?:-([A-Z]+))?")
_SPACE = re.compile(r"(?:\s+|#.*)*")


@dataclass
class Scanner:
    """A position in ``text``, which is read no further than ``end``. ``origin`` names the file."""

    text: str
    origin: str
    position: int
    end: int
    depth: int = 0
    _skipped_to: int = -1
    """A parser asks many times what stands at one place."""

    def skip_space(self) -> int:
        if self.position != self._skipped_to and (space := _SPACE.match(self.text, self.position, self.end)):
            self.position = self._skipped_to = space.end()
        return self.position

    def at_end(self) -> bool:
        return self.skip_space() >= self.end

    def sees(self, *literals: str) -> bool:
        return self.text.startswith(literals, self.skip_space(), self.end)

    def take(self, literal: str) -> bool:
        self.skip_space()
        return self.take_attached(literal)

    def take_attached(self, literal: str) -> bool:
        """Like ``take``, but only with no space in between."""
        found = self.text.startswith(literal, self.position, self.end)
        self.position += len(literal) * found
        return found

    def read(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.skip_space(), self.end):
            self.position = found.end()
        return found

    def string(self) -> str | None:
        if found := self.read(STRING):
            return re.sub(r"\\(.)", r"\1", found[1])
        if self.sees('"'):
            raise self.error("this quotation mark is never closed")
        return None

    def expect(self, literal: str) -> None:
        if not self.take(literal):
            raise self.error(f"expected {literal}")

    def require(self, pattern: re.Pattern[str], what: str) -> re.Match[str]:
        if found := self.read(pattern):
            return found
        raise self.error(f"expected {what}")

    def expect_end(self) -> None:
        if not self.at_end():
            raise self.error(f"unexpected {self.text[self.position]!r}")

    @contextmanager
    def nested(self) -> Iterator[None]:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise self.error(f"brackets are nested more than {MAX_NESTING} deep")
        yield
        self.depth -= 1

    def error(self, message: str, position: int | None = None) -> RuleError:
        position = min(self.position if position is None else position, len(self.text[: self.end].rstrip()))
        line_start = self.text.rfind("\n", 0, position) + 1
        line = self.text[line_start:].partition("\n")[0].replace("\t", " ")
        number, column = self.text.count("\n", 0, position) + 1, position - line_start
        return RuleError(f"{self.origin}:{number}:{column + 1}: {message}\n  {line}\n  {' ' * column}^")
