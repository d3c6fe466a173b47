"""What a whole process costs, and the settings of one benchmark run."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from benchmarks.texts import Texts
from obpipe.errors import ObpipeError

HERE = Path(__file__).parent
OBPIPE = (sys.executable, "-m", "obpipe")


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    """The peak resident memory of the largest process."""
    status: int
    last_line: str
    messages: str


def measure(*command: object, cores: int = 1, memory_cap: int = 0, timeout: int = 3600) -> Cost:
    launcher = [sys.executable, "-I", HERE / "launch.py", cores, memory_cap, timeout, *command]
    one_thread = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(
        list(map(str, launcher)), capture_output=True, text=True, cwd=HERE.parent, env=one_thread
    )
    if done.returncode:
        raise ObpipeError(done.stderr.strip().rpartition("\n")[2])
    return Cost._make([*json.loads(done.stdout), done.stderr.strip()])


@dataclass
class Bench:
    texts: Texts
    pipelines: list[str]
    spacy_python: str | None
    scale: float
    repeats: int
    _known: dict[tuple[object, ...], Cost] = field(default_factory=dict)

    def scaled(self, size: int) -> int:
        return max(1, round(size * self.scale))

    def cost(self, *command: object, cores: int = 1) -> Cost:
        """The fastest of the repeats, since other work on the machine can only slow a run down."""
        if (cores, *command) not in self._known:
            costs = [measure(*command, cores=cores) for _ in range(self.repeats)]
            for failed in (cost for cost in costs if cost.status):
                raise ObpipeError(f"{' '.join(map(str, command))}: status {failed.status}: {failed.messages}")
            self._known[cores, *command] = min(costs)
        return self._known[cores, *command]

    def simplify(self, pipeline: str, source: Path, cores: int = 1) -> Cost:
        output = self.texts.scratch / ("results" if source.is_dir() else "result.txt")
        return self.cost(
            *OBPIPE, "simplify", source, "--pipeline", pipeline, "-o", output, "-j", cores, cores=cores
        )

    def spacy(self, source: Path) -> Cost | None:
        return (
            self.cost(self.spacy_python, "-I", HERE / "yardstick.py", source) if self.spacy_python else None
        )
