"""One way to show results: a report is a JSON object, and its tables follow from its shape.

Plain values make a list of figures. A mapping of names to rows makes a table, each row being a mapping of
columns to plain values, and so does a list of rows. Anything nested deeper makes a section.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

Report = dict[str, Any]


def render(report: Report, as_json: bool = False) -> str:
    if as_json:
        return json.dumps(report, indent=2, ensure_ascii=False, allow_nan=False)
    return "\n\n".join(_blocks(report, ""))


def _blocks(section: Mapping[str, Any], title: str) -> Iterator[str]:
    if figures := [[name, _cell(value)] for name, value in section.items() if _is_plain(value)]:
        yield _aligned([[title, ""], *figures] if title else figures)
    for name, value in section.items():
        heading = f"{title}: {name}" if title else name
        if _is_plain(value) or not value:
            continue
        if not isinstance(value, Mapping):
            yield f"{heading}\n{_aligned(_grid(value))}"
        elif all(isinstance(row, Mapping) and all(map(_is_plain, row.values())) for row in value.values()):
            yield _aligned(_grid([{heading: key, **row} for key, row in value.items()]))
        else:
            yield from _blocks(value, heading)


def _is_plain(value: Any) -> bool:
    if isinstance(value, list):
        return bool(value) and not isinstance(value[0], Mapping)
    return not isinstance(value, Mapping)


def _grid(rows: Sequence[Mapping[str, Any]]) -> list[list[str]]:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    return [columns, *([_cell(row.get(column)) for column in columns] for row in rows)]


def _cell(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_cell, value))}]"
    if isinstance(value, float):
        return f"{value:.2f}" if abs(value) >= 10 else f"{value:.3f}"
    return "-" if value is None else " ".join(str(value).split())


def _aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]) for name, *cells in rows)
    return "\n".join(line.rstrip() for line in lines)
