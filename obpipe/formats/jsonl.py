"""JSON Lines: one record for each source sentence, changed or not."""

import json
import logging
from collections.abc import Iterator
from typing import Any

from obpipe.derivation import Application, Declined, Piece, SentenceDerivation, Trigger, text_of
from obpipe.document import Document
from obpipe.result import derivations, lineage

Record = dict[str, Any]

_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def write(doc: Document) -> str:
    if doc.derivation is None and "Sentence" not in doc.layers:
        logging.getLogger("obpipe").warning(
            "%s: has no sentences, so no records; run simplify or annotate on it first", doc.name
        )
    lines = "".join([_encode(record) + "\n" for record in records(doc)])
    # JSON allows these raw, but many readers take them for line ends.
    for mark in "\x85\u2028\u2029":
        lines = lines.replace(mark, f"\\u{ord(mark):04x}")
    return lines


def records(doc: Document) -> Iterator[Record]:
    """The records of a document. The first also holds the provenance of them all."""
    signs = _signs(doc)
    next_sign = 0
    for number, sentence in enumerate(derivations(doc)):
        first_sign = next_sign
        while next_sign < len(signs) and signs[next_sign]["start"] < sentence.end:
            next_sign += 1
        record: Record = {
            "doc": doc.name,
            "start": sentence.start,
            "end": sentence.end,
            "source": doc.text[sentence.start : sentence.end],
            "signs": [sign for sign in signs[first_sign:next_sign] if sign["start"] >= sentence.start],
            "outputs": [_output(sentence, form) for form in sentence.outputs()],
        }
        if sentence.applications:
            record["applications"] = [_application(each) for each in sentence.applications]
        if sentence.declined:
            record["declined"] = [_declined(each) for each in sentence.declined]
        if number == 0 and doc.provenance:
            record["provenance"] = doc.provenance
        yield record


def _signs(doc: Document) -> list[Record]:
    if "Sign" not in doc.layers:
        return []
    layer = doc.layers["Sign"]
    return [
        {"start": start, "end": end, "tag": tag}
        for (start, end), tag in zip(layer.spans(), layer.column("tag"), strict=True)
    ]


def _output(sentence: SentenceDerivation, form: int) -> Record:
    pieces, behind = sentence.forms[form], lineage(sentence, form)
    output = {
        "text": text_of(pieces),
        "rules": [sentence.applications[number].rule for number in behind],
        "pieces": [piece_record(piece) for piece in pieces],
    }
    return {**output, "applications": behind} if behind else output


def piece_record(piece: Piece) -> Record:
    if piece.start is None:
        return {"text": piece.text}
    copied = {"text": piece.text, "start": piece.start, "end": piece.end}
    return {**copied, "inflected": True} if piece.inflected else copied


def _application(application: Application) -> Record:
    return {
        "rule": application.rule,
        "construct": application.construct,
        "sign": _sign(application.trigger),
        "confidence": application.confidence,
    }


def _declined(declined: Declined) -> Record:
    return {"rule": declined.rule, "sign": _sign(declined.trigger), "reason": declined.reason}


def _sign(trigger: Trigger | None) -> Record | None:
    return None if trigger is None else trigger._asdict()
