"""What the tests of the evaluations share."""

import io
import json
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from obpipe.cli import main


def write_records(path: Path, *records: dict[str, Any]) -> Path:
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def status_of(*arguments: str | Path) -> int:
    return main([str(argument) for argument in arguments])


def report_of(*arguments: str | Path) -> Any:
    with redirect_stdout(io.StringIO()) as printed:
        assert status_of(*arguments, "--json") == 0
    return json.loads(printed.getvalue())
