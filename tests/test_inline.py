"""Inline XML comes back as it was, and any document can be written as it."""

import codecs
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape, quoteattr

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from inline_support import JATS, OTHER, TEI, XHTML, events, inside, read

from obpipe import formats, limits
from obpipe.annotations import MARKUP, Annotation, AnnotationSet, JavaValue, Relation
from obpipe.document import Document
from obpipe.errors import InputError, OutputError
from obpipe.layers import Layer, Maker
from obpipe.pipeline import Pipeline
from obpipe.stages.tokeniser import Tokeniser

SAMPLES = sorted((Path(__file__).parent / "samples" / "inline").iterdir())
FILES = {
    **{path.name: path.read_text(encoding="utf-8") for path in SAMPLES},
    "only a root": "<a/>",
    "empty elements at edges": "<a><b/><c><d/>x<e><f/></e></c><g/><h><i/></h><j>y</j><k/></a>",
    "no text at all": "<!--1--><a><!--2--><b><c/></b><d/></a><!--3-->",
    "equal spans": "<a><b><a><b>x</b></a></b></a>",
    "around the root": "<?a b?><!--c--><!DOCTYPE r SYSTEM 'r.dtd'><!--d--><r>x<?e?></r><!--f--><?g h?>",
    "internal subset": '<!DOCTYPE r [<!ENTITY co "A ]> B"><!-- it\'s ] -->]><r>&co;</r>',
    "two prefixes": '<p:r xmlns:p="u:a" xmlns:q="u:a" q:x="1"><q:s xmlns:p="u:a" p:x="2">t</q:s></p:r>',
    "default namespace undone": '<r xmlns="u:a"><s xmlns="">t</s></r>',
    "escapes": '<r a="&#9;&#10;&#13;&quot;&lt;">&#13;&amp;amp; ]]&gt; <![CDATA[<&>]]> 🎉</r>',
}


def through(doc: Document, to: str) -> Document:
    return formats.read(formats.render(doc, to).encode(), f"copy{formats.SUFFIXES[to]}")


def summary(doc: Document) -> dict[str, dict[Any, Any]]:
    return {
        name: {each.id: (each.type, each.start, each.end, each.features) for each in own.annotations}
        for name, own in doc.sets.items()
        if own.annotations
    }


@pytest.mark.parametrize("by_way_of", ["inline", "xml", "gate", "bdoc"])
@pytest.mark.parametrize("xml", FILES.values(), ids=FILES)
def test_a_file_comes_back_the_same(xml: str, by_way_of: str) -> None:
    assert events(formats.render(through(read(xml), by_way_of), "inline")) == events(xml)


def test_text_is_the_character_data_and_elements_are_annotations() -> None:
    doc = read('<p n="1">Salt &amp; <b>re</b>read&nbsp;🎉<!--no--></p>')
    assert doc.text == "Salt & reread\xa0🎉"
    assert doc.sets[MARKUP].annotations[:2] == [
        Annotation("p", 0, 15, {"n": "1"}, 0),
        Annotation("b", 7, 9, {}, 1),
    ]


@pytest.mark.parametrize(
    "data",
    [
        '<?xml version="1.0" encoding="windows-1252"?><!DOCTYPE p\r\n[]><p>£5\r\nnow</p>'.encode("cp1252"),
        '<?xml version="1.0" encoding="UTF-16"?><!DOCTYPE p\n[]><p>£5\nnow</p>'.encode("utf-16"),
        codecs.BOM_UTF8 + b"<!DOCTYPE p\n[]>\r\n<p>&pound;5\nnow</p>\r\n",
    ],
)
def test_how_a_file_was_saved_makes_no_difference(data: bytes) -> None:
    written = formats.render(formats.read(data, "SAMPLE.XML"), "inline")
    assert written.endswith("?>\n<!DOCTYPE p\n[]>\n<p>£5\nnow</p>\n")


def test_no_dtd_or_external_entity_is_read(tmp_path: Path) -> None:
    (tmp_path / "p.dtd").write_text('<!ENTITY word "outside"><!ATTLIST p n CDATA "outside">')
    (tmp_path / "word.txt").write_text("outside")
    doctype = f'<!DOCTYPE p SYSTEM "{(tmp_path / "p.dtd").as_uri()}">'
    assert formats.render(read(f"{doctype}<p>&eacute;</p>"), "inline").endswith(f"{doctype}\n<p>é</p>\n")
    for prolog in (doctype, f'<!DOCTYPE p [<!ENTITY word SYSTEM "{(tmp_path / "word.txt").as_uri()}">]>'):
        with pytest.raises(InputError, match="never read"):
            read(f"{prolog}<p>&word;</p>")


