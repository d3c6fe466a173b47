"""``obpipe validate``: check saved documents and replay their derivations."""

import argparse
import logging

from obpipe.cli.options import add_inputs, documents_from
from obpipe.document import Document
from obpipe.formats.checks import stray_sign_tags
from obpipe.replay import original_pipeline, replay

log = logging.getLogger("obpipe")


def configure(parser: argparse.ArgumentParser) -> None:
    add_inputs(parser)


def run(args: argparse.Namespace) -> int:
    """Reading a file already checks its schema, offsets and references."""
    documents = documents_from(args)
    sound = [_is_sound(doc, str(source)) for source, doc in documents.with_sources()]
    return documents.status if all(sound) else 1


def _is_sound(doc: Document, path: str) -> bool:
    if stray_sign_tags(doc):
        log.error("%s: not valid until its sign tags are of the scheme", path)
        return False
    if doc.derivation is None:
        print(f"{path}: valid")
        return True
    if doc.provenance.get("source_sha256", doc.checksum()) != doc.checksum():
        log.error("%s: the text is not the one whose checksum the provenance records", path)
        return False
    pipeline = original_pipeline(doc)
    faults = replay(doc, pipeline)
    for fault in faults:
        log.error("%s: %s", path, fault)
    if not faults:
        steps = sum(len(sentence.applications) for sentence in doc.derivation)
        how = (
            "with the rules that made them"
            if pipeline
            else "word by word, as other rules or models made them"
        )
        print(f"{path}: valid; applications replayed: {steps}, {how}")
    return not faults
