"""Run a command and print what it cost, as JSON: ``launch.py CORES MEMORY_CAP SECONDS COMMAND...``.

This is a process of its own because Linux counts a parent's peak memory towards its child's.
"""

import json
import os
import resource
import subprocess
import sys
import threading
import time


def main(cores: int, memory_cap: int, seconds: int, command: list[str]) -> None:
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-cores:])
    if memory_cap:
        resource.setrlimit(resource.RLIMIT_AS, (memory_cap, memory_cap))
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        deadline = threading.Timer(seconds, process.kill)
        deadline.start()
        printed = process.stdout.read()
        status = process.wait()
        deadline.cancel()
    wall = time.perf_counter() - started
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    last_line = printed.rstrip().rpartition(b"\n")[2].decode(errors="replace")
    print(json.dumps([wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, status, last_line]))


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), sys.argv[4:])
