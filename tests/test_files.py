"""Files as people and tools save them: encodings, extensions, entities, limits and atomic writing."""

import gzip
import json
from contextlib import suppress
from pathlib import Path

import pytest
from derivations import kiln
from hypothesis import given, settings
from hypothesis import strategies as st

from obpipe import Document, formats, limits
from obpipe.errors import InputError, OutputError, UsageError


def gate(text, prolog=""):
    return (
        f"{prolog}<GateDocument><GateDocumentFeatures/><TextWithNodes>{text}</TextWithNodes></GateDocument>"
    )


def declaring(encoding):
    return gate("£5 for 中", f'<?xml version="1.0" encoding="{encoding}"?>\r\n')


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
READABLE = [
    ("a.txt", b"\xef\xbb\xbfOne.\r\nTwo.\r\x0c", "One.\r\nTwo.\r\x0c"),
    ("a.txt", b"<?xml Tea &amp; cake", "<?xml Tea &amp; cake"),
    ("a.txt", b"", ""),
    ("a.txt", b"One.\0", "One.\0"),
    ("README", b"<b>Plain</b>", "<b>Plain</b>"),
    ("stdin", declaring("UTF-8").encode("utf-8-sig"), "£5 for 中"),
    ("A.XML", declaring("UTF-16").encode("utf-16"), "£5 for 中"),
    ("a.xml", declaring("UTF-16").encode("utf-16-be"), "£5 for 中"),
    ("a.xml", declaring("GB18030").encode("gb18030"), "£5 for 中"),
    ("a.xml", declaring("windows-1252").encode("cp1252", "xmlcharrefreplace"), "£5 for 中"),
    ("a.xml", b"\n" + declaring("UTF-8").encode(), "£5 for 中"),
    ("a.xml", gate('<Node id="0"/>Hi &#xd83d;&#xde00;<Node id="5"/>&#55357;&#56832;').encode(), "Hi 😀😀"),
    ("a.xml", gate("&eacute;&LT;<![CDATA[&eacute;]]>").encode(), "é<&eacute;"),
    (
        "a.xml",
        gate("&copy; &me;", '<!DOCTYPE GateDocument [<!ENTITY copy "ours"><!ENTITY me "&pound;">]>').encode(),
        "ours £",
    ),
    ("a.xml", gate("x", '<!DOCTYPE GateDocument [<!ENTITY % set SYSTEM "absent.ent"> %set;]>').encode(), "x"),
    ("a.BDOCJS.gz", gzip.compress(b'{"text": "Hi"}'), "Hi"),
    ("a.bdocjson", '{"text": "Hi"}'.encode("utf-16"), "Hi"),
    ("a.bdocjs", b"{}", ""),
    ("a.json", b'{"text": "Hi", "annotation_sets": {"": {"next_annid": 1.0}}}', "Hi"),
]
UNREADABLE = [
    ("a.txt", b"One.\nCaf\xe9", "line 2: .*0xE9 at offset 8.*not valid UTF-8.*--encoding"),
    ("a.txt", b"PK\3\4\0\0", "offset 4.*binary"),
    ("a.txt.gz", gzip.compress(b"Some text.")[:-9], "gzip"),
    ("a.rtf", rb"{\rtf1\ansi It rained.\par}", "cannot read .rtf files; save it as plain text"),
    ("a.DOCX", b"PK\3\4\x8a", "cannot read .docx files"),
    ("a.html", b"<html><p>One.<br>Two.</p></html>", "HTML must be XHTML"),
    ("a.xml", b" ", "empty"),
    ("a.xml", gate("£").encode("cp1252"), "line 1: .*not valid UTF-8"),
    ("a.xml", declaring("ascii").encode(), "line 2: .*not valid ascii"),
    ("a.xml", declaring("klingon").encode(), "'klingon' is not a known text encoding"),
    ("a.xml", b"<a>" * 50_000, "depth limit of 256"),
    (
        "a.xml",
        gate("&e9;", f'<!DOCTYPE GateDocument [<!ENTITY e0 "ha">{LAUGHS}]>').encode(),
        "entities expand",
    ),
    ("a.bdocjs", b'{"text": "Hi', "line 1: invalid or truncated JSON"),
    ("a.bdocjs", b"[" * 50_000, "depth limit"),
    ("a.bdocjs", b'{"text": "", "offset_type": "x"}', '"offset_type" must be'),
    ("a.json", b'{"title": "Hi"}', "not a Bdoc document"),
]
SAVED = [(f"a{formats.SUFFIXES[to]}", formats.render(kiln(), to).encode()) for to in ("xml", "gate", "bdoc")]
SAVED.append(("a.xml", (Path(__file__).parent / "samples/gate/letter.xml").read_bytes()))


