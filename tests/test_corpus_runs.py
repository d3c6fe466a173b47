"""Runs on several processes: the same bytes for any number, and no damage from failures."""

import os
import pty
import resource
import signal
import subprocess
import sys
import termios
from contextlib import suppress
from pathlib import Path

import pytest
from faulty_stages import environment, files_in, stalled_process, wait_until, write_files, write_pipeline

import obpipe
from obpipe import Pipeline, run_corpus
from obpipe.corpus import shards

SAMPLES = "\n".join(
    path.read_text() for path in sorted((Path(__file__).parents[1] / "corpora").glob("*.txt"))
)
OBPIPE = (sys.executable, "-m", "obpipe")
LARGE = {
    "plain.txt": f"{SAMPLES}\n```\nNot prose, and it has\n\na gap.\n```\n{SAMPLES}".replace("\n", "\r\n"),
    "long-lines.txt": f'{" ".join(SAMPLES.split())}\n\n"Listen. {"We sang, and they left. " * 60}The end."',
    "lists.txt": ("Do not:\n" + "- Take the tablets and drive a car.\n" * 30 + "\n") * 6,
    "marked.xml": "<html><body>"
    + "".join(f"<p><i>{line}</i><sup>1</sup></p>" for line in SAMPLES.splitlines() if line)
    + "</body></html>",
}


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def small_shards(monkeypatch):
    monkeypatch.setattr(shards, "SHARD_CHARACTERS", 700)
    monkeypatch.setattr(shards, "SHARDED_CHARACTERS", 0)


@pytest.fixture
def faulty(tmp_path):
    return write_pipeline(tmp_path)


@pytest.mark.usefixtures("small_shards")
@pytest.mark.parametrize("name", LARGE)
@pytest.mark.parametrize(
    ("pipeline", "settings", "to", "jobs"),
    [
        ("ob1", {}, "xml", 1),
        ("ob1", {}, "text", None),
        ("ob1", {"keep_quotations": True}, "jsonl", 1),
        ("default", {}, "xml", None),
        ("lee-don", {}, "jsonl", 1),
    ],
)
def test_shards_give_the_bytes_of_one_run_over_the_whole(name, pipeline, settings, to, jobs):
    write_files(Path(), LARGE)
    loaded, steps = Pipeline.load(pipeline, **settings), []
    run_corpus(name, loaded, "out", to=to, jobs=jobs, progress=lambda *at: steps.append(at))
    assert len(steps) > 2
    assert Path("out").read_bytes().decode() == obpipe.render(loaded(obpipe.load(name)), to)


@pytest.mark.usefixtures("small_shards")
def test_a_users_stage_sees_the_whole_document(faulty):
    write_files(Path(), {"a.txt": SAMPLES})
    run_corpus("a.txt", Pipeline.load(faulty), "a.xml", to="xml")
    assert obpipe.load("a.xml").layers["Whole"].spans() == [(0, len(SAMPLES))]


def test_outputs_depend_neither_on_workers_nor_on_company():
    write_files(Path("in"), {f"{n}.txt": text for n, text in enumerate(SAMPLES.split("\n\n"))})
    for jobs in (1, 3):
        run_corpus("in", Pipeline.load("ob1"), f"out{jobs}", to="jsonl", jobs=jobs)
    run_corpus("in/5.txt", Pipeline.load("ob1"), "alone.jsonl", to="jsonl")
    assert files_in(Path("out1")) == files_in(Path("out3"))
    assert Path("alone.jsonl").read_bytes() == Path("out3/5.jsonl").read_bytes()


def test_standard_output_keeps_the_order_of_the_inputs(capsys):
    texts = {f"{n:03}.txt": f"Line {n}.\n" * (5000 if n % 50 == 0 else 1) for n in range(120)}
    run_corpus(write_files(Path("in"), texts), Pipeline.load("ob1").until("tokeniser"), jobs=3)
    assert capsys.readouterr().out == "\n".join(texts.values())


def test_a_failing_job_costs_only_its_file(faulty):
    causes = {
        "KILL": "its worker was killed by signal 9",
        "EXIT": "its worker exited with status 3",
        "RAISE": "ValueError: a fault in a stage",
        "MEMORY": "ran out of memory",
    }
    good = {f"{fault}{n}.txt": "Fine." for fault in causes for n in range(3)}
    write_files(Path("in"), good | {f"{fault}.txt": fault for fault in causes})
    report = run_corpus("in", Pipeline.load(faulty), "out", jobs=2)
    assert files_in(Path("out")) == good
    assert len(report.failures) == len(causes)
    for fault, cause in causes.items():
        assert report.failures[f"in/{fault}.txt"].startswith(f"in/{fault}.txt: {cause}")


def test_warnings_of_workers_reach_the_caller_in_order(caplog):
    run_corpus(write_files(Path("in"), {"a.txt": "One.", "b.txt": "Two."}), None, "out", to="jsonl", jobs=2)
    assert [message.split(":")[0] for message in caplog.messages] == ["a.txt", "b.txt"]


