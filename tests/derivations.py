"""Documents with derivations that are written out or drawn at random, so that no model decides a test."""

import re

from hypothesis import strategies as st

from obpipe import Document, Layer
from obpipe.derivation import Application, Declined, Piece, Trigger, unchanged

TEXT = (
    "The Old Kiln\r\n\r\n"
    "The kiln, which dates from\r\n1840, is cold and stands empty. 🎉 Nobody came and looked.\r\n\r\n"
    "- The box, containing letters, was sealed.\r\n"
)
SIMPLIFIED = (
    "The Old Kiln\r\n\r\n"
    "The kiln is cold. It stands empty. The kiln dates from 1840. 🎉 Nobody came and looked.\r\n\r\n"
    "- The box was sealed. The box contained letters.\r\n"
)
MARKUP = "</script><script>window.ran = 1</script> </style> <b>\"a\" 'b' \\N \\ &amp; {{ x }} ]]> <!--"


class Builder:
    """Adds applications to one sentence. A product lists its pieces; a string is a copy of the source."""

    def __init__(self, doc, source):
        self.text = doc.text
        start = doc.text.index(source)
        self.sentence = unchanged(doc.text, start, start + len(source))
        doc.derivation.append(self.sentence)

    def span(self, words):
        start = self.text.index(words, self.sentence.start)
        return start, start + len(words)

    def piece(self, piece):
        return Piece(re.sub(r"\s+", " ", piece), *self.span(piece)) if isinstance(piece, str) else piece

    def split(self, form, rule, sign, products, dropped=(), inserted=(), confidence=0.9, **matched):
        forms = self.sentence.forms
        forms += [tuple(map(self.piece, product)) for product in products]
        numbers = tuple(range(len(forms) - len(products), len(forms)))
        parts = {name: (self.span(words),) for name, words in matched.items()}
        trigger, gone = Trigger(*self.span(sign[0]), sign[1]), tuple(map(self.span, dropped))
        self.sentence.applications.append(
            Application(rule, "adjectival", trigger, form, numbers, parts, gone, confidence, inserted)
        )


def kiln():
    """A heading, a sentence that is split twice, one that is left whole and a list item."""
    doc, stop = Document(TEXT, "kiln.txt", derivation=[]), Piece(".")
    Builder(doc, "The Old Kiln")
    first = Builder(doc, "The kiln, which dates from\r\n1840, is cold and stands empty.")
    products = [["The kiln", " is cold and stands empty."], ["The kiln", " dates from\r\n1840", stop]]
    first.split(0, "subject-relative", (", which", "SSEV"), products, [", which"], head="The kiln")
    products = [["The kiln", " is cold", stop], [Piece("It"), " stands empty."]]
    first.split(1, "verb-phrases", ("and", "CMV1"), products, ["and"], ("it",), 0.62, left="is cold")
    whole = Builder(doc, "🎉 Nobody came and looked.")
    whole.sentence.declined.append(
        Declined("verb-phrases", Trigger(*whole.span("and"), "CMV1"), 0, "the subject is negative")
    )
    box = Builder(doc, "The box, containing letters, was sealed.")
    contained = Piece("contained", *box.span("containing"), inflected=True)
    products = [["The box", " was sealed."], ["The box", Piece(" "), contained, " letters", stop]]
    box.split(0, "participle", (",", "SSMV"), products, inserted=("contained",), confidence=0.85)
    return with_layers(doc)


def hostile():
    """Markup in every place that a user's text can reach."""
    doc = Document(f"Say {MARKUP} and \x1b[31m\x00go.", MARKUP, derivation=[])
    sentence = Builder(doc, doc.text)
    products = [[f"Say {MARKUP}", Piece(".")], ["\x1b[31m\x00go."]]
    sentence.split(0, MARKUP, ("and", MARKUP), products, ["and"], **{MARKUP: MARKUP})
    sentence.sentence.declined.append(Declined(MARKUP, None, 1, MARKUP))
    return with_layers(doc)


def with_layers(doc):
    tokens = [token.span() for token in re.finditer(r"\w+|\S", doc.text)]
    signs = sorted(
        {step.trigger for each in doc.derivation for step in each.applications + each.declined} - {None}
    )
    doc.layers["Sentence"] = _layer([(each.start, each.end) for each in doc.derivation])
    doc.layers["Token"] = _layer(tokens)
    doc.layers["Pos"] = _layer(tokens, tag=["NN"] * len(tokens))
    doc.layers["Sign"] = _layer(signs, tag=[sign.tag for sign in signs])
    doc.provenance = {
        "version": "1.2.3",
        "source_sha256": doc.checksum(),
        "pipeline": {"name": "by-example", "stages": []},
    }
    return doc


def _layer(spans, **features):
    return Layer([span[0] for span in spans], [span[1] for span in spans], **features)


_WORDS = st.text('abÉß😀<&"\\', min_size=1, max_size=4)
_SPACES = st.sampled_from([" ", "  ", "\n", "\r\n", "\u00a0", "\u2028"])


@st.composite
def documents(draw):
    """Sentences of odd words, cut again and again. Products may share words, and may be derived twice."""
    doc = Document("", "drawn.txt", derivation=[])
    for _ in range(draw(st.integers(0, 3))):
        spans = []
        for word in draw(st.lists(_WORDS, min_size=1, max_size=7)):
            doc.text += draw(_SPACES) + word
            spans.append((len(doc.text) - len(word), len(doc.text)))
        sentence = unchanged(doc.text, spans[0][0], spans[-1][1])
        _cut(draw, doc.text, sentence, {tuple(spans): 0}, tuple(spans))
        doc.derivation.append(sentence)
    doc.text += draw(st.sampled_from(["", "\n"]))
    return with_layers(doc)


def _cut(draw, text, sentence, known, words):
    if len(words) < 3 or not draw(st.integers(0, 3)):
        return
    at = draw(st.integers(1, len(words) - 2))
    halves = [words[:at], words[: draw(st.integers(0, at))] + words[at + 1 :]]
    new = [half for half in halves if half not in known]
    for half in new:
        known[half] = len(sentence.forms)
        pieces = [each for span in half for each in (Piece(" "), Piece(text[slice(*span)], *span))]
        sentence.forms.append((*pieces[1:], Piece(" too.")))
    products, trigger = tuple(known[half] for half in halves), Trigger(*words[at], "CEV")
    sentence.applications.append(
        Application("cut", "coordination", trigger, known[words], products, {}, (words[at],), 0.5, ("too",))
    )
    for half in new:
        _cut(draw, text, sentence, known, half)
