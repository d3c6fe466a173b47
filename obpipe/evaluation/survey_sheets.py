"""The survey as a spreadsheet: one row for each item, and one column for each statement."""

import csv
import io
import re
import zipfile
from collections.abc import Sequence
from pathlib import Path

from openpyxl import Workbook, load_workbook
from openpyxl.styles import Alignment, Font
from openpyxl.worksheet.datavalidation import DataValidation

from obpipe.errors import InputError, OutputError, UsageError
from obpipe.evaluation.survey import SCALE, STATEMENTS, Item, Response
from obpipe.formats.files import decode, read_bytes
from obpipe.limits import MAX_DOCUMENT_BYTES

_COLUMNS = {
    "document": "Document",
    "construct": "Construct",
    "before": "Text before",
    "output": "Blue sentences",
    "after": "Text after",
    "source": "Green sentence",
}
_COLOURS = {"output": "1F4EB4", "source": "1B6E2D"}
_HIDDEN = ("document", "construct")
_RATINGS = {spelling: n for n, label in enumerate(SCALE, 1) for spelling in (label.lower(), str(n))}
_UNSTORABLE = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def write_sheet(items: Sequence[Item], path: Path) -> None:
    """Write a new workbook. An existing file may hold answers, so it is never replaced."""
    if path.suffix.lower() != ".xlsx":
        raise UsageError(f"{path}: the survey is a workbook, so its name must end in .xlsx")
    book = Workbook()
    sheet = book.active
    sheet.append([*_COLUMNS.values(), *STATEMENTS.values()])
    for item in items:
        sheet.append([_plain(getattr(item, field)) for field in _COLUMNS])
    for name, (header, *cells) in zip([*_COLUMNS, *STATEMENTS], sheet.columns, strict=True):
        column = sheet.column_dimensions[header.column_letter]
        column.width, column.hidden = 45 if name in _COLUMNS else 24, name in _HIDDEN
        for cell in (header, *cells):
            cell.alignment = Alignment(wrap_text=True, vertical="top")
            cell.font = Font(name="Arial", size=10, bold=cell is header, color=_COLOURS.get(name))
            if name in _COLUMNS:
                # Text that starts with "=" must not become a formula, now or when its cell is edited.
                cell.data_type, cell.quotePrefix = "s", True
    choices = DataValidation("list", formula1=f'"{",".join(SCALE)}"', allow_blank=True)
    choices.add(f"{sheet.cell(2, len(_COLUMNS) + 1).coordinate}:{sheet.dimensions.partition(':')[2]}")
    sheet.add_data_validation(choices)
    sheet.freeze_panes = "A2"
    try:
        with path.open("xb") as file:
            book.save(file)
    except OSError as error:
        raise OutputError(f"{path}: {error.strerror}") from error


def read_sheet(path: Path) -> list[Response]:
    """One reader's answers, from a workbook or from the CSV that a spreadsheet makes of it."""
    data = read_bytes(path)
    tables = _workbook_tables(data, path) if path.suffix.lower() == ".xlsx" else _csv_tables(data, path)
    wanted = [title.lower() for title in (*_COLUMNS.values(), *STATEMENTS.values())]
    for rows in tables:
        for number, row in enumerate(rows, 1):
            titles = [cell.lower() for cell in row]
            if set(wanted) <= set(titles):
                columns = [titles.index(title) for title in wanted]
                return [
                    _response([cells[n] if n < len(cells) else "" for n in columns], f"{path}, row {line}")
                    for line, cells in enumerate(rows[number:], number + 1)
                    if any(cells) and cells != row
                ]
    raise InputError(f"{path}: no row has all the column titles that 'evaluate survey write' gives")


def _response(cells: Sequence[str], place: str) -> Response:
    item = Item(**dict(zip(_COLUMNS, cells, strict=False)))
    answers = {name: cell for name, cell in zip(STATEMENTS, cells[len(_COLUMNS) :], strict=True) if cell}
    if answers and not item.source:
        raise InputError(f"{place}: there are answers but no sentence; remove totals and notes")
    ratings = {name: _RATINGS.get(re.sub(r"[.,]0+$", "", cell.lower()), 0) for name, cell in answers.items()}
    for name in (name for name in ratings if not ratings[name]):
        raise InputError(f"{place}: {answers[name]!r} is no answer; use 1 to 5, or {', '.join(SCALE)}")
    return Response(item, ratings)


def _plain(value: object) -> str:
    return "" if value is None else " ".join(_UNSTORABLE.sub(" ", str(value)).split())


def _workbook_tables(data: bytes, path: Path) -> list[list[list[str]]]:
    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_DOCUMENT_BYTES:
            raise InputError(f"{path}: unpacks to more than {MAX_DOCUMENT_BYTES // 1_000_000} MB")
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        return [[list(map(_plain, row)) for row in sheet.values] for sheet in book.worksheets]
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, OSError) as error:
        raise InputError(f"{path}: not a whole .xlsx workbook ({error})") from error


def _csv_tables(data: bytes, path: Path) -> list[list[list[str]]]:
    """The file as each usual separator would part it; only the right one yields the column titles."""
    text = decode(data, str(path), "UTF-8", "save it as .xlsx or as UTF-8 CSV")
    try:
        readers = (csv.reader(io.StringIO(text, newline=""), delimiter=mark) for mark in ",;\t")
        return [[list(map(_plain, row)) for row in reader] for reader in readers]
    except csv.Error as error:
        raise InputError(f"{path}: {error}") from error
