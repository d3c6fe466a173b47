"""``obpipe train``: rebuild one of the models."""

import argparse

from obpipe.cli.commands import Commands, add_commands

COMMANDS: Commands = {
    "pos": ("obpipe.cli.train.pos", "Train the Brill part-of-speech tagger."),
    "signs": ("obpipe.cli.train.signs", "Train the sign tagger."),
    "parser": ("obpipe.cli.train.parser", "Train the parser."),
    "grammar": ("obpipe.cli.train.grammar", "Count which parts of phrases follow each other."),
    "splits": ("obpipe.cli.train.splits", "Train the decision tree of the lee-don pipeline."),
    "confidence": ("obpipe.cli.train.confidence", "Calibrate the confidence of rewrites on judgements."),
    "words": ("obpipe.cli.train.words", "Derive the noun and verb lists from WordNet."),
}


def configure(parser: argparse.ArgumentParser) -> None:
    add_commands(parser, COMMANDS)
