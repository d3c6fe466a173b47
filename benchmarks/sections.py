"""The sections of the benchmark. Each yields the rows of one table, starting with its header."""

import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.hostile import MEMORY_CAP, hostile_files
from benchmarks.measure import OBPIPE, Bench, Cost, measure
from obpipe.corpus.executors import usable_cores

Rows = Iterator[tuple[str, ...]]

ARTICLE, BOOK, CORPUS = 800, 200_000, 1_000_000
_COST = ("Seconds", "CPU seconds", "Peak MB")
_THROUGH_PYTHON = "import obpipe, sys; obpipe.simplify(obpipe.load(sys.argv[1]), sys.argv[2]).simplified_text"


def start_up(bench: Bench) -> Rows:
    """One sentence and one article to text: whole process, one core."""
    return _against_spacy(bench, [bench.texts.sentence(), bench.texts.words(bench.scaled(ARTICLE))])


def speed(bench: Bench) -> Rows:
    """A book's length to text: whole process, one core."""
    return _against_spacy(bench, [bench.texts.words(bench.scaled(BOOK))])


def million(bench: Bench) -> Rows:
    """A corpus in one file to text: whole process, one core."""
    return _against_spacy(bench, [bench.texts.words(bench.scaled(CORPUS))])


def stages(bench: Bench) -> Rows:
    """Seconds in each stage, through Python, on one core."""
    yield "Pipeline", "Stage", *_headings(bench)
    for pipeline in bench.pipelines:
        yield from ((pipeline, *row) for row in _probed(bench, "stages", pipeline))


def formats(bench: Bench) -> Rows:
    """Seconds in each reader and writer, through Python, on one core."""
    yield "Action", *_headings(bench)
    yield from _probed(bench, "formats", bench.pipelines[0])


def commands(bench: Bench) -> Rows:
    """Each command: whole process, one core."""
    yield "Command", "Words", *_COST
    chosen = ("--pipeline", bench.pipelines[0])
    for text in _sizes(bench):
        saved, other = text.with_suffix(".xml"), text.with_suffix(".out")
        for title, *arguments in (
            ("annotate", text, *chosen, "-o", other),
            ("simplify --to xml", text, *chosen, "-o", saved),
            ("simplify --to jsonl", text, *chosen, "-o", other),
            ("export --to text", saved),
            ("export --to html", saved, "-o", other),
            ("trace", saved),
            ("trace --to json", saved),
            ("validate", saved),
            ("diff", saved, saved),
            ("search", '"and"', saved),
        ):
            yield title, f"{_words(text):,}", *_cells(bench.cost(*OBPIPE, *title.split(), *arguments))
    yield "rules test", "", *_cells(bench.cost(*OBPIPE, "rules", "test"))


def cores(bench: Bench) -> Rows:
    """Two cores against one: whole process."""
    yield "Pipeline", "Input", "Seconds on one", "Seconds on two", "Speed-up"
    if usable_cores() < 2:
        return
    texts = bench.texts
    inputs = [
        texts.words(bench.scaled(BOOK)),
        texts.words(bench.scaled(CORPUS)),
        texts.files(bench.scaled(10_000)),
    ]
    for pipeline in bench.pipelines:
        for source in inputs:
            one, two = (bench.simplify(pipeline, source, count).seconds for count in (1, 2))
            yield pipeline, source.stem, f"{one:.2f}", f"{two:.2f}", f"{one / two:.2f}"


def scaling(bench: Bench) -> Rows:
    """Ten times the input: whole process, one core."""
    yield "Pipeline", "Inputs", "Seconds", "Time ratio", "Peak MB"
    for pipeline in bench.pipelines:
        for make, size in ((bench.texts.bytes, 1_000_000), (bench.texts.files, 1000)):
            inputs = make(bench.scaled(size)), make(10 * bench.scaled(size))
            small, large = (bench.simplify(pipeline, source) for source in inputs)
            yield (
                pipeline,
                " and ".join(source.stem for source in inputs),
                f"{small.seconds:.2f} and {large.seconds:.2f}",
                f"{large.seconds / small.seconds:.1f}",
                f"{small.megabytes:.0f} and {large.megabytes:.0f}",
            )


def hostile(bench: Bench) -> Rows:
    """Bad and outsized input under a cap of 2 GB on address space."""
    yield "Pipeline", "Input", *_COST, "Status", "Message"
    for name, data in hostile_files().items():
        path = bench.texts.scratch / name
        path.write_bytes(data)
        for pipeline in bench.pipelines:
            cost = measure(
                *OBPIPE, "simplify", path, "--pipeline", pipeline, "-q", memory_cap=MEMORY_CAP, timeout=60
            )
            message = " ".join(cost.messages.replace(str(path), name).split())
            yield pipeline, name, *_cells(cost), str(cost.status), message


SECTIONS: dict[str, Callable[[Bench], Rows]] = {
    section.__name__.replace("_", "-"): section
    for section in (start_up, speed, million, stages, formats, commands, cores, scaling, hostile)
}


def _against_spacy(bench: Bench, sources: list[Path]) -> Rows:
    yield "Program", "Words", *_COST, "Words a second", "Times as fast as spaCy"
    for source in sources:
        words, yardstick = _words(source), bench.spacy(source)
        costs = {"spaCy tagger and parser": yardstick} if yardstick else {}
        for pipeline in bench.pipelines:
            costs[f"{pipeline}, command line"] = bench.simplify(pipeline, source)
            costs[f"{pipeline}, Python"] = bench.cost(sys.executable, "-c", _THROUGH_PYTHON, source, pipeline)
        for title, cost in costs.items():
            ratio = f"{yardstick.seconds / cost.seconds:.1f}" if yardstick else ""
            yield title, f"{words:,}", *_cells(cost), f"{words / cost.seconds:,.0f}", ratio


def _probed(bench: Bench, probe: str, pipeline: str) -> Rows:
    command = (sys.executable, "-m", "benchmarks.probe", probe, pipeline)
    columns = [json.loads(bench.cost(*command, source).last_line) for source in _sizes(bench)]
    return ((title, *(f"{column[title]:.3f}" for column in columns)) for title in columns[0])


def _sizes(bench: Bench) -> list[Path]:
    return [bench.texts.sentence(), *(bench.texts.words(bench.scaled(size)) for size in (ARTICLE, CORPUS))]


def _headings(bench: Bench) -> list[str]:
    return [f"{_words(source):,} words" for source in _sizes(bench)]


def _words(source: Path) -> int:
    return len(source.read_text(encoding="utf-8").split())


def _cells(cost: Cost) -> tuple[str, ...]:
    return f"{cost.seconds:.2f}", f"{cost.cpu_seconds:.2f}", f"{cost.megabytes:.0f}"
