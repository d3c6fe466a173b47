"""The rules, models and word lists that come with the package."""

from functools import cache
from pathlib import Path

RESOURCES = Path(__file__).parent / "resources"
SCHEMAS = Path(__file__).parent / "xsd"


@cache
def word_list(name: str) -> frozenset[str]:
    """Read ``resources/words/NAME.txt``: entries separated by commas or line ends, ``#`` lines ignored."""
    lines = (RESOURCES / "words" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    entries = (entry.strip() for line in lines if not line.startswith("#") for entry in line.split(","))
    return frozenset(entries) - {""}
