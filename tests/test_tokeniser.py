"""Blocks, sentences and tokens of text as people type it."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from obpipe import formats
from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.stages.tokeniser import Tokeniser

SENTENCES = [
    "The poem is by Edgar A. Poe and it is short. |We read it.",
    "Widget Ltd. Europe opened a depot. |See Fig. 7 for sales.",
    "He works for Widget Ltd. |The pay is poor.",
    "“The barn was sold last spring.” |Nobody objected.",
    "The form is at https://www.my-town.example.org. |Residents can also phone.",
    '"Go!" he said. |"Why?" Tom asked. |"Go!" |The door shut.',
    "Dr. Hale met Mrs. J. R. Reed in the U.S. Senate at 3 p.m. Monday.",
    "We left at 3 p.m. |Police came later.",
    "Take vitamin D. |Children need it too.",
    "So did I. |Tom did not.",
    "She said no. |Room No. 7 was free.",
    "It is caused by E. coli, e.g. The Hague strain.",
    "He paused... and went on. |Well... |The end came.",
    "He paused . . . and went on.",
    "It sold well. |iPhones did not.",
    "It rained (see p. 4. It is brief) all day. |(We left.) |They stayed.",
    "It was _very_ cold. |_He_ knew. |It was _his._ |We left.",
    "It opened in 1902.[12][13] |It shut in 1958.[citation needed]",
    "It opened in 1902. [12][13] |It shut in 1958. [14]",
    "It opened in 1902. |[12] gives a later date. |Hale et al. [3] agree.",
    "It is cold.¹ |It is 5 m². |It is “shut.”²˒³ |It is old.† |We left.",
    "It is cold.[^kiln] |It is shut.[a][iv] |It is old.* |We left.",
    "It is cold.12 |It is shut (we hear).1,3–5 |It is old.(4) |We left.7",
    "See Fig.3 Panel B, vol.2 Part I, p.12 Table 2.5 Left and approx.5 Litres.",
    "It rained.|The match was off.",
    "He said '' it is n't Ann 's . '' |'' Go '' was a hit .",
    "it rained. |we left.",
    "It makes cathepsin D. |Cathepsin D cuts proteins.",
    '"I was--" |He stopped.',
    "Mr.\xa0Hale left.\xa0|We stayed.",
]
TOKENS = [
    ("I don't, can't and cannot; Ann’s won’t.", "I do n't , ca n't and can not ; Ann ’s wo n’t ."),
    ("It cost £1,200 at 3:45 on May 3, 2021.", "It cost £ 1,200 at 3:45 on May 3 , 2021 ."),
    ("See https://a.example.org/x?y=1,2.", "See https://a.example.org/x?y=1,2 ."),
    ("Mail (ann.lee@example.org).", "Mail ( ann.lee@example.org ) ."),
    ("A well-known man--so—I hear...", "A well-known man -- so — I hear ..."),
    ("The boys' 'big' _red_ hat", "The boys ' ' big ' _ red _ hat"),
    (
        "Pre- and post-war U.S.-led R&D, 1990–95, was 3.5%.",
        "Pre- and post-war U.S.-led R&D , 1990–95 , was 3.5 % .",
    ),
    ("It is n't Ann 's '' hat '' .", "It is n't Ann 's '' hat '' ."),
    ("Tea &amp; cake", "Tea &amp; cake"),
    ("A caf&eacute; at 70&deg; north", "A caf&eacute; at 70 &deg; north"),
    ("The kiln,[3] built[4, 5] here [6].", "The kiln , built here [ 6 ] ."),
    ("The kiln,¹ of 5 m², is **cold.**", "The kiln , of 5 m² , is ** cold ."),
    ("Take one.5 mg is in file.001 now", "Take one.5 mg is in file.001 now"),
    ("Nice 🎉 cafe\u0301\u200b, O'Neill", "Nice 🎉 cafe\u0301 , O'Neill"),
    ("Boney M., and `a.B,c` too", "Boney M. , and ` a.B,c ` too"),
    ("He is in the U.S.", "He is in the U.S."),
]
BLOCKS = [
    ("", []),
    (" \n\r\n", []),
    (
        "Rivers and Lakes\n- The Aire\n- It floods, and\n  Leeds suffers.\n1. Go home.\n2) Stay",
        [
            "heading Rivers and Lakes",
            "item The Aire",
            "item It floods, and\n  Leeds suffers.",
            "item Go home.",
            "item Stay",
        ],
    ),
    ("Rivers and Lakes\nThe Aire rose.", ["heading Rivers and Lakes", "paragraph The Aire rose."]),
    ("It rained.\nWe left.", ["paragraph It rained.", "paragraph We left."]),
    ("# Rivers\nof note\n\n---\n```\nx = 1\n```\n", ["heading Rivers", "paragraph of note"]),
    ("~~~\nx = 1\n~~~\n````\n```\ny\n```\n````\n> ```\n> z\n> ```\nGo.", ["paragraph Go."]),
    ("1\n00:00:02,000 --> 00:00:04,000\nthe pump is old.", ["paragraph the pump is old."]),
    ("~~~\nx\n~~~~~~~~\n\nGo.\n\n~~~\n\nStay.\n\n~~~\n", ["paragraph Go.", "paragraph Stay."]),
    ("o\tPears\no\tPlums", ["item Pears", "item Plums"]),
    (
        "ANN: I checked the chart and called the doctor\nBOB: Good.",
        ["heading ANN: I checked the chart and called the doctor", "paragraph BOB: Good."],
    ),
    ("1.\x1fPears\x0c2.\x1fPlums", ["item Pears", "item Plums"]),
    ("A. Pears\nB. Plums", ["item Pears", "item Plums"]),
    ("A. Smith wrote it.", ["paragraph A. Smith wrote it."]),
    ("Dear Ann,\nThe kiln is cold.", ["paragraph Dear Ann,", "paragraph The kiln is cold."]),
]
PARAGRAPH = (
    "The old kiln, which Ada Reed restored for Widget Ltd. in May, still works. Mr. Hale fired it on "
    'Monday and I watched. "Is it hot?" he asked. The heat - all 900 degrees - rose until day 12. '
    "Visitors from Leeds, York and New Zealand came to see Edgar A. Poe's bust."
)


def tokenised(text: str, by_line: bool = False, **layers: Layer) -> Document:
    doc = Document(text, layers=layers, by_line=by_line)
    Tokeniser()(doc)
    return doc


def texts(doc: Document, layer: str) -> list[str]:
    return [doc.text[start:end] for start, end in doc.layers[layer].spans()]


@pytest.mark.parametrize("marked", SENTENCES)
def test_sentences(marked: str) -> None:
    assert texts(tokenised(marked.replace("|", "")), "Sentence") == [s.strip() for s in marked.split("|")]


@pytest.mark.parametrize(("text", "expected"), TOKENS)
def test_tokens(text: str, expected: str) -> None:
    assert tokenised(text).words() == expected.split()


@pytest.mark.parametrize(("text", "expected"), BLOCKS)
def test_blocks(text: str, expected: list[str]) -> None:
    doc = tokenised(text)
    kinds = doc.layers["Block"].column("kind")
    assert [f"{kind} {block}" for kind, block in zip(kinds, texts(doc, "Block"), strict=True)] == expected


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_wrapping_changes_no_sentence(line_end: str) -> None:
    expected = texts(tokenised(PARAGRAPH), "Sentence")
    for width in range(32, 120):
        doc = tokenised(line_end.join(textwrap.wrap(PARAGRAPH, width)))
        assert [" ".join(each.split()) for each in texts(doc, "Sentence")] == expected, width


def test_a_bullet_inside_a_paragraph_lies_between_sentences() -> None:
    assert texts(tokenised("Eat well. - Buy fruit."), "Sentence") == ["Eat well.", "Buy fruit."]


def test_by_line_ends_a_sentence_at_each_line_end() -> None:
    text = "The kiln is\ncold. We left"
    expected = ["The kiln is", "cold.", "We left"]
    assert texts(tokenised(text, by_line=True), "Sentence") == expected
    assert texts(tokenised(text, by_line=True, Block=Layer([0], [len(text)])), "Sentence") == expected


def test_markers_get_no_token_and_atoms_get_one() -> None:
    opaque = Layer([4, 17], [10, 19], kind=["atom", "marker"])
    doc = tokenised("Let a. B=c stand.12 We agree.", Opaque=opaque)
    assert texts(doc, "Sentence") == ["Let a. B=c stand.12", "We agree."]
    assert doc.words() == ["Let", "a. B=c", "stand", ".", "We", "agree", "."]


def test_tokens_and_blocks_fit_the_users_sentences() -> None:
    doc = tokenised("One. Two\n\nthree. Skip", Sentence=Layer([0], [16]))
    assert doc.words() == ["One", ".", "Two", "three", "."]
    assert len(doc.layers["Block"]) == 1


def test_sentences_fit_the_users_tokens() -> None:
    doc = tokenised("Go. Now it is. Yes", Token=Layer([0, 8, 11, 13, 15], [7, 10, 13, 14, 18]))
    assert texts(doc, "Sentence") == ["Go. Now it is.", "Yes"]


def test_text_outside_the_users_blocks_is_left_alone() -> None:
    assert tokenised("Skip this. Read this", Block=Layer([11], [20])).words() == ["Read", "this"]


FRAGMENTS = [
    *" \n\r.!?\"'“”()-_,:`…—🎉\xa0",
    "Mr",
    "The",
    "cat",
    "n't",
    "U.S.",
    "1",
    "A",
    "http://",
    "@",
    "''",
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=30).map("".join), st.booleans())
def test_tokens_tile_sentences_which_lie_in_blocks(text: str, by_line: bool) -> None:
    doc = tokenised(text, by_line)
    words = doc.words()
    rows = doc.layers["Token"].starting_in(doc.layers["Sentence"])
    assert ["".join(words[first:stop]) for first, stop in rows] == [
        "".join(sentence.split()) for sentence in texts(doc, "Sentence")
    ]
    assert all(first < stop for first, stop in rows)
    in_blocks = "".join("".join(texts(doc, "Block")).split())
    assert "".join(words).replace("-", "") == in_blocks.replace("-", "")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("<p>Use <code>x[1] + y</code> here.</p>", ["Use", "x[1] + y", "here", "."]),
        ("<p>Done.</p><p>12 Men came.</p>", ["Done", ".", "12", "Men", "came", "."]),
        ("<p>Done.</p><p>[2] agrees.</p>", ["Done", ".", "[", "2", "]", "agrees", "."]),
    ],
)
def test_markup_shows_what_is_no_note_mark(body: str, words: list[str]) -> None:
    doc = formats.read(f"<html>{body}</html>".encode(), "page.xhtml")
    Tokeniser()(doc)
    assert doc.words() == words
