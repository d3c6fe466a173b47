"""Trees with tagged signs, and small corpora made from them."""

import re
from pathlib import Path

from obpipe.tree import Node

_SAMPLE = Path(__file__).parent / "samples" / "sign-trees.txt"
_WORD = re.compile(r"([^\s()]+)/([^\s()=]+)(?:=(\w+))?")

TREES = [line for line in _SAMPLE.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]


def words_of(line: str) -> list[str]:
    return [text for text, _, _ in _WORD.findall(line)]


def gold_signs(line: str) -> dict[int, str]:
    """The tag of each sign, by the number of its first word."""
    return {number: tag for number, (_, _, tag) in enumerate(_WORD.findall(line)) if tag}


def tree_of(line: str) -> Node:
    stack: list[tuple[str, list[Node]]] = [("ROOT", [])]
    for symbol in re.findall(r"\(?[^\s()]+|\)", line):
        if symbol.startswith("("):
            stack.append((symbol[1:], []))
        elif word := _WORD.fullmatch(symbol):
            stack[-1][1].append(Node(word[2], text=word[1]))
        else:
            name, children = stack.pop()
            label, _, role = name.partition("-")
            stack[-1][1].append(Node(label, children, role))
    return Node(*stack[0])


def write_treebank(folder: Path, name: str = "sample-news-train", documents: int = 3) -> Path:
    """Every tree, in each of several documents."""
    lines = [_WORD.sub(r"(\2 \1)", line) for line in TREES]
    folder.mkdir(exist_ok=True)
    text = "".join(f"{name}{number}\t{line}\n" for number in range(documents) for line in lines)
    (folder / f"{name}.trees").write_text(text, encoding="utf-8")
    return folder
