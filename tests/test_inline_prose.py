"""Which parts of a marked-up file are running prose, and which of its own analyses stand in for ours."""

import pytest
from inline_support import JATS, OTHER, TEI, XHTML, covered, read

import obpipe
from obpipe import formats
from obpipe.errors import InputError, UsageError
from obpipe.pipeline import Pipeline
from obpipe.stages.tokeniser import Tokeniser

tokenise = Pipeline([Tokeniser()])


@pytest.mark.parametrize(
    ("frame", "body", "sentences"),
    [
        (TEI, "<head>Rain</head><p>It <hi>fell</hi> hard</p><p>We left</p>", "Rain|It fell hard|We left"),
        (TEI, "<p>Buy <list><item>tea</item><item>jam</item></list> today</p>", "Buy|tea|jam|today"),
        (TEI, "<lg><l>The wind rose, and</l><l>we sailed.</l></lg><p>We sang.</p>", "We sang."),
        (TEI, "<sp><speaker>Ann</speaker><p>Go.</p></sp><stage>She goes.</stage>", "Go."),
        (TEI, '<div type="bibliography"><p>Hale, A.</p></div><listBibl><bibl>B.</bibl></listBibl>', ""),
        (TEI, "<p><binaryObject>QUJD</binaryObject></p><note><p>An aside.</p></note>", ""),
        (TEI, '<div xml:lang="de"><p>Es regnet.</p><p xml:lang="en-GB">It rains.</p></div>', "It rains."),
        (TEI, "<p>It fell.<lb/>We left<lb/>Leeds.</p>", "It fell.|We leftLeeds."),
        (TEI, "<p>She said <foreign>Ça va.</foreign> We left.</p>", "She said Ça va.|We left."),
        (JATS, "<sec><label>1</label><title>Aims</title><p>We ask.</p></sec>", "Aims|We ask."),
        (JATS, "<fig><object-id>9</object-id><caption><p>A map.</p></caption></fig>", "A map."),
        (JATS, "<p>Let <disp-formula>x</disp-formula> be odd.</p>", "Let x be odd."),
        (JATS, "<ref-list><title>References</title></ref-list><code>a and b</code>", ""),
        (
            XHTML,
            "<nav>Home</nav><p>It is <s>not</s> cold.</p><pre>a</pre><script>b</script>",
            "It is not cold.",
        ),
        (XHTML, "<p>Rain<br/>It fell,<br/> and we left.</p>", "Rain|It fell, and we left."),
        (XHTML, '<ol class="list references"><li>Hale, A.</li></ol>', ""),
        (OTHER, "<x>It <y>fell</y> hard</x><x>We left</x>", "It fell hard|We left"),
        (OTHER, "<x>A <y>b</y> <y>c</y> <y>d</y></x><x><y>We</y> <y>left</y></x>", "A b c d|We left"),
        (OTHER, "<metadata><x>By Ann</x></metadata><note>Rain\n\nIt fell.</note>", "Rain|It fell."),
        (OTHER, f"<x>Rain</x>{XHTML.format('<p>It fell.</p>')}", "Rain|It fell."),
        (OTHER, "<t><S><ref>Al</ref> <split>, 9,</split> ran.</S><S1>Al ran.</S1></t>", "Al , 9, ran."),
        (OTHER, "<S>Al, 9, ran. <S1>Al ran.</S1> <S2><ref2>He</ref2> is 9.</S2></S>", "Al, 9, ran."),
        (OTHER, "<S>One. Still one.</S><S>Two.</S>", "One. Still one.|Two."),
        (TEI, '<p><s part="I">One. </s><q><s part="F">Still one.</s></q></p>', "One. Still one."),
        (TEI, "<p><s>One.</s><note><s>Aside.</s></note> <s>Two.</s></p>", "One.|Two."),
        (TEI, "<p><s>One. Two.</s> These are unmarked.</p>", "One.|Two.|These are unmarked."),
    ],
)
def test_sentences(frame: str, body: str, sentences: str) -> None:
    assert "|".join(covered(tokenise(read(frame.format(body))), "Sentence")) == sentences


@pytest.mark.parametrize(
    ("frame", "paragraph", "tokens"),
    [
        (TEI, "<hi>Re</hi>read it<note>See <hi>me</hi>.</note> now", "Reread|it|now"),
        (TEI, 'a sand-\n<lb break="no"/>bank', "a|sand-\nbank"),
        (TEI, 'a sand\n<pb break="no"/><fw>12</fw>\nbank fell', "a|sand\n12\nbank|fell"),
        (TEI, "a sand<pb/>bank", "a|sandbank"),
        (TEI, "a sand<lb/>bank", "a|sand|bank"),
        (TEI, "by <choice><abbr>Dr.</abbr> <expan>Doctor</expan></choice> Hale", "by|Dr. Doctor|Hale"),
        (TEI, "a <del>big</del> <add>small</add> dog", "a|small|dog"),
        (TEI, 'a <hi xml:lang="fr">pied à terre</hi> here', "a|pied à terre|here"),
        (TEI, "<w>We</w><w>left</w>\n<pc>.</pc>\n", "We|left|."),
        (JATS, "It grows [<xref>1</xref>, <xref>2</xref>] fast", "It|grows|fast"),
        (JATS, "It grows (<xref>Hale 2001</xref>; <xref>Reed 2003</xref>) fast", "It|grows|fast"),
        (JATS, "<xref>Figure 1</xref> is from [<xref>3</xref>]", "Figure 1|is|from|[3]"),
        (JATS, "Ten m<sup>2</sup> of land<sup>4</sup> fell", "Ten|m2|of|land|fell"),
        (
            JATS,
            "So <inline-formula><math><mi>a</mi>, <mi>b</mi></math></inline-formula> holds",
            "So|a, b|holds",
        ),
        (
            XHTML,
            'Run <code>a and b</code><a href="#n">*</a> on <a href="#m">3</a> days',
            "Run|a and b|on|3|days",
        ),
    ],
)
def test_tokens(frame: str, paragraph: str, tokens: str) -> None:
    assert "|".join(tokenise(read(frame.format(f"<p>{paragraph}</p>"))).words()) == tokens