@pytest.mark.parametrize(
    ("change", "redone"),
    [
        (lambda: None, 0),
        (lambda: os.utime("in/a.txt", (0, 0)), 0),
        (lambda: Path("in/a.txt").write_text("Uno."), 1),
        (lambda: Path("in/c.txt").write_text("New."), 1),
        (lambda: Path("out/b.txt").unlink(), 1),
        (lambda: Path("out/b.txt").write_text("Tw"), 1),
        (lambda: Path("out/.obpipe-0123.part").write_text("Tw"), 0),
        (lambda: os.truncate("out/.obpipe-journal", Path("out/.obpipe-journal").stat().st_size - 9), 1),
        (lambda: Path("out/.obpipe-journal").write_bytes(b"\xff\n7\n[]\n"), 2),
        (lambda: Path("faulty.toml").write_text('[[stage]]\nname = "tokeniser"'), 2),
    ],
)
def test_resuming_redoes_only_what_changed(faulty, change, redone):
    write_files(Path("in"), {"a.txt": "One.", "b.txt": "Two."})
    run_corpus("in", Pipeline.load(faulty), "out")
    change()
    assert run_corpus("in", Pipeline.load(faulty), "out", resume=True).written == redone
    assert files_in(Path("out")) == files_in(Path("in"))
    assert run_corpus("in", Pipeline.load(faulty), "out", resume=True).written == 0


def test_resuming_notices_other_settings():
    write_files(Path(), {"a.txt": "One."})
    runs = [({}, False), ({}, False), ({"max_words": 9}, False), ({"max_words": 9}, True)]
    reports = [
        run_corpus(
            "a.txt",
            Pipeline.load("ob1", **settings),
            "b.txt",
            reading=obpipe.Reading(lines=lines),
            resume=True,
        )
        for settings, lines in runs
    ]
    assert [report.written for report in reports] == [1, 0, 1, 1]


@pytest.mark.parametrize(
    ("send", "number", "status"),
    [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGTERM, 143), (os.kill, signal.SIGKILL, -9)],
)
def test_a_stopped_run_leaves_whole_files_and_no_workers(tmp_path, faulty, send, number, status):
    write_files(Path("in"), {"a.txt": "One.", "b.txt": "STALL", "c.txt": "Three."})
    command = [*OBPIPE, "simplify", "in", "-o", "out", "-j", "2", "--pipeline", faulty]
    with subprocess.Popen(command, env=environment(), stderr=subprocess.PIPE, start_new_session=True) as run:
        stalled_process(tmp_path)
        wait_until(Path("out/a.txt").exists)
        send(run.pid, number)
        # The workers hold the pipe too, so it closes only when they have gone.
        assert run.communicate(timeout=60) == (None, b"")
    assert (run.returncode, files_in(Path("out"))) == (status, {"a.txt": "One."})
    Path("go").touch()
    report = run_corpus("in", Pipeline.load(faulty), "out", resume=True)
    assert (report.up_to_date, files_in(Path("out"))) == (1, files_in(Path("in")))


def test_a_write_that_fails_midway_keeps_the_old_output():
    write_files(Path(), {"in/a.txt": "Long. " * 5000, "in/b.txt": "Short.", "out/a.txt": "Old."})
    run = subprocess.run(
        [*OBPIPE, "export", "in", "--to", "text", "-o", "out", "-q"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000)),
        env=environment(PYTHONDONTWRITEBYTECODE="1"),
        capture_output=True,
    )
    assert (run.returncode, run.stderr) == (1, b"obpipe: out/a.txt: File too large\n")
    assert files_in(Path("out")) == {"a.txt": "Old.", "b.txt": "Short."}


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs the device that is always full")
def test_a_full_disk_under_standard_output_is_reported_once():
    write_files(Path("in"), {"a.txt": "One.", "b.txt": "Two."})
    with Path("/dev/full").open("wb") as full:
        run = subprocess.run([*OBPIPE, "export", "in", "--to", "text"], stdout=full, stderr=subprocess.PIPE)
    assert (run.returncode, run.stderr) == (1, b"obpipe: standard output: No space left on device\n")


def test_a_closed_pipe_ends_quietly():
    write_files(Path("in"), {f"{n}.txt": "Words.\n" * 20_000 for n in range(12)})
    command = [*OBPIPE, "export", "in", "--to", "text", "-j", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        assert run.stdout.readline() == b"Words.\n"
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 0)


def test_a_terminal_shows_a_bar_and_then_a_summary(tmp_path, faulty):
    write_files(Path("in"), {"a.txt": "One.", "b.txt": "Two."})
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    command = [*OBPIPE, "simplify", "in", "-o", "out", "--pipeline", faulty]
    subprocess.run(command, env=environment(TQDM_MININTERVAL="0"), stderr=theirs, check=True)
    os.close(theirs)
    shown = b""
    with suppress(OSError), os.fdopen(ours, "rb", buffering=0) as terminal:
        while more := terminal.read(4096):
            shown += more
    assert b" 50%|" in shown
    assert shown.splitlines()[-1].startswith(b"obpipe: 2 documents written in ")
