"""In the simplified view, annotations follow their words."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from inline_support import JATS, TEI, covered, derived, events, inside, read, rewrite

from obpipe import formats
from obpipe.annotations import MARKUP, Annotation, AnnotationSet, Relation
from obpipe.derivation import Piece
from obpipe.document import Document
from obpipe.layers import Layer
from obpipe.markup import SOURCE_ID
from obpipe.pipeline import Pipeline
from obpipe.views import simplified

KILN = ("The kiln, which is old, fell.", "{The kiln}{ fell.}", "{The kiln}{ is old}.")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "<p>The <hi>kiln</hi>, which is old, fell.</p>",
            "<p>The <hi>kiln</hi> fell. The <hi>kiln</hi> is old.</p>",
        ),
        (
            "<p>The kiln, which <hi>is old, fell</hi>.</p>",
            "<p>The kiln <hi>fell</hi>. The kiln <hi>is old</hi>.</p>",
        ),
        (
            "<p><hi>The <b>k</b>iln, which is old, fell.</hi></p>",
            "<p><hi>The <b>k</b>iln fell. The <b>k</b>iln is old.</hi></p>",
        ),
        (
            "<p><q>Oh. The kiln, which is old,</q> fell.</p>",
            "<p><q>Oh. The kiln</q> fell. <q>The kiln is old</q>.</p>",
        ),
        (
            '<p><s xml:id="a"><hi>The kiln, which is old, fell.</hi>\n</s><s xml:id="a-2">Oh.</s></p>',
            '<p><s xml:id="a"><hi>The kiln fell.</hi></s> <s xml:id="a-3"><hi>The kiln is old.</hi>\n</s>'
            '<s xml:id="a-2">Oh.</s></p>',
        ),
        (
            "<p><pb/>The <lb/>kiln<!--c-->, wh<anchor/>ich is old, fell.<ptr/></p>",
            "<p><pb/>The <lb/>kiln<!--c--><anchor/> fell. The kiln is old.<ptr/></p>",
        ),
        (
            "<p>The kiln, which <hi><pb/>is old<x><y/></x></hi>, fell.</p>",
            "<p>The kiln fell. The kiln <hi><pb/>is old<x><y/></x></hi>.</p>",
        ),
        (
            "<p>The <formula><x/>ki<y/>ln</formula>, which is old, fell.</p>",
            "<p>The <formula><x/>ki<y/>ln</formula> fell. The <formula><x/>ki<y/>ln</formula> is old.</p>",
        ),
        (
            '<p>The kiln<c>,</c> <seg xml:id="w">which</seg> is old, fell.</p><ptr target="#w"/>',
            '<p>The kiln<seg xml:id="w"/> fell. The kiln is old.</p><ptr target="#w"/>',
        ),
        (
            "<s><w>The</w> <w>kiln</w><pc>,</pc> <w>which</w> <w>is</w> <w>old</w><pc>,</pc> "
            "<w>fell</w><pc>.</pc></s>",
            "<s><w>The</w> <w>kiln</w> <w>fell</w><pc>.</pc></s> "
            "<s><w>The</w> <w>kiln</w> <w>is</w> <w>old</w><pc>.</pc></s>",
        ),
    ],
)
def test_markup_stays_in_place(source: str, expected: str) -> None:
    doc = rewrite(read(TEI.format(source)), *KILN)
    assert inside(TEI, formats.render(doc, "inline", "simplified")) == expected


def test_a_note_keeps_its_structure_and_inserted_words_stay_unmarked() -> None:
    note = '<fn id="n"><p>See</p> <hr/> <p>me</p></fn>'
    doc = read(JATS.format(f"<p><italic>Tom{note}, 42</italic>, left.</p>"))
    rewrite(doc, "TomSee  me, 42, left.", "{TomSee  me}{ left.}", "{Tom} is{ 42}.")
    assert inside(JATS, formats.render(doc, "inline", "simplified")) == (
        f"<p><italic>Tom{note}</italic> left. <italic>Tom</italic> is <italic>42</italic>.</p>"
    )


def test_entities_are_copied_with_a_link_back_and_relations_stay_sound() -> None:
    spans = [Annotation("Thing", 4, 8, {"id": "Q1"}, 7), Annotation("Pronoun", 10, 15, id=8)]
    own = AnnotationSet([*spans, Annotation("Comma", 8, 9, id=2)], [Relation("same", (7, 8), 9)], next_id=10)
    view = simplified(rewrite(Document(KILN[0], sets={"": own}), *KILN))
    link = {"id": "Q1", "#source_id": 7, "#source_start": 4, "#source_end": 8}
    assert view.text == "The kiln fell. The kiln is old."
    assert view.sets[""].annotations == [
        Annotation("Thing", 4, 8, link, 7),
        Annotation("Thing", 19, 23, link, 10),
        Annotation("Pronoun", 8, 8, {"#source_id": 8, "#source_start": 10, "#source_end": 15}, 8),
    ]
    assert (view.sets[""].relations, view.sets[""].next_id) == (own.relations, 11)


def test_neighbouring_copies_stay_apart_and_token_strings_stay_true() -> None:
    own = AnnotationSet([Annotation("Token", 6, 10, {"string": "owls"}, 0)])
    doc = rewrite(
        Document("I saw owls, who hunt", sets={"": own}),
        "I saw owls, who hunt",
        "{I saw owls}",
        "{Owls}{ hunt}",
    )
    assert [each.features["string"] for each in simplified(doc).sets[""].annotations] == ["owls", "Owls"]


def test_an_inflected_word_keeps_its_annotation() -> None:
    doc = Document("Al, holding it, ran.", layers={"Verb": Layer([4], [11])})
    outputs = [[Piece("Al", 0, 2), Piece(" "), Piece("held", 4, 11, inflected=True), Piece(" it", 11, 14)]]
    doc.derivation = [derived(0, 20, doc.text, outputs)]
    assert covered(simplified(doc), "Verb") == ["held"]


def test_provenance_is_annotation() -> None:
    view = simplified(rewrite(Document(f"Oh. {KILN[0]}"), *KILN))
    assert covered(view, "Sentence") == ["The kiln fell.", "The kiln is old."]
    assert view.select("Sentence")[1].features == {"source_start": 4, "source_end": 33, "rules": "a-rule"}
    assert covered(view, "Piece", "inserted") == ["."]
    assert view.select("Piece")[1].features == {"kind": "copied", "source_start": 27, "source_end": 33}


@pytest.mark.parametrize("by_way_of", ["xml", "gate", "bdoc"])
def test_a_saved_view_gives_the_same_inline_file(by_way_of: str) -> None:
    doc = rewrite(read(TEI.format("<p><s><x><y>The<z/></y></x> kiln, which is old, fell.</s></p>")), *KILN)
    saved = formats.render(doc, by_way_of, "simplified").encode()
    written = formats.render(formats.read(saved, f"view{formats.SUFFIXES[by_way_of]}"), "inline")
    assert written == formats.render(doc, "inline", "simplified")


@pytest.mark.parametrize("path", sorted((Path(__file__).parent / "samples" / "inline").iterdir()), ids=str)
def test_without_rewrites_the_view_is_the_file(path: Path) -> None:
    assert events(formats.render(formats.load(path), "inline", "simplified")) == events(path.read_bytes())


_phrases = st.recursive(
    st.sampled_from(["@ ", "@", "<ptr/>", "<!--c-->"]),
    lambda inner: st.builds(
        lambda name, children: f'<{name} xml:id="@">{"".join(children)}</{name}>',
        st.sampled_from(["hi", "q", "s"]),
        st.lists(inner, max_size=4),
    ),
    max_leaves=12,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(_phrases, min_size=1, max_size=4), st.data())
def test_any_rewrite_keeps_each_word_in_its_elements(phrases: list[str], data: st.DataObject) -> None:
    letters = iter(map(chr, range(0x4E00, 0x5000)))
    doc = read(re.sub("@", lambda _: next(letters), TEI.format(f"<p>@ {''.join(phrases)} @</p>")))
    words = [Piece(m[0], *m.span()) for m in re.finditer(r"[^\0-\x7f]", doc.text)]
    rows = st.lists(st.integers(0, len(words) - 1), min_size=2, max_size=2).map(sorted)
    first, last = data.draw(rows)
    chosen = st.lists(st.sampled_from([*words[first : last + 1], Piece("is")]), min_size=1, max_size=5)
    outputs = data.draw(st.lists(chosen, min_size=1, max_size=3))
    spaced = [[each for piece in output for each in (Piece(" "), piece)][1:] for output in outputs]
    doc.derivation = [derived(words[first].start or 0, words[last].end or 0, doc.text, spaced)]

    view = simplified(doc)
    written = formats.render(view, "inline")
    before, after = _ancestors(formats.render(doc, "inline")), _ancestors(written)
    assert after <= before
    assert "obpipe:" not in written
    ids = re.findall('xml:id="(.*?)"', written)
    assert len(ids) == len(set(ids))
    empties = [each.id for each in doc.sets[MARKUP].annotations if each.start == each.end]
    sources = [each.features[SOURCE_ID] for each in view.sets[MARKUP].annotations]
    assert all(sources.count(number) == 1 for number in empties)


def _ancestors(xml: str) -> set[tuple[str, ...]]:
    """Each generated word with the elements around it, copies counting as their originals."""
    found, stack = set(), []
    for kind, value, *rest in events(xml):
        if kind == "start":
            stack.append(rest[0].get("xml:id", value).partition("-")[0])
        elif kind == "end":
            stack.pop()
        elif kind == "text":
            found |= {(*stack, letter) for letter in value if not letter.isascii()}
    return found


def test_gold_signs_drive_a_pipeline_and_the_corpus_comes_back_simplified() -> None:
    doc = Pipeline.load("ob1")(formats.load(Path(__file__).parent / "samples" / "inline" / "signs.xml"))
    written = formats.render(doc, "inline", "simplified")
    assert '<S ID="1">Ann sells honey.</S> <S ID="1-2">Ann keeps bees.</S>' in written


@pytest.mark.parametrize(
    "phrase",
    ['The <g ref="#k"/>iln', "The ki<g/>n", "The <gap/> kiln", "The <hi>old <img/> <img/> kiln</hi>"],
)
def test_an_element_that_stands_for_text_is_copied_with_its_phrase(phrase: str) -> None:
    doc = read(TEI.format(f"<p>{phrase}, which is old, fell.</p>"))
    start, comma, end = doc.text.index("The"), doc.text.index(","), len(doc.text)
    head = Piece(" ".join(doc.text[start:comma].split()), start, comma)
    outputs = [[head, Piece(" fell.", end - 6, end)], [head, Piece(" is old", end - 14, end - 7), Piece(".")]]
    doc.derivation = [derived(start, end, doc.text, outputs)]
    written = formats.render(doc, "inline", "simplified")
    assert inside(TEI, written) == f"<p>{phrase} fell. {phrase} is old.</p>"
