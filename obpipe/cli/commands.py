"""Tables of commands, of which only the one that is run gets imported."""

import argparse
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

Commands = Mapping[str, tuple[str, str]]
"""For each command: its module, which has ``configure(parser)`` and ``run(args)``, and one line of help."""


def add_commands(parser: argparse.ArgumentParser, commands: Commands) -> None:
    """After parsing, ``args.run(args)`` runs the innermost command that was named."""
    choices = parser.add_subparsers(metavar="COMMAND", required=True, parser_class=_CommandParser)
    for name, (module, summary) in commands.items():
        choices.add_parser(name, help=summary, description=summary, module=module)


class _CommandParser(argparse.ArgumentParser):
    def __init__(self, *, module: str | None = None, **options: Any) -> None:
        super().__init__(**options)
        self._module = module

    def parse_known_args(self, args: Sequence[str] | None = None, namespace: Any = None) -> Any:  # type: ignore[override]
        if self._module:
            command = import_module(self._module)
            # A module that only holds a further table has no ``run`` of its own.
            self.set_defaults(run=getattr(command, "run", None))
            command.configure(self)
        return super().parse_known_args(args, namespace)
