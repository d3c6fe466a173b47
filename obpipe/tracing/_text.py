"""Wording and escaping that the kinds of trace share."""

import re

from obpipe.records import Record

_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Replace, one for one, the characters that XML forbids or that a terminal would obey."""
    return _CONTROLS.sub("\ufffd", text)


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


def sign_of(step: Record) -> str:
    """The sign of an application or a declined split, as in ``", which" SSEV``."""
    return f'"{step["sign"]["text"]}" {step["sign"]["tag"]}'.rstrip()


def describe_declined(declined: Record) -> str:
    words = ["declined", declined["rule"] or "the whole sentence"]
    if declined["sign"]:
        words.append(f"at {sign_of(declined)}")
    if declined["confidence"] is not None:
        words.append(f"(confidence {declined['confidence']:.2f})")
    return f"{' '.join(words)}: {declined['reason']}"
