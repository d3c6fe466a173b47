"""Plots of results. They need matplotlib, which the ``plots`` extra installs."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from obpipe.errors import OutputError, UsageError


def plot_confusion(counts: Mapping[str, Mapping[str, int]], path: Path) -> None:
    """Draw ``counts[gold][predicted]``, each cell shaded by its share of its row."""
    labels = list(dict.fromkeys([*counts, *(label for row in counts.values() for label in row)]))
    grid = [[counts.get(gold, {}).get(predicted, 0) for predicted in labels] for gold in labels]
    shares = [[count / max(sum(row), 1) for count in row] for row in grid]
    side = 2 + 0.35 * len(labels)
    with _axes(path, side, side) as axes:
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
        axes.set_xticks(range(len(labels)), labels, rotation=90)
        axes.set_yticks(range(len(labels)), labels)
        axes.set(xlabel="predicted", ylabel="gold")
        for y, row in enumerate(grid):
            for x, count in enumerate(row):
                colour = "white" if shares[y][x] > 0.5 else "black"
                axes.text(x, y, count or "", ha="center", va="center", size=6, color=colour)


def plot_curve(rows: Sequence[Mapping[str, Any]], x: str, y: str, label: str, path: Path) -> None:
    """Draw one column of a table against another, naming each point by a third."""
    with _axes(path, 6, 4) as axes:
        axes.plot([row[x] for row in rows], [row[y] for row in rows], marker="o")
        for row in rows:
            axes.annotate(row[label], (row[x], row[y]), (4, 4), textcoords="offset points", size=7)
        axes.set(xlabel=x, ylabel=y, title=f"by {label}")
        axes.grid(alpha=0.3)


@contextmanager
def _axes(path: Path, width: float, height: float) -> Iterator[Any]:
    try:
        from matplotlib import rc_context
        from matplotlib.figure import Figure
    except ImportError as error:
        raise UsageError("plots need matplotlib; install obpipe[plots]") from error
    # Labels come from users' files, so a dollar sign in one must not start a formula.
    with rc_context({"text.parse_math": False}):
        figure = Figure((width, height), dpi=150, layout="constrained")
        yield figure.subplots()
        try:
            figure.savefig(path, format=path.suffix.removeprefix(".") or "png")
        except (OSError, ValueError) as error:
            raise OutputError(f"{path}: {error}") from error