def test_blocks_have_kinds() -> None:
    doc = read(XHTML.format("<h1>Rain</h1><p>It fell.</p><ul><li><p>Wet</p></li></ul>"))
    assert doc.layers["Block"].column("kind") == ["heading", "paragraph", "item"]


@pytest.mark.parametrize(
    ("xpath", "blocks"),
    [
        ("//div[@n=2]", ["Two."]),
        ("//tei:div[1]/tei:p", ["One."]),
        ("//teiHeader | //l", ["A header.", "A line."]),
        ("//hi", ["Two"]),
    ],
)
def test_xpath_picks_the_content(xpath: str, blocks: list[str]) -> None:
    body = '<div><p>One.</p></div><div n="2"><p><hi>Two</hi>.</p><l>A line.</l></div>'
    assert covered(read(TEI.format(body), content=xpath), "Block") == blocks


@pytest.mark.parametrize(
    ("xpath", "error", "message"),
    [
        ("//nothing", InputError, "selects no element"),
        ("//p[", UsageError, "is not valid"),
        ("//x:p", UsageError, "is not valid"),
        ("count(//p)", UsageError, "must select elements"),
        ("//p/text()", UsageError, "must select elements"),
    ],
)
def test_a_bad_xpath_is_explained(xpath: str, error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        read(OTHER.format("<p>One.</p>"), content=xpath)


def test_a_file_without_english_prose_says_so(caplog: pytest.LogCaptureFixture) -> None:
    doc = tokenise(read('<doc xml:lang="cs"><p>Prší a fouká.</p></doc>'))
    assert not doc.words()
    assert "--content" in caplog.text


@pytest.mark.parametrize(
    "sign", ['<SIGN CLASS="SSEV">, who</SIGN>', '<PC CLASS="SSCCV">, who</PC>', '<PC TYPE="SSEV">, who</PC>']
)
def test_gold_signs_are_taken_as_they_are(sign: str) -> None:
    doc = read(OTHER.format(f"<S>Ann{sign} sings, is here.</S>"))
    assert (covered(doc, "Sign"), doc.layers["Sign"].column("tag")) == ([", who"], ["SSEV"])
    assert doc.layers["Sign"].is_users


def test_tagged_words_stand_in_on_request() -> None:
    words = '<w p="PRP">You’re</w><note><w p="NN">aside</w></note> <w p="JJ">late</w>'
    doc = formats.adopt(read(OTHER.format(f"<S>{words}</S>")), "pos")
    assert (tokenise(doc).words(), doc.layers["Pos"].column("tag")) == (["You’re", "late"], ["PRP", "JJ"])


def test_prose_outside_the_files_sentences_gets_its_own() -> None:
    body = "<p>“<s>One. Two.</s>”</p><p><s>Go</s><note>No.</note> We left. It fell <s>hard</s></p><p>Oh.</p>"
    doc = tokenise(formats.adopt(read(TEI.format(body)), "sentences"))
    assert covered(doc, "Sentence") == ["One. Two.", "Go", "We left.", "It fell", "hard", "Oh."]


@pytest.mark.parametrize("frame", [TEI, JATS, XHTML, OTHER])
def test_written_sentences_and_signs_are_read_back(frame: str) -> None:
    body = "<p><i>It fell. We</i> ran<i> far,</i> and hid.</p><p>The ferry was late, and we missed it.</p>"
    first = obpipe.annotate(read(frame.format(body)), "ob1")
    written = formats.render(first, "inline")
    doc = read(written)
    for name in ("Sentence", "Sign"):
        assert doc.layers[name].spans() == first.layers[name].spans()
    assert formats.adopt(doc, "signs").layers["Sign"].column("tag") == first.layers["Sign"].column("tag")
    view = read(formats.render(obpipe.simplify(doc, "ob1"), "inline", "simplified"))
    assert covered(view, "Sentence")[-2] == "The ferry was late."
    corrected = obpipe.simplify(read(written.replace("CEV", "SPECIAL")), "ob1")
    assert "late, and we" in corrected.simplified_text


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        (XHTML.format("<p>The pump is<br/>old,<br/>we <b>s</b>ay</p>"), "Tab\n\nThe pump is old, we say"),
        ("<html><head><title>Mill</title><style>p{color:red}</style></head></html>", "Mill p{color:red}"),
        (TEI.format("<l>Up</l><l>down</l>"), "A header. Up down"),
        (TEI.format('<p>A ki<lb break="no"/>ln<note>Old</note>.</p>'), "A header.\n\nA kiln Old."),
        (OTHER.format("<p>The ferry was<br/>late, and we missed<br/>it.</p>"), "The ferry was late. "),
    ],
)
def test_words_that_only_markup_parts_stay_apart_in_text(xml: str, text: str) -> None:
    written = formats.render(obpipe.simplify(read(xml)), "text")
    assert written.startswith(text)
    assert "missedit" not in written
