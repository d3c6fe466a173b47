"""Read bracketed and CoNLL-U treebanks into one convention, split by document."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from obpipe.errors import InputError
from obpipe.training._tree_shapes import Phrase, shaped_tree
from obpipe.training._treebank_tokens import Leaf, retokenise
from obpipe.training.corpus import Part, data_files, read_text
from obpipe.tree import Node

BRACKETED = (".trees", ".mrg", ".ptb", ".tree")
CONLLU = ".conllu"
_SYMBOL = re.compile(r"[()]|[^\s()]+")
_WH_INDEX = re.compile(r"\(WHNP[^\s()]*-(\d+)")
_LONG_DOCUMENT = 200
"""A file that is one document of this many trees is cut into contiguous parts."""


@dataclass(frozen=True)
class TreebankSentence:
    source: str
    register: str
    """Files are named SOURCE-REGISTER-PART; the last two may be left out."""
    document: str
    words: list[str]
    tags: list[str]
    tree: Node | None = None
    """Under ``ROOT``, with words numbered from 0; ``None`` where the treebank has only tags."""
    gaps: tuple[int, ...] = ()
    """The words after which a fronted wh-phrase is understood, other than as a subject."""
    marks_gaps: bool = False
    marks_roles: bool = False


def read_treebanks(folder: Path, part: Part) -> list[TreebankSentence]:
    """The sentences of one part of every treebank under a folder."""
    paths = data_files(Path(folder), (*BRACKETED, CONLLU))
    bracketed = {_stem(path) for path in paths if CONLLU not in path.suffixes}
    sentences: list[TreebankSentence] = []
    for path in paths:
        if _declared_part(path) not in (part, None):
            continue
        if CONLLU not in path.suffixes:
            sentences += _read_bracketed(path, part)
        elif _stem(path) not in bracketed:
            sentences += _read_conllu(path, part)
    return sentences


def _stem(path: Path) -> str:
    return Path(path.name.removesuffix(".gz")).stem


def _declared_part(path: Path) -> str | None:
    last = re.split(r"[-_.]", _stem(path))[-1]
    return last if last in ("train", "dev", "test") else None


def _source_and_register(path: Path) -> tuple[str, str]:
    source, _, register = _stem(path).removesuffix(f"-{_declared_part(path)}").partition("-")
    return source, register or source


def _in_part(path: Path, documents: list[str], part: Part) -> list[bool]:
    if _declared_part(path):
        return [True] * len(documents)
    if len(documents) >= _LONG_DOCUMENT and len(set(documents)) == 1:
        tenths = (10 * row // len(documents) for row in range(len(documents)))
        return [{8: "dev", 9: "test"}.get(tenth, "train") == part for tenth in tenths]
    lots = (zlib.crc32(name.encode()) % 15 for name in documents)
    return [{1: "test", 4: "dev"}.get(lot, "train") == part for lot in lots]


def _read_bracketed(path: Path, part: Part) -> Iterator[TreebankSentence]:
    text = read_text(path)
    entries = list(_bracketed_entries(path, text))
    marks = "(-NONE- " in text, "-SBJ" in text
    wanted = _in_part(path, [document for document, _ in entries], part)
    for (document, bracketing), is_wanted in zip(entries, wanted, strict=True):
        if not is_wanted:
            continue
        leaves, phrases, traces = _parse_brackets(bracketing)
        words, tags, boundaries = retokenise(leaves)
        if words:
            tree = shaped_tree(words, tags, phrases, boundaries)
            gaps = tuple(sorted({before - 1 for leaf in traces if (before := boundaries[leaf])}))
            yield TreebankSentence(*_source_and_register(path), document, words, tags, tree, gaps, *marks)


def _bracketed_entries(path: Path, text: str) -> Iterator[tuple[str, str]]:
    """Each tree with its document: the name before a tab on its first line, or else the file's."""
    lines: list[str] = []
    depth = number = 0
    for number, line in enumerate(text.split("\n"), 1):  # noqa: B007
        depth += line.count("(") - line.count(")")
        if lines or "(" in line:
            lines.append(line)
        if depth < 0:
            break
        if lines and depth == 0:
            name, _, rest = " ".join(lines).partition("(")
            yield name.strip() or _stem(path), f"({rest}"
            lines = []
    if depth:
        raise InputError(f"{path}, line {number - max(len(lines), 1) + 1}: the brackets do not balance")


def _parse_brackets(bracketing: str) -> tuple[list[Leaf], list[Phrase], list[int]]:
    """The leaves, the phrases in preorder, and the leaves that are non-subject traces of a wh-phrase."""
    wh_traces = {f"*T*-{index}" for index in _WH_INDEX.findall(bracketing)}
    leaves: list[Leaf] = []
    phrases: list[Phrase] = []
    enclosing: list[Phrase] = []
    traces = []
    previous = ""
    for symbol in _SYMBOL.findall(bracketing):
        if symbol == "(":
            enclosing.append(Phrase(len(leaves), len(leaves), ""))
            phrases.append(enclosing[-1])
        elif not enclosing:
            continue
        elif symbol == ")":
            if previous != ")" and phrases[-1:] == enclosing[-1:]:
                phrases.pop()
            enclosing.pop().stop = len(leaves)
        elif previous == "(":
            enclosing[-1].label = symbol
        else:
            parent = enclosing[-2].label if len(enclosing) > 1 else ""
            if symbol in wh_traces and parent.startswith("NP") and "SBJ" not in parent:
                traces.append(len(leaves))
            leaves.append((symbol, enclosing[-1].label))
        previous = symbol
    return leaves, phrases, traces


def _read_conllu(path: Path, part: Part) -> Iterator[TreebankSentence]:
    entries = list(_conllu_entries(path))
    wanted = _in_part(path, [document for document, _ in entries], part)
    for (document, leaves), is_wanted in zip(entries, wanted, strict=True):
        if is_wanted:
            words, tags, _ = retokenise(leaves)
            if words:
                yield TreebankSentence(*_source_and_register(path), document, words, tags)


def _conllu_entries(path: Path) -> Iterator[tuple[str, list[Leaf]]]:
    document = _stem(path)
    leaves: list[Leaf] = []
    for number, line in enumerate([*read_text(path).split("\n"), ""], 1):
        fields = line.split("\t")
        if line.startswith("# newdoc id"):
            document = line.partition("=")[2].strip()
        elif fields[0].isdigit():
            if len(fields) < 5:
                raise InputError(f"{path}, line {number}: expected a Penn tag in the fifth column")
            leaves.append((fields[1], fields[4]))
        elif leaves and not line.strip():
            yield document, leaves
            leaves = []
