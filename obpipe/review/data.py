"""What the review page's script knows of a document. ``resources/review/model.js`` describes the shape."""

import numpy as np

from obpipe.decisions import SUFFIX, identity
from obpipe.derivation import Application, SentenceDerivation
from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.records import Record, application_record, declined_record, matched_texts
from obpipe.result import derivations, gaps
from obpipe.review.words import Segment, Words
from obpipe.signs.scheme import EXPLANATIONS

_TITLES = {"Sign": "Signs", "Pos": "Parts of speech", "Parse": "Phrases", "Chunk": "Chunks"}
_UNSHOWN = {"Block", "Sentence", "Token", "SpaceToken", "ParserTag", "Gap"}


def page_data(doc: Document) -> Record:
    sentences = derivations(doc)
    bounds = Layer([each.start for each in sentences], [each.end for each in sentences])
    tokens = doc.layers.get("Token", Layer())
    edges = np.column_stack((tokens.starts, tokens.ends)).ravel().tolist()
    layers = _shown_layers(doc)
    columns = [(layer.spans(), layer.column("label"), layer.starting_in(bounds)) for _, _, layer in layers]
    records = []
    for row, (sentence, (first, stop)) in enumerate(zip(sentences, tokens.starting_in(bounds), strict=True)):
        words = Words(sentence, doc.text, edges[2 * first : 2 * stop])
        labelled = [
            [(*words.under(*spans[each]), labels[each]) for each in range(*rows[row])]
            for spans, labels, rows in columns
        ]
        records.append({"parts": words.parts, "layers": labelled, **_derivation(sentence, words, doc.text)})
    return {
        "identity": identity(doc),
        "decisionsSuffix": SUFFIX,
        "explanations": EXPLANATIONS,
        "layers": [{"title": title, "kind": kind} for title, kind, _ in layers],
        "gaps": gaps(doc),
        "sentences": records,
    }


def _shown_layers(doc: Document) -> list[tuple[str, str, Layer]]:
    """The title, way of drawing and labelled spans of each layer, and of each set from another tool."""
    shown = []
    for name in sorted(doc.layers.keys() - _UNSHOWN, key=lambda name: (name != "Sign", name != "Pos", name)):
        layer = doc.layers[name]
        feature = next((each for each in ("tag", "label", "kind") if each in layer.features), "")
        labels = [str(value or name) for value in layer.column(feature)]
        kind = {"Sign": "sign", "Pos": "tag"}.get(name, "brackets")
        shown.append((_TITLES.get(name, name), kind, Layer(layer.starts, layer.ends, label=labels)))
    for name, theirs in doc.sets.items():
        kept = [each for each in theirs.annotations if each.type not in _UNSHOWN]
        kept.sort(key=lambda each: (each.start, -each.end))
        starts, ends = [each.start for each in kept], [each.end for each in kept]
        shown.append(
            (name or "Default set", "brackets", Layer(starts, ends, label=[each.type for each in kept]))
        )
    return [each for each in shown if len(each[2])]


def _derivation(sentence: SentenceDerivation, words: Words, text: str) -> Record:
    return {
        "products": [[_packed(each, words) for each in words.segments(form)] for form in sentence.forms[1:]],
        "steps": [_step(each, words, text) for each in sentence.applications],
        "declined": [{**declined_record(each, text), "input": each.input} for each in sentence.declined],
    }


def _step(application: Application, words: Words, text: str) -> Record:
    return {
        **application_record(application, text),
        "trigger": words.under(application.trigger.start, application.trigger.end),
        "input": application.input,
        "products": application.products,
        "matched": list(matched_texts(application, text).items()),
    }


def _packed(segment: Segment, words: Words) -> object:
    text, first, stop = segment
    if first == stop:
        return text
    return first if words.parts[first:stop] == [text] else segment
