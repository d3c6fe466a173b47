"""Runs on a real Dask cluster, started on loopback for these tests."""

import json
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from faulty_stages import environment, files_in, stalled_process, wait_until, write_files, write_pipeline

from obpipe import Pipeline, UsageError, run_corpus
from obpipe.cli import main
from obpipe.corpus import cluster

distributed = pytest.importorskip("distributed")

NEWS = (Path(__file__).parents[1] / "corpora" / "news.txt").read_text()
LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """A scheduler and two workers, each with a nanny that restarts it."""
    folder = tmp_path_factory.mktemp("cluster")
    card = folder / "scheduler.json"
    variables = environment(
        DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES="1", DASK_TEMPORARY_DIRECTORY=str(folder)
    )
    with ExitStack() as running:
        for role in (["scheduler", "--port", "0"], ["worker", "--nworkers", "2", "--nthreads", "1"]):
            command = [sys.executable, "-m", "dask", *role, *LOOPBACK, "--scheduler-file", card]
            process = subprocess.Popen(
                command, env=variables, stderr=subprocess.DEVNULL, start_new_session=True
            )
            running.enter_context(process)
            running.callback(os.killpg, process.pid, signal.SIGKILL)
        wait_until(lambda: card.exists() and card.read_text().endswith("}"))
        found = json.loads(card.read_text())["address"]
        with distributed.Client(found) as client:
            client.wait_for_workers(2, timeout=120)
        yield found


def test_a_cluster_gives_the_same_bytes_as_one_process(address, tmp_path):
    inputs = write_files(tmp_path / "in", {"small.txt": NEWS, "sharded.txt": (NEWS + "\n" * 20_000) * 5})
    common = ["simplify", str(inputs), "--pipeline", "ob1", "--to", "xml", "-o"]
    assert main([*common, str(tmp_path / "there"), "--scheduler", address]) == 0
    assert main([*common, str(tmp_path / "here"), "-j", "1"]) == 0
    assert files_in(tmp_path / "there") == files_in(tmp_path / "here")


def test_a_worker_killed_midway_loses_nothing(address, tmp_path):
    texts = {f"{n}.txt": "STALL" if n == 4 else f"Number {n}." for n in range(9)}
    inputs, pipeline = write_files(tmp_path / "in", texts), Pipeline.load(write_pipeline(tmp_path))
    with ThreadPoolExecutor() as background:
        run = background.submit(run_corpus, inputs, pipeline, tmp_path / "out", scheduler=address)
        os.kill(stalled_process(tmp_path), signal.SIGKILL)
        (tmp_path / "go").touch()
        assert run.result().failures == {}
    assert files_in(tmp_path / "out") == texts


def test_a_file_that_kills_every_worker_costs_only_itself(address, tmp_path):
    good = {f"{n}.txt": f"Number {n}." for n in range(6)}
    inputs = write_files(tmp_path / "in", good | {"2b.txt": "KILL"})
    report = run_corpus(inputs, Pipeline.load(write_pipeline(tmp_path)), tmp_path / "out", scheduler=address)
    assert list(report.failures.values()) == [f"{inputs / '2b.txt'}: every worker that tried it died"]
    assert files_in(tmp_path / "out") == good


def test_workers_with_other_rules_are_refused(address, tmp_path):
    write_files(tmp_path, {"a.txt": "One.", "own.rules": "# As they are here.\n"})
    pipeline = Pipeline.load("ob1", rules=[tmp_path / "own.rules"])
    pipeline("Used once, it holds its rules and their checksums.")
    (tmp_path / "own.rules").write_text("# As the workers find them.\n")
    with pytest.raises(UsageError, match="rules or models differ"):
        run_corpus(tmp_path / "a.txt", pipeline, scheduler=address)


def test_an_absent_scheduler_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf, pytest.raises(UsageError, match="cannot reach a Dask scheduler"):
        deaf.bind(("127.0.0.1", 0))
        run_corpus(
            write_files(tmp_path, {"a.txt": "One."}), None, scheduler=f"127.0.0.1:{deaf.getsockname()[1]}"
        )
