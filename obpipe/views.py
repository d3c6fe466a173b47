"""The simplified view: a document whose text is the result, in which annotations follow their words."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from obpipe.annotations import MARKUP, Annotation, AnnotationSet
from obpipe.derivation import Piece, SentenceDerivation, Span
from obpipe.document import Document
from obpipe.following import Follower
from obpipe.layers import Layer
from obpipe.markup import (
    ANALYSIS_LAYERS,
    ID_ATTRIBUTES,
    PARENT,
    SOURCE_END,
    SOURCE_ID,
    SOURCE_START,
    document_order,
    is_sentence,
    is_token,
    local_type,
    stands_for_text,
)
from obpipe.result import Result

_TOKEN = re.compile(r"['’]?\w[\w'’-]*|\S")
_VISIBLE = re.compile(r"\S")
_INNER_SPACE = re.compile(r"(?<=\S)\s+(?=\S)")


def simplified(doc: Document) -> Document:
    """The result as a document. Its ``Sentence`` and ``Piece`` layers tell where each part came from."""
    # Given blocks, a result parts those that touch. Here the markup that parted them is still there.
    layers = {name: each for name, each in doc.layers.items() if name != "Block"}
    result = Result(replace(doc, layers=layers, derivation=_respaced(doc)))
    follower = Follower(doc.text, result)
    view = Document(result.text, doc.name, dict(doc.features), provenance=doc.provenance, by_line=doc.by_line)
    for name in doc.layers:
        if name not in ANALYSIS_LAYERS:
            view.layers[name] = Layer.of(
                replace(each, start=start, end=end)
                for each in doc.select(name)
                for start, end in follower.spans(each.start, each.end)
            )
    view.layers |= _provenance(result)
    ids = [each.id or 0 for own in doc.sets.values() for each in own.annotations]
    ids += [each.id for own in doc.sets.values() for each in own.relations]
    fresh = count(max([*ids, *((own.next_id or 0) - 1 for own in doc.sets.values())], default=0) + 1)
    for name, own in doc.sets.items():
        annotations = _SetFollower(doc, name, view, follower, fresh).annotations()
        next_id = own.next_id and max(own.next_id - 1, *(each.id or 0 for each in annotations), 0) + 1
        view.sets[name] = replace(own, annotations=annotations, relations=[*own.relations], next_id=next_id)
    return view


def _respaced(doc: Document) -> list[SentenceDerivation] | None:
    """A rewrite leaves one space between two words, but an element that stands between them needs both."""
    markup = doc.sets.get(MARKUP, AnnotationSet()).annotations
    positions = sorted(each.start for each in markup if stands_for_text(each))

    def respaced(piece: Piece) -> Piece:
        if bisect_right(positions, piece.start or 0) >= bisect_left(positions, piece.end or 0):
            return piece
        spaces = iter(_INNER_SPACE.findall(doc.text[piece.start : piece.end]))
        return piece._replace(text=_INNER_SPACE.sub(lambda ours: next(spaces, ours[0]), piece.text))

    if not (positions and doc.derivation):
        return doc.derivation
    return [replace(each, forms=[(*map(respaced, form),) for form in each.forms]) for each in doc.derivation]


def _provenance(result: Result) -> dict[str, Layer]:
    sentences, pieces = [], []
    for output in result.outputs:
        source = {"source_start": output.derivation.start, "source_end": output.derivation.end}
        rules = " ".join(output.rules) or None
        sentences.append(Annotation("Sentence", output.start, output.end, {**source, "rules": rules}))
        position = output.start
        for text, start, end, inflected in output.pieces:
            kind = "inserted" if start is None else "inflected" if inflected else "copied"
            features = {"kind": kind, "source_start": start, "source_end": end}
            pieces.append(Annotation("Piece", position, position + len(text), features))
            position += len(text)
    return {"Sentence": Layer.of(sentences), "Piece": Layer.of(pieces)}


class _SetFollower:
    """Carries one annotation set into the view. The first copy of an annotation keeps its ids."""

    def __init__(
        self, doc: Document, name: str, view: Document, follower: Follower, fresh: Iterator[int]
    ) -> None:
        self._doc, self._view, self._follower, self._fresh = doc, view, follower, fresh
        self._set = doc.sets[name]
        self._is_markup = name == MARKUP
        self._by_id = {each.id: each for each in self._set.annotations}
        self._copies: dict[int, list[Annotation]] = {}
        """By the identity of the original, since not every annotation has an id."""
        self._blocks = doc.layers["Block"].spans() if "Block" in doc.layers else [(0, len(doc.text))]
        opaque = doc.select("Opaque") if "Opaque" in doc.layers else []
        self._atoms = [(each.start, each.end) for each in opaque if each.features.get("kind") == "atom"]
        self._xml_ids, self._mentioned = (
            _xml_ids_and_mentions(self._set) if self._is_markup else (set(), set())
        )
        self._suffixes: dict[tuple[str, str], Iterator[int]] = defaultdict(lambda: count(2))
        self._related = {member for relation in self._set.relations for member in relation.members}

    def annotations(self) -> list[Annotation]:
        originals = self._set.annotations
        filled = [each for each in originals if each.start < each.end]
        sentence_end = -1
        for each in sorted(filled, key=lambda each: (each.start, -each.end, document_order(each))):
            is_cut = is_sentence(each) and self._is_within_a_block(each)
            # Elements must still nest, so whatever a sentence element holds is cut with it.
            sentence_end = max(sentence_end, each.end) if is_cut and self._is_markup else sentence_end
            self._follow(each, is_cut or each.end <= sentence_end)
        for each in sorted((each for each in originals if each.start == each.end), key=document_order):
            self._place(each)
        return [copy for each in originals for copy in self._copies[id(each)]] + self._inserted_tokens()

    def _follow(self, original: Annotation, by_sentence: bool) -> None:
        follow = self._follower.spans_by_sentence if by_sentence else self._follower.spans
        spans = follow(original.start, original.end)
        if not spans and self._is_referred_to(original):
            position = self._follower.places(original.start, (0, len(self._doc.text)))[0]
            spans = [(position, position)]
        self._copies[id(original)] = [self._copy(original, span, n) for n, span in enumerate(spans, 1)]

    def _place(self, original: Annotation) -> None:
        """An empty annotation appears once, unless it stands for text or is part of an atom."""
        parent_id = original.features.get(PARENT)
        parent = self._by_id.get(parent_id) if isinstance(parent_id, int) else None
        holders = self._copies.get(id(parent), [])
        within = (parent.start, parent.end) if parent and holders else (0, len(self._doc.text))
        if within[0] == within[1] and holders:
            places = [holder.start for holder in holders]
        else:
            places = self._follower.places(original.start, within)
            atom = _around(self._atoms, original.start)
            in_atom = atom and (atom[0] < original.start < atom[1] or self._lies_in(within, atom))
            in_phrase = stands_for_text(original) and self._follower.has_neighbour(original.start)
            places = places if in_atom or in_phrase else places[:1]
        copies = self._copies[id(original)] = []
        for number, position in enumerate(places, 1):
            holder = _nearest(holders, position)
            position = min(max(position, holder.start), holder.end) if holder else position
            copies.append(self._copy(original, (position, position), number))
            copies[-1].features.pop(PARENT, None)
            if holder:
                copies[-1].features[PARENT] = holder.id

    def _copy(self, original: Annotation, span: Span, number: int) -> Annotation:
        link = {SOURCE_ID: original.id, SOURCE_START: original.start, SOURCE_END: original.end}
        features = dict(original.features)
        for name, value in link.items():
            if value is not None:
                features.setdefault(name, value)
        if not self._is_markup and features.get("string") == self._doc.text[original.start : original.end]:
            features["string"] = self._view.text[span[0] : span[1]]
        if number == 1:
            return Annotation(original.type, *span, features, original.id)
        for name in ID_ATTRIBUTES if self._is_markup else ():
            if name in features:
                names = (f"{features[name]}-{suffix}" for suffix in self._suffixes[name, str(features[name])])
                features[name] = next(each for each in names if each not in self._xml_ids)
        return Annotation(original.type, *span, features, next(self._fresh))

    def _is_referred_to(self, annotation: Annotation) -> bool:
        """Such an annotation stays, with no text, when a rule drops its words."""
        features = annotation.features
        return (
            annotation.id in self._related
            or "matches" in features
            or any(str(features.get(name, "")) in self._mentioned for name in ID_ATTRIBUTES)
        )

    def _is_within_a_block(self, annotation: Annotation) -> bool:
        covered = self._doc.text[annotation.start : annotation.end]
        block = _around(self._blocks, annotation.end - len(covered.lstrip()))
        return block is not None and self._lies_in((annotation.start, annotation.end), block)

    def _lies_in(self, inner: Span, outer: Span) -> bool:
        """Whether all but the white space of one span lies in another."""
        text = self._doc.text
        return not (_VISIBLE.search(text, inner[0], outer[0]) or _VISIBLE.search(text, outer[1], inner[1]))

    def _inserted_tokens(self) -> list[Annotation]:
        """Where the set marks every word, it marks the words that rules insert too."""
        tokens = [each for each in self._set.annotations if is_token(each)]
        words = sorted(
            (each for each in tokens if local_type(each).lower() != "pc"), key=lambda each: each.start
        )
        if not words:
            return []
        word_starts = [each.start for each in words]
        mark_type = next((each.type for each in tokens if local_type(each) == "pc"), words[0].type)
        sentences, pieces = self._view.layers["Sentence"], self._view.select("Piece")
        added = []
        for sentence, (first, stop) in zip(
            self._view.select("Sentence"), self._view.layers["Piece"].starting_in(sentences), strict=True
        ):
            row = bisect_left(word_starts, sentence.features["source_start"])
            if row == len(words) or word_starts[row] >= sentence.features["source_end"]:
                continue
            for piece in (each for each in pieces[first:stop] if each.features["kind"] == "inserted"):
                for token in _TOKEN.finditer(self._view.text, piece.start, piece.end):
                    type_name = words[row].type if token[0][-1].isalnum() else mark_type
                    features = {"string": token[0]} if "string" in words[row].features else {}
                    added.append(Annotation(type_name, *token.span(), features, next(self._fresh)))
        return added


def _xml_ids_and_mentions(markup: AnnotationSet) -> tuple[set[str], set[str]]:
    """The values of id attributes, and every word of any other attribute that could point at one."""
    ids, mentioned = set(), set()
    for element in markup.annotations:
        for name, value in element.features.items():
            if name in ID_ATTRIBUTES:
                ids.add(str(value))
            elif isinstance(value, str):
                mentioned.update(re.findall(r"[\w.:-]+", value))
    return ids, mentioned & ids


def _around(spans: list[Span], position: int) -> Span | None:
    """Of spans in order that do not overlap, the last that holds or touches a position."""
    row = bisect_right(spans, position, key=lambda span: span[0]) - 1
    return spans[row] if row >= 0 and position <= spans[row][1] else None


def _nearest(annotations: list[Annotation], position: int) -> Annotation | None:
    return min(annotations, key=lambda each: max(each.start - position, position - each.end, 0), default=None)
