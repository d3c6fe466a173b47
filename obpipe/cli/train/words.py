"""``obpipe train words``: rebuild the word lists that come from WordNet."""

import argparse
from pathlib import Path

from obpipe.formats import write_atomically
from obpipe.training.word_lists import derive_word_lists


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("wordnet", type=Path, help="the folder with WordNet's index and data files")
    parser.add_argument("-o", "--output", type=Path, required=True, help="the folder for the lists")


def run(args: argparse.Namespace) -> int:
    for name, text in derive_word_lists(args.wordnet).items():
        write_atomically(args.output / f"{name}.txt", text)
    return 0
