"""The derivation of one sentence as a ``sentence`` element, and back."""

from graphlib import CycleError, TopologicalSorter

from obpipe.derivation import Application, Declined, Form, Piece, SentenceDerivation, Span, Trigger
from obpipe.formats.standoff._markup import attributes, check_schema, content, decoded
from obpipe.formats.xml_parsing import Element, error_at, parse_xml


def write_sentence(sentence: SentenceDerivation) -> str:
    lines = [f'<sentence start="{sentence.start}" end="{sentence.end}">']
    for number, form in enumerate(sentence.forms):
        lines.append(f'  <form n="{number}">{"".join(map(_write_piece, form))}</form>')
    for application in sentence.applications:
        lines += _write_application(application)
    for each in sentence.declined:
        head = attributes(rule=each.rule, input=each.input, reason=each.reason, confidence=each.confidence)
        lines.append(f"  <declined{head}>{_write_trigger(each.trigger)}</declined>")
    return "\n".join([*lines, "</sentence>\n"])


def parse_sentence(xml: str, name: str) -> SentenceDerivation:
    """Read what ``write_sentence`` gave, when it comes without a file around it."""
    element = parse_xml(xml.encode(errors="replace"), name, "UTF-8")
    check_schema(element, name)
    if element.tag != "sentence":
        raise error_at(element, name, "this is no sentence element")
    return read_sentence(element, name)


def read_sentence(element: Element, name: str) -> SentenceDerivation:
    """Read an element that fits the schema, and check its offsets and its references to forms."""
    sentence = SentenceDerivation(*_span(element), [])
    for child in element:
        try:
            if child.tag == "form":
                sentence.forms.append(_read_form(child, sentence))
            elif child.tag == "application":
                sentence.applications.append(_read_application(child, sentence))
            elif child.tag == "declined":
                sentence.declined.append(_read_declined(child, sentence))
        except ValueError as error:
            raise error_at(child, name, f"this {child.tag} {error}") from error
    if not sentence.forms:
        raise error_at(element, name, "this sentence has no form")
    if sentence.applications and _has_cycle(sentence):
        raise error_at(element, name, "a form of this sentence is derived from itself")
    return sentence


def _write_piece(piece: Piece) -> str:
    span = "" if piece.start is None else f' start="{piece.start}" end="{piece.end}"'
    inflected = ' inflected="true"' if piece.inflected else ""
    return f"<piece{span}{inflected}>{content(piece.text)}</piece>"


def _write_application(application: Application) -> list[str]:
    head = attributes(
        rule=application.rule,
        construct=application.construct,
        input=application.input,
        products=" ".join(map(str, application.products)),
        dropped=_write_spans(application.dropped) or None,
        confidence=application.confidence,
    )
    return [
        f"  <application{head}>",
        f"    {_write_trigger(application.trigger)}",
        *[
            f"    <matched{attributes(name=part, spans=_write_spans(spans))}/>"
            for part, spans in application.matched.items()
        ],
        *[f"    <inserted>{content(word)}</inserted>" for word in application.inserted],
        "  </application>",
    ]


def _write_trigger(trigger: Trigger | None) -> str:
    return f"<trigger{attributes(**trigger._asdict())}/>" if trigger else ""


def _write_spans(spans: tuple[Span, ...]) -> str:
    return " ".join([f"{start}-{end}" for start, end in spans])


def _read_form(element: Element, sentence: SentenceDerivation) -> Form:
    if int(element.get("n")) != len(sentence.forms):
        raise ValueError(f"is numbered {element.get('n')} but stands in place {len(sentence.forms)}")
    pieces = []
    for piece in element.iterchildren("piece"):
        start, end = piece.get("start"), piece.get("end")
        if (start is None) != (end is None):
            raise ValueError("has a piece with only one of start and end")
        if start is not None:
            start, end = _inside((int(start), int(end)), sentence)
        pieces.append(Piece(decoded(piece.text), start, end, piece.get("inflected") == "true"))
    return tuple(pieces)


def _read_application(element: Element, sentence: SentenceDerivation) -> Application:
    trigger = _read_trigger(element, sentence)
    products = tuple([_form_number(number, sentence) for number in element.get("products").split()])
    if trigger is None or not products:
        raise ValueError("needs a trigger and at least one product")
    return Application(
        rule=decoded(element.get("rule")),
        construct=decoded(element.get("construct")),
        trigger=trigger,
        input=_form_number(element.get("input"), sentence),
        products=products,
        matched={
            decoded(part.get("name")): _read_spans(part.get("spans"), sentence)
            for part in element.iterchildren("matched")
        },
        dropped=_read_spans(element.get("dropped", ""), sentence),
        confidence=float(element.get("confidence")),
        inserted=tuple([decoded(word.text) for word in element.iterchildren("inserted")]),
    )


def _read_declined(element: Element, sentence: SentenceDerivation) -> Declined:
    confidence = element.get("confidence")
    return Declined(
        rule=decoded(element.get("rule")),
        trigger=_read_trigger(element, sentence),
        input=_form_number(element.get("input"), sentence),
        reason=decoded(element.get("reason")),
        confidence=None if confidence is None else float(confidence),
    )


def _read_trigger(parent: Element, sentence: SentenceDerivation) -> Trigger | None:
    for element in parent.iterchildren("trigger"):
        return Trigger(*_inside(_span(element), sentence), decoded(element.get("tag")))
    return None


def _read_spans(spans: str, sentence: SentenceDerivation) -> tuple[Span, ...]:
    pairs = (span.split("-") for span in spans.split())
    return tuple([_inside((int(start), int(end)), sentence) for start, end in pairs])


def _span(element: Element) -> Span:
    return int(element.get("start")), int(element.get("end"))


def _inside(span: Span, sentence: SentenceDerivation) -> Span:
    if not sentence.start <= span[0] <= span[1] <= sentence.end:
        raise ValueError(
            f"has the offsets {span[0]}-{span[1]}, "
            f"which are no span of its sentence, {sentence.start}-{sentence.end}"
        )
    return span


def _form_number(number: str, sentence: SentenceDerivation) -> int:
    if int(number) >= len(sentence.forms):
        raise ValueError(f"refers to form {number}, which its sentence lacks")
    return int(number)


def _has_cycle(sentence: SentenceDerivation) -> bool:
    order: TopologicalSorter[int] = TopologicalSorter()
    for application in sentence.applications:
        order.add(application.input, *application.products)
    try:
        order.prepare()
    except CycleError:
        return True
    return False