_words = st.text("ab <&\n🎉", max_size=3).map(escape)
_leaves = _words | st.sampled_from(["<!--c-->", "<?p i?>"])
_attribute = st.just("") | st.text('a"\n\t', max_size=3).map(lambda value: f" k={quoteattr(value)}")
_content = st.recursive(
    _leaves,
    lambda inner: st.builds(
        lambda name, attribute, children: f"<{name}{attribute}>{''.join(children)}</{name}>",
        st.sampled_from(["p", "hi", "s", "w", "note", "lb", "x"]),
        _attribute,
        st.lists(inner, max_size=4),
    ),
    max_leaves=15,
)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.sampled_from([TEI, OTHER]), st.lists(_content, max_size=3))
def test_any_tree_comes_back_the_same(frame: str, content: list[str]) -> None:
    xml = frame.format("".join(content))
    assert events(formats.render(through(read(xml), "xml"), "inline")) == events(xml)


@st.composite
def _documents(draw: st.DrawFn) -> Document:
    text = draw(st.text("ab <&\r\n🎉", max_size=12))
    spans = st.lists(st.integers(0, len(text)), min_size=2, max_size=2).map(sorted)
    types = st.sampled_from(["Name", "two words", "x:y", "", "#comment"])
    names = st.sampled_from(["id", "xmlns", "a b", "x:y", "xml:id"])
    features = st.dictionaries(
        names, st.text("a\n\0", max_size=2) | st.integers() | st.lists(st.none()), max_size=2
    )
    rows = st.lists(st.tuples(types, spans, features), max_size=5)
    sets = {
        name: AnnotationSet([Annotation(t, a, b, f, 3 * n) for n, (t, (a, b), f) in enumerate(draw(rows))])
        for name in ("", "Key <1>")
    }
    return Document(text, features=draw(features), sets=sets)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(_documents())
def test_crossing_empty_and_astral_spans_survive(doc: Document) -> None:
    assert events(formats.render(doc, "inline"))
    copy = through(doc, "inline")
    assert (copy.text, copy.features, summary(copy)) == (doc.text, doc.features, summary(doc))


def test_a_crossing_span_is_written_in_linked_parts() -> None:
    spans = AnnotationSet([Annotation("A", 0, 9, id=0), Annotation("B", 4, 14, id=1)])
    written = formats.render(Document("red green blue", sets={"": spans}), "inline")
    assert written.replace(' obpipe:set=""', "").splitlines()[1] == (
        '<obpipe:document xmlns:obpipe="urn:obpipe:inline"><A obpipe:id="0">red '
        '<B obpipe:id="1" obpipe:part="I">green</B></A><B obpipe:id="1" obpipe:part="F"> blue</B>'
        "</obpipe:document>"
    )


def test_other_sets_never_cut_the_files_own_elements() -> None:
    doc = read("<p>red <b>green blue</b></p>")
    doc.sets["Key"] = AnnotationSet([Annotation("A", 0, 9, id=4)])
    assert [event[1] for event in events(formats.render(doc, "inline")) if event[0] == "start"] == [*"pAbA"]
    assert through(doc, "inline").sets["Key"].annotations == doc.sets["Key"].annotations


def analysed(doc: Document, sign: str) -> Document:
    Pipeline([Tokeniser()])(doc)
    start = doc.text.index(sign)
    doc.layers["Sign"] = Layer([start], [start + len(sign)], tag=["CEV"])
    doc.layers["Sign"].maker = Maker("sign-tagger", "{}", {}, doc.layers["Sign"].digest())
    return doc


