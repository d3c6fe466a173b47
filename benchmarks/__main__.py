"""Time obpipe, beside spaCy if given, and print Markdown tables. Needs Linux."""

import argparse
import platform
import re
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import Bench
from benchmarks.sections import SECTIONS
from benchmarks.texts import Texts
from obpipe import ObpipeError, __version__
from obpipe.cli.options import positive
from obpipe.corpus.executors import usable_cores


def main() -> int:
    args = _parser().parse_args()
    print(
        f"obpipe {__version__}, Python {platform.python_version()}, {usable_cores()} cores of {_processor()}"
    )
    with tempfile.TemporaryDirectory() as scratch:
        texts = Texts(args.text.absolute(), Path(scratch))
        bench = Bench(texts, args.pipelines, args.spacy_python, args.scale, args.repeats)
        completed = [_print_section(name, bench) for name in args.sections]
    return 0 if all(completed) else 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "text", type=Path, help="a .txt or .txt.gz file, or a folder of them: a paragraph a line"
    )
    parser.add_argument("--spacy-python", metavar="PATH", help="a Python with spaCy and en_core_web_sm")
    parser.add_argument("--sections", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--pipelines", nargs="+", metavar="NAME", default=["default", "ob1", "lee-don"])
    parser.add_argument("--scale", type=float, default=1.0, help="multiply every size by this")
    parser.add_argument("--repeats", type=positive, default=1, help="report the fastest of this many runs")
    return parser


def _print_section(name: str, bench: Bench) -> bool:
    print(f"\n## {name}\n\n{SECTIONS[name].__doc__}\n")
    try:
        for number, row in enumerate(SECTIONS[name](bench)):
            print(f"| {' | '.join(row)} |", flush=True)
            if number == 0:
                print("|---" * len(row) + "|")
    except ObpipeError as error:
        print(f"{name}: {error}", file=sys.stderr)
        return False
    return True


def _processor() -> str:
    named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return named[1] if named else platform.machine()


if __name__ == "__main__":
    raise SystemExit(main())
