"""``obpipe train grammar``: rebuild the grammar that the parser's trees must keep to."""

import argparse
from pathlib import Path

from obpipe.formats import write_atomically
from obpipe.parsing.grammar import Grammar
from obpipe.training.treebanks import read_treebanks


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("treebanks", metavar="FOLDER", type=Path, help="a folder of treebanks")
    parser.add_argument("-o", "--output", metavar="FILE", type=Path, required=True, help="where to write it")


def run(args: argparse.Namespace) -> int:
    # Short trees are mostly headings and fragments, which would make anything look usual.
    sentences = [each for each in read_treebanks(args.treebanks, "train") if len(each.words) > 7]
    grammar = Grammar.learn(each.tree for each in sentences if each.tree and each.marks_roles)
    write_atomically(args.output, "\n".join(grammar.lines) + "\n")
    return 0
