"""JSON in and out, with failures that a message can quote."""

import json
from typing import Any

from obpipe import limits
from obpipe.errors import OutputError
from obpipe.records import json_line


def from_json(text: str) -> Any:
    """Parse JSON. ``ValueError`` says what is wrong, also where the nesting is beyond the limit."""
    too_deep = f"values nest beyond the depth limit of {limits.MAX_JSON_DEPTH}"
    try:
        value = json.loads(text)
    except RecursionError as error:
        raise ValueError(too_deep) from error
    level = [value]
    for _ in range(limits.MAX_JSON_DEPTH + 1):
        if not (level := [each for each in level if type(each) in (list, dict)]):
            return value
        level = [inner for each in level for inner in (each.values() if type(each) is dict else each)]
    raise ValueError(too_deep)


def to_json(value: Any) -> str:
    try:
        return json_line(value)
    except (TypeError, ValueError, RecursionError) as error:
        raise OutputError(f"a feature cannot be saved: {error}") from error