@pytest.mark.parametrize(
    ("frame", "source", "expected"),
    [
        (
            TEI,
            "<p>I go and you stay. <q>Go. Now</q> run.</p>",
            '<p><s>I go <seg type="sign" subtype="CEV">and</seg> you stay.</s> '
            '<q><s>Go.</s> <s part="I">Now</s></q><s part="F"> run.</s></p>',
        ),
        (
            TEI,
            "<p><s><w>Go</w> <w>and</w> <w>see</w></s></p>",
            '<p><s><w>Go</w> <seg type="sign" subtype="CEV"><w>and</w></seg> <w>see</w></s></p>',
        ),
        (
            JATS,
            "<p><code> x</code> and y.</p>",
            '<p><named-content content-type="sentence"><code> x</code> '
            '<named-content content-type="sign-CEV">and</named-content> y.</named-content></p>',
        ),
        (
            XHTML,
            "<p>Go and<br/> see.</p><p></p>",
            '<p><span class="sentence">Go <span class="sign" data-tag="CEV">and</span><br/> see.</span></p>'
            "<p></p>",
        ),
        (OTHER, "Go and see.", '<S ID="1">Go <SIGN ID="1" CLASS="CEV">and</SIGN> see.</S>'),
    ],
)
def test_sentences_and_signs_are_added_once_in_the_files_vocabulary(
    frame: str, source: str, expected: str
) -> None:
    written = formats.render(analysed(read(frame.format(source)), "and"), "inline")
    assert inside(frame, written) == expected
    assert formats.render(analysed(read(written), "and"), "inline") == written


def test_plain_text_takes_the_sign_corpus_markup_and_is_read_back() -> None:
    doc = analysed(Document("Salt & vinegar < 5 pence, and we pay.\r\n\r\nGood."), ", and")
    written = formats.render(doc, "inline")
    assert '<S ID="1">Salt &amp; vinegar &lt; 5 pence<SIGN ID="1" CLASS="CEV">, and</SIGN> we' in written
    copy = read(written)
    assert (copy.text, copy.select("Sentence"), copy.select("Sign")) == (
        doc.text,
        doc.select("Sentence"),
        doc.select("Sign"),
    )
    assert formats.render(copy, "inline") == written


def test_what_is_lost_is_said(caplog: pytest.LogCaptureFixture) -> None:
    names = [
        Annotation("Name", 0, 1, {"n": JavaValue("java.lang.Short", "1")}, 0),
        Annotation("Name", 2, 3, id=1),
    ]
    sets = {"": AnnotationSet(names, [Relation("pair", (0, 1), 2)]), "Spare": AnnotationSet()}
    assert through(Pipeline([Tokeniser()])(Document("a\x0cb", sets=sets)), "inline").text == "a b"
    for loss in ("layers Token", "relations (1)", "'Spare'", "Java classes", "characters that XML forbids"):
        assert loss in caplog.text


@pytest.mark.parametrize(
    ("type_name", "features"),
    [
        ("#comment", {"text": "--><b/><!--"}),
        ("#instruction", {"target": "a", "text": "?><b/><?a"}),
        ("#doctype", {"text": "<!DOCTYPE a><b/>"}),
        ("b><b", {'x="1"': '"><b/>'}),
    ],
)
def test_features_cannot_become_markup(type_name: str, features: dict[str, str]) -> None:
    doc = read("<a>text</a>")
    doc.sets[MARKUP].annotations.append(Annotation(type_name, 0, 0, features, 1))
    names = [event[1] for event in events(formats.render(doc, "inline")) if event[0] == "start"]
    assert names == ["a", "annotation"]


def test_the_deepest_file_is_read_and_deeper_overlap_is_refused() -> None:
    depth = limits.MAX_XML_DEPTH
    xml = "<a>x" * depth + "</a>" * depth
    assert events(formats.render(read(xml), "inline")) == events(xml)
    staggered = AnnotationSet([Annotation("A", n, n + 2000) for n in range(2000)])
    with pytest.raises(OutputError, match="too deep for inline XML"):
        formats.render(Document("x" * 4000, sets={"": staggered}), "inline")


@pytest.mark.parametrize("attributes", ['obpipe:features="[1]"', 'obpipe:set="" obpipe:id="one"'])
def test_a_damaged_attribute_of_ours_is_named(attributes: str) -> None:
    with pytest.raises(InputError, match=r"sample.xml: obpipe:(features|id) "):
        read(f'<a xmlns:obpipe="urn:obpipe:inline"><b {attributes}>x</b></a>')


def test_too_many_attributes_are_refused() -> None:
    attributes = " ".join(f'a{number}=""' for number in range(limits.MAX_XML_ATTRIBUTES + 1))
    with pytest.raises(InputError, match="line 1: an element has more than the limit"):
        read(f"<a {attributes}/>")
