"""Writing any document as inline XML."""

import json
import logging
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from obpipe import limits
from obpipe.annotations import MARKUP, Annotation, JavaValue
from obpipe.document import Document
from obpipe.errors import InputError, OutputError
from obpipe.formats.inline import syntax, tags
from obpipe.formats.inline.additions import in_vocabulary, layers_to_write
from obpipe.formats.inline.nesting import Part, nest, too_deep
from obpipe.formats.inline.vocabulary import vocabulary, vocabulary_from
from obpipe.formats.xml_parsing import parse_xml
from obpipe.formats.xml_writing import DECLARATION, FORBIDDEN, escape_attribute, escape_text
from obpipe.markup import ANALYSIS_LAYERS, ID_ATTRIBUTES, document_order, local_type

_log = logging.getLogger("obpipe")

_OUR_SET = "obpipe"
_OUR_NAMES = frozenset({syntax.ID, syntax.TYPE, syntax.FEATURES})
_IMPLIED_BY_MARKUP = ("Block", "Opaque")
# A browser that reads XHTML as HTML takes any other "<name/>" for a start tag.
_VOID_IN_HTML = frozenset(
    {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
)


@dataclass(frozen=True)
class _Tier:
    """Annotations of equal standing. ``set_name`` is ``None`` for sentences and signs that we add."""

    annotations: list[Annotation]
    set_name: str | None


def write(doc: Document) -> str:
    """The text with the file's own elements, other sets' annotations, and our sentences and signs."""
    writer = _Writer(doc)
    name = doc.name or "the text"
    try:
        xml = FORBIDDEN.sub(" ", writer.xml())
        if doc.provenance and MARKUP not in doc.sets:
            # A file that came with markup of its own goes back with no element or instruction added.
            record = json.dumps(doc.provenance).replace(">", "\\u003e")
            xml += f"<?obpipe-provenance {record}?>\n"
        # Features that were edited elsewhere can break the rules of namespaces in many small ways.
        parse_xml(xml.encode(), "as inline XML")
    except (InputError, OutputError) as error:
        raise OutputError(f"{name}: {error}") from error
    if lost := list(writer.losses()):
        _log.warning("%s: inline XML does not hold %s; --to xml keeps everything", name, "; ".join(lost))
    return xml


class _Writer:
    def __init__(self, doc: Document) -> None:
        self._doc = doc
        markup = sorted(doc.sets[MARKUP].annotations, key=document_order) if MARKUP in doc.sets else []
        root = _root(markup, len(doc.text))
        self._wrapped = root is None
        self._root = root or Annotation(syntax.WRAPPER, 0, len(doc.text))
        children = {local_type(each).lower() for each in markup}
        self._vocabulary = vocabulary_from(self._root, children) or vocabulary()
        self._tiers = [_Tier([self._root, *markup] if self._wrapped else markup, MARKUP)]
        self._tiers += [
            _Tier(_numbered(own.annotations), name) for name, own in doc.sets.items() if name != MARKUP
        ]
        self._left_out: list[str] = []
        self._add_layers(markup)
        self._chunks = [DECLARATION]
        self._root_chunk = 0
        self._stack: list[tuple[str, tags.Prefixes]] = []
        """The name of each open element, and the prefixes that are bound in it."""
        self._uses_our_names = self._wrapped

    def _add_layers(self, markup: list[Annotation]) -> None:
        names = [name for name in layers_to_write(self._doc, self._wrapped) if name not in _IMPLIED_BY_MARKUP]
        for name in self._vocabulary.templates:
            if name in names and (
                added := in_vocabulary(self._doc, name, self._vocabulary, self._root, markup)
            ):
                self._tiers.append(_Tier(added, None))
                names.remove(name)
        self._left_out = [name for name in names if name in ANALYSIS_LAYERS and self._doc.layers[name].maker]
        others = [each for name in names if name not in ANALYSIS_LAYERS for each in self._doc.select(name)]
        for each in others:
            each.features = {name: str(value) for name, value in each.features.items()}
        self._tiers.append(_Tier(_numbered(others), _OUR_SET))

    def xml(self) -> str:
        text, position = self._doc.text, 0
        for part, opens in nest([tier.annotations for tier in self._tiers], self._root):
            offset = part.start if opens else part.end
            if position < offset:
                self._chunks.append(escape_text(text[position:offset]))
                position = offset
            if opens:
                self._open(part)
            else:
                self._close(part)
        if self._uses_our_names and syntax.DECLARATION not in self._root.features:
            self._chunks[self._root_chunk] += f' {syntax.DECLARATION}="{syntax.NAMESPACE}"'
        return "".join(self._chunks)

    def _open(self, part: Part) -> None:
        prefixes = self._stack[-1][1] if self._stack else tags.PREDEFINED
        if part.tier == 0:
            if remark := tags.remark(part.annotation, before_root=not self._root_chunk):
                self._chunks.append(remark)
                self._stack.append(("", prefixes))
                return
            prefixes = tags.in_scope(part.annotation, prefixes)
        if len(self._stack) >= limits.MAX_XML_DEPTH:
            raise OutputError(too_deep(part))
        name, attributes = self._element(part, prefixes, _label(part))
        self._uses_our_names |= not _OUR_NAMES.isdisjoint(attributes)
        self._root_chunk = self._root_chunk or len(self._chunks)
        written = "".join([f' {key}="{escape_attribute(value)}"' for key, value in attributes.items()])
        self._chunks += [f"<{name}{written}", ">"]
        self._stack.append((name, prefixes))

    def _close(self, part: Part) -> None:
        name = self._stack.pop()[0]
        needs_end_tag = self._vocabulary.name == "xhtml" and name not in _VOID_IN_HTML
        if name and part.start == part.end and self._chunks[-1] == ">" and not needs_end_tag:
            self._chunks[-1] = "/>"
        elif name:
            self._chunks.append(f"</{name}>")
        if not self._stack:
            self._chunks.append("\n")

    def _element(self, part: Part, prefixes: tags.Prefixes, label: str | None) -> tuple[str, dict[str, str]]:
        annotation, set_name = part.annotation, self._tiers[part.tier].set_name
        if annotation is self._root and self._wrapped:
            features = self._doc.features
            return syntax.WRAPPER, {syntax.FEATURES: tags.as_json(features)} if features else {}
        is_guest = set_name not in (MARKUP, None)
        name, attributes = tags.spelled(annotation, tags.NO_PREFIXES if is_guest else prefixes, not is_guest)
        if label in (syntax.MEDIAL, syntax.FINAL):
            attributes = {key: value for key, value in attributes.items() if key not in ID_ATTRIBUTES}
        if set_name is None:
            return name, attributes | ({self._vocabulary.part: label} if label else {})
        if is_guest:
            attributes[syntax.SET] = set_name
        if is_guest or label:
            attributes[syntax.ID] = str(part.rank if annotation.id is None else annotation.id)
        return name, attributes | ({syntax.PART: label} if label else {})

    def losses(self) -> Iterator[str]:
        doc = self._doc
        if self._left_out:
            yield f"the layers {', '.join(self._left_out)}"
        if any(sentence.applications for sentence in doc.derivation or ()):
            yield "the derivation (--view simplified writes its result)"
        if relations := sum(len(own.relations) for own in doc.sets.values()):
            yield f"relations ({relations})"
        if empty := [repr(name) for name, own in doc.sets.items() if name and not own.annotations]:
            yield f"the empty sets {', '.join(empty)}"
        if doc.features and not self._wrapped:
            yield "document features"
        features = [doc.features, *(each.features for own in doc.sets.values() for each in own.annotations)]
        if any(
            not isinstance(k, str) or isinstance(v, JavaValue) for each in features for k, v in each.items()
        ):
            yield "the Java classes of features"
        if FORBIDDEN.search(doc.text):
            yield "characters that XML forbids (each became a space)"


def _root(markup: list[Annotation], length: int) -> Annotation | None:
    """The outermost element, if it holds the whole text."""
    for each in markup:
        if (each.start, each.end) == (0, length) and tags.is_name(
            each.type, tags.in_scope(each, tags.PREDEFINED)
        ):
            return each
    return None


def _numbered(annotations: list[Annotation]) -> list[Annotation]:
    fresh = count(max((each.id or 0 for each in annotations), default=0) + 1)
    return [replace(each, id=next(fresh)) if each.id is None else each for each in annotations]


def _label(part: Part) -> str | None:
    """Which part of a cut annotation this is."""
    is_first, is_last = part.start == part.annotation.start, part.end == part.annotation.end
    if is_first:
        return None if is_last else syntax.INITIAL
    return syntax.FINAL if is_last else syntax.MEDIAL
