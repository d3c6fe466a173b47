"""``obpipe evaluate``: measure a model or a pipeline."""

import argparse

from obpipe.cli.commands import Commands, add_commands

COMMANDS: Commands = {
    "pos": ("obpipe.cli.evaluate.pos", "Score part-of-speech tags against treebanks."),
    "signs": ("obpipe.cli.evaluate.signs", "Score sign tags against gold ones."),
    "parser": ("obpipe.cli.evaluate.parser", "Score parses against treebanks."),
    "chunks": ("obpipe.cli.evaluate.chunks", "Score the shallow chunker against treebanks."),
    "rewrites": ("obpipe.cli.evaluate.rewrites", "Score a pipeline's output against reference rewrites."),
    "splits": ("obpipe.cli.evaluate.splits", "Score where sentences are split."),
    "readability": ("obpipe.cli.evaluate.readability", "Compare readability before and after."),
    "survey": ("obpipe.cli.evaluate.survey", "Draw a sample of rewrites to be judged, or score one."),
}


def configure(parser: argparse.ArgumentParser) -> None:
    add_commands(parser, COMMANDS)
