"""JSON Lines: one record for each source sentence, changed or not."""

import logging
from collections.abc import Iterator

from obpipe.derivation import SentenceDerivation, text_of
from obpipe.document import Document
from obpipe.records import Record, application_record, declined_record, json_line, piece_record
from obpipe.result import derivations, lineage


def write(doc: Document) -> Iterator[str]:
    if doc.derivation is None and "Sentence" not in doc.layers:
        logging.getLogger("obpipe").warning(
            "%s: has no sentences, so no records; run simplify or annotate on it first", doc.name
        )
    return (json_line(record) + "\n" for record in records(doc))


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
            record["applications"] = [application_record(each, doc.text) for each in sentence.applications]
        if sentence.declined:
            record["declined"] = [declined_record(each, doc.text) for each in sentence.declined]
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