@pytest.mark.parametrize(("name", "data", "text"), READABLE, ids=range(len(READABLE)))
def test_a_file_as_it_was_saved_gives_its_text(name, data, text):
    assert formats.read(data, name).text == text


@pytest.mark.parametrize(("name", "data", "message"), UNREADABLE, ids=[row[2] for row in UNREADABLE])
def test_an_unreadable_file_gets_one_line(name, data, message):
    with pytest.raises(InputError, match=f"^{name}.*{message}.*$"):
        formats.read(data, name)


def test_options_override_what_a_file_says():
    assert formats.read(b"Caf\xe9", "a.txt", encoding="latin-1").text == "Café"
    assert formats.read(b"Notes", "a.doc", "text").text == "Notes"
    assert formats.read(gate("£").encode("cp1252"), "a.txt", "gate", "cp1252").text == "£"
    with pytest.raises(UsageError, match="cannot read 'pdf'"):
        formats.read(b"", "a.txt", "pdf")


@pytest.mark.parametrize("doctype", ['SYSTEM "{}/a.dtd"', '[<!ENTITY word SYSTEM "{}/word.txt">]'])
@pytest.mark.parametrize("body", [gate("&word;"), '<obpipe version="1"><text>&word;</text></obpipe>'])
def test_neither_a_dtd_nor_an_external_entity_is_read(doctype, body, tmp_path):
    (tmp_path / "a.dtd").write_text('<!ENTITY word "outside">')
    (tmp_path / "word.txt").write_text("outside")
    prolog = f"<!DOCTYPE {body[1:].split('>')[0].split()[0]} {doctype.format(tmp_path.as_uri())}>"
    assert formats.read((prolog + body.replace("&word;", "inside")).encode(), "a.xml").text == "inside"
    with pytest.raises(InputError, match="never read"):
        formats.read((prolog + body).encode(), "a.xml")


def test_missing_and_outsized_files_are_named(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_DOCUMENT_BYTES", 1000)
    (tmp_path / "big.txt").write_bytes(b"a" * 1001)
    (tmp_path / "big.txt.gz").write_bytes(gzip.compress(b"a" * 1001))
    for name, cause in ("none.txt", "No such file"), ("big.txt", "limit"), ("big.txt.gz", "limit"):
        with pytest.raises(InputError, match=f"{name}: .*{cause}"):
            formats.load(tmp_path / name)
    formats.save(kiln(), tmp_path / "ours.xml")
    assert formats.load(tmp_path / "ours.xml").text == kiln().text


def test_saving_goes_by_the_extension_and_repeats_its_bytes(tmp_path):
    paths = tmp_path / "new/a.bdocjs.gz", tmp_path / "b.bdocjs.gz"
    for path in paths:
        formats.save(Document("One.\r\n\ud83d"), path)
    assert paths[0].read_bytes() == paths[1].read_bytes()
    assert json.loads(gzip.decompress(paths[0].read_bytes()))["text"] == "One.\r\n\ud83d"


@pytest.mark.parametrize(("name", "to"), [("a.tei", "inline"), ("a.nxml", "inline"), ("a.htm", "html")])
def test_saving_gives_what_a_rarer_extension_says(name, to, tmp_path):
    formats.save(kiln(), tmp_path / name)
    assert (tmp_path / name).read_bytes().decode() == formats.render(kiln(), to)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (path := tmp_path / "a.txt").write_text("old")
    with pytest.raises(OutputError, match=r"a\.txt: .*lone surrogate"):
        formats.write_atomically(path, ["new", "\ud83d"])
    assert (path.read_text(), [*tmp_path.iterdir()]) == ("old", [path])


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(SAVED), st.randoms(use_true_random=True))
def test_a_damaged_file_is_refused_or_can_be_saved_again(saved, random):
    name, data = saved
    at, source = random.randrange(len(data)), random.randrange(len(data))
    damaged = data[:at] + data[source : source + random.randrange(3)] + data[at + random.randrange(3) :]
    doc = None
    with suppress(InputError):
        doc = formats.read(damaged, name)
    assert doc is None or formats.read(formats.render(doc, "xml").encode(), "b.xml").text == doc.text
