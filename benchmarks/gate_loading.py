"""Time the loading of GATE XML by obpipe and by gatenlp, in turns, and print a Markdown table."""

import argparse
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

import gatenlp

from obpipe import load
from obpipe.cli.options import positive


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.gate_loading", description=__doc__)
    parser.add_argument("files", metavar="FILE", type=Path, nargs="+")
    parser.add_argument("--repeats", type=positive, default=31, help="report the median of this many runs")
    args = parser.parse_args()
    rows = [(path.name, path.stat().st_size, *_seconds(path, args.repeats)) for path in args.files]
    rows.sort(key=lambda row: -row[1])
    rows.append(
        ("all", sum(row[1] for row in rows), sum(row[2] for row in rows), sum(row[3] for row in rows))
    )
    print("| File | kB | gatenlp, ms | obpipe, ms | Times as fast |\n|---|---|---|---|---|")
    for name, size, theirs, ours in rows:
        print(
            f"| {name} | {size / 1000:.0f} | {theirs * 1000:.2f} | {ours * 1000:.2f} | {theirs / ours:.1f} |"
        )


def _seconds(path: Path, repeats: int) -> tuple[float, float]:
    theirs = partial(gatenlp.Document.load, str(path), fmt="gatexml", show_warnings=False)
    turns = [(_processor_time(theirs), _processor_time(partial(load, path))) for _ in range(repeats)]
    return median(turn[0] for turn in turns), median(turn[1] for turn in turns)


def _processor_time(action: Callable[[], object]) -> float:
    start = time.process_time()
    action()
    return time.process_time() - start


if __name__ == "__main__":
    main()
