"""Reading inline XML."""

import logging
import re
from contextlib import suppress

import numpy as np

from obpipe.annotations import MARKUP, AnnotationSet
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.formats.adoption import own_layers
from obpipe.formats.inline import syntax
from obpipe.formats.inline.content import picked
from obpipe.formats.inline.nodes import Markup
from obpipe.formats.inline.prose import prose_layers
from obpipe.formats.inline.restoring import restore
from obpipe.formats.inline.vocabulary import vocabulary, vocabulary_from
from obpipe.formats.xml_parsing import as_utf8, parse_xml
from obpipe.layers import Layer
from obpipe.markup import is_classed_as

_TWO_WORDS = re.compile(r"\w\s+\w")
_log = logging.getLogger("obpipe")


def read(data: bytes, name: str, encoding: str | None = None, content: str | None = None) -> Document:
    """The character data as the text, and the nodes as annotations. ``content`` is an XPath."""
    root = parse_xml(data, name, encoding)
    markup = Markup(root, as_utf8(data, name, encoding).decode(errors="replace"), name)
    doc = Document(markup.text, name, sets={MARKUP: AnnotationSet(markup.annotations)})
    top = markup.elements[0]
    ours = top.annotation.features.get(syntax.DECLARATION) == syntax.NAMESPACE
    # In a wrapped text the layout, not the markup, shows where paragraphs end.
    wrapped = ours and top.annotation.type == syntax.WRAPPER
    if content:
        flags = picked(root, content, name)
        doc.layers = prose_layers(markup, {n for n, flag in zip(markup.elements, flags, strict=True) if flag})
    elif not wrapped or any(node.name == "s1" for node in markup.elements):
        doc.layers = prose_layers(markup)
    if ours:
        restore(doc, top.annotation)
    known = vocabulary_from(top.annotation, {child.name for child in top.children}) or vocabulary()
    # In XHTML, <s> strikes text out.
    has_sentences = known.name != "xhtml" or any(is_classed_as(a, "sentence") for a in markup.annotations)
    _adopt_own_analysis(doc, ("sentences", "signs") if has_sentences else ("signs",))
    if "Block" in doc.layers and not doc.layers["Block"] and doc.text.strip():
        _log.warning("%s: no English running prose was found; --content picks it by XPath", name)
    return doc


def _adopt_own_analysis(doc: Document, kinds: tuple[str, ...]) -> None:
    """Sentences that leave no prose out, and signs in our scheme, stand in for ours without being asked."""
    for kind in kinds:
        with suppress(InputError):
            doc.layers |= own_layers(doc, kind, MARKUP)
    if "Sentence" in doc.layers and _leaves_prose_out(doc):
        del doc.layers["Sentence"]


def _leaves_prose_out(doc: Document) -> bool:
    layers = doc.layers
    bare = np.zeros(len(doc.text) + 1, dtype=np.int8)
    blocks = layers.get("Block", Layer([0], [len(doc.text)], kind=["paragraph"]))
    for (start, end), kind in zip(blocks.spans(), blocks.column("kind"), strict=True):
        # Headings are often left outside the sentence elements, and give the rules nothing to split.
        bare[start:end] = kind != "heading"
    for name in {"Sentence", "Opaque"} & layers.keys():
        for start, end in layers[name].spans():
            bare[start:end] = 0
    edges = np.flatnonzero(np.diff(bare, prepend=0)).tolist()
    gaps = (doc.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    return any(_TWO_WORDS.search(gap) for gap in gaps)
