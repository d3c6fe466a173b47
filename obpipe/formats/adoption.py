"""Letting a file's own sentences, tokens, tags and signs stand in for ours."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from obpipe.annotations import MARKUP, Annotation
from obpipe.document import Document
from obpipe.errors import InputError, UsageError
from obpipe.formats.own_markup import fitted_to_prose
from obpipe.formats.tagsets import is_known_tag, penn_tags
from obpipe.layers import Layer
from obpipe.markup import is_classed_as, is_sentence, is_token, local_type
from obpipe.signs.scheme import TAGS, canonical_tag

_WANTED = {
    "sentences": "Sentence or <s> annotations",
    "tokens": "Token or <w> annotations",
    "pos": "Token or <w> annotations with Penn or Universal part-of-speech tags",
    "signs": "Sign, <SIGN> or <PC> annotations with tags of the sign scheme",
}
_POS_FEATURES = ("category", "xpos", "pos", "p", "c", "tag", "upos", "type", "ana")
_SIGN_FEATURES = ("class", "tag", "type")
_TOKEN = re.compile(r"\w+|\S")

ADOPTABLE = tuple(_WANTED)


def adopt(doc: Document, which: str | Iterable[str]) -> Document:
    """Copy annotations that came with the file into layers, which no stage then replaces.

    ``which`` lists, or joins with commas, any of ``ADOPTABLE``. Each is taken from the first set that has
    it, or from the set named after a colon, as in ``signs:Key``. ``pos`` brings its tokens with it.
    """
    for request in which.split(",") if isinstance(which, str) else which:
        word, colon, set_name = request.strip().partition(":")
        kind = next((each for each in _WANTED if word.lower() in (each, each.removesuffix("s"))), None)
        if kind is None:
            raise UsageError(f"cannot use a file's own {word!r}; choose from {', '.join(ADOPTABLE)}")
        doc.layers.update(own_layers(doc, kind, set_name if colon else None))
        if kind == "sentences":
            doc.layers["Sentence"] = Layer.of(doc.select("Sentence") + _missing_sentences(doc))
    return doc


def own_layers(doc: Document, kind: str, set_name: str | None) -> dict[str, Layer]:
    """The layers for one of ``ADOPTABLE``, with no sentence but those that the file marks."""
    return _layers(doc, kind, _find(doc, kind, set_name))


def _find(doc: Document, kind: str, set_name: str | None) -> list[Annotation]:
    names = sorted(doc.sets, key=lambda name: (name != "", name == MARKUP))
    for name in names if set_name is None else {set_name} & {*names}:
        if found := _of_kind(doc.sets[name].annotations, kind):
            return found
    where = "it" if set_name is None else f"the set {set_name!r}"
    raise InputError(f"{doc.name or 'the text'}: cannot use its own {kind}: {where} has no {_WANTED[kind]}")


def _of_kind(annotations: list[Annotation], kind: str) -> list[Annotation]:
    """Those of one kind, with any tag that is wanted as the feature ``tag``."""
    if kind == "sentences":
        # In XHTML, <s> strikes text out.
        spans = [each for each in annotations if local_type(each) == "span" and is_sentence(each)]
        return spans or [*filter(is_sentence, annotations)]
    if kind == "signs":
        signs = [_tagged(each, tag) for each in annotations if (tag := _sign_tag(each))]
        # Beside tags of the scheme, any other is a slip to report, except on TEI's punctuation.
        signs = [each for each in signs if each.features["tag"] in TAGS or local_type(each) != "pc"]
        known = {tag.upper() for tag in TAGS}
        return signs if any(each.features["tag"].upper() in known for each in signs) else []
    tokens = [*filter(is_token, annotations)]
    if kind == "tokens":
        return tokens
    for feature in _POS_FEATURES:
        tags = [_feature(each, feature).removeprefix("#") for each in tokens]
        # Other tag sets share a few names with these two, so a few known tags show nothing.
        if sum(map(is_known_tag, tags)) > 0.7 * sum(map(bool, tags)):
            return [_tagged(each, tag) for each, tag in zip(tokens, tags, strict=True)]
    return []


def _tagged(annotation: Annotation, tag: str) -> Annotation:
    return replace(annotation, features={**annotation.features, "tag": tag})


def _feature(annotation: Annotation, name: str) -> str:
    value = annotation.features.get(name, annotation.features.get(name.upper()))
    return value.strip() if isinstance(value, str) else ""


def _sign_tag(annotation: Annotation) -> str:
    """The tag of a sign in any vocabulary that we write, and nothing for any other annotation."""
    name = local_type(annotation).lower()
    if name in ("sign", "pc"):
        values = [_feature(annotation, feature) for feature in _SIGN_FEATURES]
    elif is_classed_as(annotation, "sign"):
        values = [_feature(annotation, "subtype"), _feature(annotation, "data-tag")]
    elif name == "named-content" and (kind := _feature(annotation, "content-type")).startswith("sign-"):
        values = [kind.removeprefix("sign-")]
    else:
        return ""
    tags = [canonical_tag(value) for value in values if value]
    return max(tags, key=lambda tag: tag in TAGS, default="")


def _layers(doc: Document, kind: str, found: list[Annotation]) -> dict[str, Layer]:
    found = _side_by_side(doc.text, fitted_to_prose(doc, found))
    if kind in ("tokens", "pos"):
        found = sorted(found + _missing_tokens(doc, found), key=lambda each: each.start)
    spans = [each.start for each in found], [each.end for each in found]
    tags = [each.features.get("tag") for each in found]
    if kind == "signs":
        return {"Sign": Layer(*spans, tag=tags)}
    if kind == "pos":
        words = [doc.text[each.start : each.end] for each in found]
        return {"Token": Layer(*spans), "Pos": Layer(*spans, tag=penn_tags(words, tags))}
    return {"Sentence" if kind == "sentences" else "Token": Layer(*spans)}


def _side_by_side(text: str, annotations: list[Annotation]) -> list[Annotation]:
    """Trimmed of white space and in order; of two that overlap, the earlier or else the longer stays."""
    kept: list[Annotation] = []
    for each in sorted(annotations, key=lambda each: (each.start, -each.end)):
        covered = text[each.start : each.end]
        start, end = each.end - len(covered.lstrip()), each.start + len(covered.rstrip())
        if start < end and (not kept or kept[-1].end <= start):
            kept.append(Annotation(each.type, start, end, each.features))
    return kept


def _missing_sentences(doc: Document) -> list[Annotation]:
    """What the file's sentences leave of those that we would find, for no stage sees prose outside one."""
    from obpipe.stages.tokeniser import Tokeniser

    ours = replace(doc, layers={name: doc.layers[name] for name in ("Block", "Opaque") if name in doc.layers})
    Tokeniser()(ours)
    given, tokens = doc.layers["Sentence"], ours.layers["Token"]
    # For a token outside them all, as many of the file's sentences have ended as have begun.
    ended = given.ends.searchsorted(tokens.starts, side="right").tolist()
    begun = given.starts.searchsorted(tokens.ends).tolist()
    missing = []
    for first, stop in tokens.starting_in(ours.layers["Sentence"]):
        outside = (row for row in range(first, stop) if ended[row] == begun[row])
        for rows in (list(run) for _, run in groupby(outside, ended.__getitem__)):
            start, end = int(tokens.starts[rows[0]]), int(tokens.ends[rows[-1]])
            if any(map(str.isalnum, doc.text[start:end])):
                missing.append(Annotation("Sentence", start, end))
    return missing


def _missing_tokens(doc: Document, tokens: list[Annotation]) -> list[Annotation]:
    """Many corpora mark words but not punctuation, and a rewrite would lose what no token holds."""
    is_bare = bytearray(len(doc.text))
    for start, end in doc.layers.get("Block", Layer([0], [len(doc.text)])).spans():
        is_bare[start:end] = b"\1" * (end - start)
    opaque = doc.select("Opaque") if "Opaque" in doc.layers else []
    for each in tokens + [each for each in opaque if each.features.get("kind") == "marker"]:
        is_bare[each.start : each.end] = bytes(each.end - each.start)
    return [
        Annotation("Token", *token.span())
        for gap in re.finditer(b"\1+", is_bare)
        for token in _TOKEN.finditer(doc.text, *gap.span())
    ]
