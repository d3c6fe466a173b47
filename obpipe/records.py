"""The parts of a derivation as plain JSON values, the same in every export."""

import json
from collections.abc import Iterable
from typing import Any

from obpipe.derivation import Application, Declined, Piece, Span, Trigger

Record = dict[str, Any]

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def json_line(value: object) -> str:
    """JSON without the raw characters that it allows but that many readers take for line ends."""
    return _encode(value).replace("\x85", "\\u0085").replace("\u2028", "\\u2028").replace("\u2029", "\\u2029")


def piece_record(piece: Piece) -> Record:
    if piece.start is None:
        return {"text": piece.text}
    copied = {"text": piece.text, "start": piece.start, "end": piece.end}
    return {**copied, "inflected": True} if piece.inflected else copied


def application_record(application: Application, text: str) -> Record:
    return {
        "rule": application.rule,
        "construct": application.construct,
        "sign": _sign(application.trigger, text),
        "confidence": application.confidence,
    }


def declined_record(declined: Declined, text: str) -> Record:
    return {
        "rule": declined.rule,
        "sign": declined.trigger and _sign(declined.trigger, text),
        "reason": declined.reason,
        "confidence": declined.confidence,
    }


def matched_texts(application: Application, text: str) -> dict[str, str]:
    """What each named part of the pattern matched. The part ``_`` only repeats what was dropped."""
    return {name: quoted(spans, text) for name, spans in application.matched.items() if spans and name != "_"}


def quoted(spans: Iterable[Span], text: str) -> str:
    """The source text under some spans on one line, with an ellipsis for each stretch between them."""
    return " … ".join(" ".join(text[start:end].split()) for start, end in spans)


def _sign(trigger: Trigger, text: str) -> Record:
    start, end, tag = trigger
    return {"text": text[start:end], "start": start, "end": end, "tag": tag}
