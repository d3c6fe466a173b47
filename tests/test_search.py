"""The concordance, and the stages that annotate by pattern or word list."""

import json

import pytest

import obpipe
from obpipe.annotations import AnnotationSet
from obpipe.cli import main
from obpipe.stages.gazetteer import Gazetteer
from obpipe.stages.pattern_annotator import PatternAnnotator
from obpipe.stages.tokeniser import Tokeniser

TEXT = "The old kiln, which Ada Lee restored, still works. New York sold\nten old kilns."
FERRY = "The ferry was late, and we missed the train."


def matches(pattern, doc=TEXT):
    return [line.match for line in obpipe.search(pattern, [doc])]


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ('"old" []', ["old kiln", "old kilns"]),
        ("[word=kiln*]", ["kiln", "kilns"]),
        ("[lemma=sell|restore]", ["restored", "sold"]),
        ("NNP+", ["Ada Lee", "New York"]),
        ("Sign[tag=SSEV] ... [sign=ESEV]", [", which Ada Lee restored,"]),
        ("NP-SBJ<NNP+>", ["Ada Lee", "New York"]),
        ('"works" "." "new"', []),
        ('"nothing"?', []),
    ],
)
def test_finds(pattern, expected):
    assert matches(pattern) == expected


def test_a_repeat_takes_one_word_or_more():
    assert matches("NNP+", "Then Ada Lee left Leeds for New York.") == ["Ada Lee", "Leeds", "New York"]


@pytest.mark.parametrize("pattern", ['"n\'t"', '"n’t"', '[word="N\'T"]'])
def test_either_apostrophe_finds_both(pattern):
    assert matches(pattern, "It isn't hot and it isn’t cold.") == ["n't", "n’t"]


def test_finds_other_tools_annotations():
    doc = obpipe.Document(TEXT, sets={"": AnnotationSet([obpipe.Annotation("persName", 20, 27, {"n": 1})])})
    assert matches("[type=persName n=1] VBD", doc) == ["Ada Lee restored"]


def test_nested_repeats_do_not_explode():
    assert matches('(([]*)* ([] | [] [])+)* "absent"', "word " * 300) == []


def test_the_command_gives_offsets_and_captures(tmp_path, capsys):
    (tmp_path / "a.txt").write_text(TEXT)
    assert main(["search", '"sold" amount:CD', str(tmp_path), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (TEXT[found["start"] : found["end"]], found["captures"]) == ("sold\nten", {"amount": "ten"})


def test_a_malformed_pattern_is_wrong_usage(tmp_path, capsys):
    (tmp_path / "a.txt").write_text(TEXT)
    assert main(["search", "old kiln", str(tmp_path)]) == 2
    assert 'pattern:1:1: old is not defined; to match the word, write "old"' in capsys.readouterr().err


def test_word_lists_and_patterns_add_layers(tmp_path):
    (tmp_path / "place.lst").write_bytes(b"\xef\xbb\xbfnew york \r\n\r\nYork\r\nNew\r\n")
    (tmp_path / "own.toml").write_text(
        """
        [[stage]]
        name = "tokeniser"
        [[stage]]
        name = "gazetteer"
        lists = ["place.lst"]
        [[stage]]
        name = "pattern-annotator"
        layer = "Seller"
        pattern = 'span:Lookup[majorType=place] verb:"sold"'
        features = { kind = "town" }
        """
    )
    doc = obpipe.annotate(TEXT, tmp_path / "own.toml")
    assert [TEXT[each.start : each.end] for each in doc.select("Lookup")] == ["New York"]
    assert doc.select("Seller") == [obpipe.Annotation("Seller", 51, 59, {"kind": "town", "verb": "sold"})]


@pytest.mark.parametrize(("entry", "word"), [("caf\xe9", "Cafe\u0301"), ("cafe\u0301", "Caf\xe9")])
def test_a_word_list_fits_either_spelling_of_an_accent(entry, word, tmp_path):
    (tmp_path / "place.lst").write_text(entry, encoding="utf-8")
    doc = obpipe.Pipeline([Tokeniser(), Gazetteer((tmp_path / "place.lst",))])(f"{word} shut.")
    assert doc.layers["Lookup"].spans() == [(0, len(word))]


@pytest.mark.parametrize("pattern", ['"ferry"', "NP"])
def test_a_search_leaves_its_input_unchanged(pattern):
    doc = obpipe.simplify(FERRY)
    before = obpipe.render(doc, "xml")
    assert matches(pattern, doc)
    assert obpipe.render(doc, "xml") == before


def test_the_layers_that_another_pipeline_saved_are_searched(tmp_path, capsys):
    obpipe.save(obpipe.annotate(FERRY, "ob1"), tmp_path / "saved.xml")
    assert main(["search", "Chunk", str(tmp_path)]) == 0
    assert "[The ferry was late" in capsys.readouterr().out
    assert main(["search", "Chunk", str(tmp_path), "--pipeline", "default"]) == 0
    assert not capsys.readouterr().out


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("Token[category=NN]", "no Token has the feature category; try lemma, pos,"),
        ("Sign[class=CEV]", "no Sign has the feature class; try confidence,"),
        ("NP-SUBJ", "no role SUBJ; did you mean SBJ?"),
        ("Sing", "no Sing; did you mean Sign?"),
        ("Sign[tag=cev]", "no tag cev; did you mean CEV?"),
        ("[pos=nn]", "no pos nn; did you mean NN?"),
        ('NP-SBJ VBD[word=sank] Sign[tag=CLQ] "absent"', ""),
        ("NP | Sing", ""),
    ],
)
def test_a_search_that_finds_nothing_points_at_unknown_names(pattern, message, caplog):
    matches(pattern, FERRY)
    assert message in caplog.text if message else not caplog.text


@pytest.mark.parametrize(
    ("layer", "pattern", "message"),
    [
        ("Token", '"a"', "would replace Token, which tokeniser provides"),
        ("Lookup", '"a"', "would replace Lookup, which pattern-annotator provides"),
        ("Town", "Lookup", "pattern-annotator needs Lookup; put gazetteer before it"),
    ],
)
def test_a_misplaced_pattern_annotator_is_reported(layer, pattern, message):
    with pytest.raises(obpipe.UsageError, match=message):
        obpipe.Pipeline([Tokeniser(), PatternAnnotator(layer, pattern), Gazetteer(())])
