"""Assembling pipelines, and what a rerun keeps."""

import pickle
from dataclasses import dataclass
from pathlib import Path

import pytest

import obpipe

TEXT = "The kiln, which dates from 1840, still works."


@dataclass(frozen=True)
class LongWords(obpipe.Stage):
    name = "long-words"
    requires = frozenset({"Token"})
    provides = frozenset({"Long"})
    letters: int = 5

    def __call__(self, doc):
        long = [each for each in doc.select("Token") if each.end - each.start >= self.letters]
        doc.layers["Long"] = obpipe.Layer.of(long)


def pipeline_file(tmp_path, *stages):
    path = tmp_path / "own.toml"
    path.write_text("".join(f"[[stage]]\nname = {stage}\n" for stage in stages))
    return path


def reloaded(doc, tmp_path, old="", new=""):
    path = tmp_path / "saved.xml"
    path.write_text(obpipe.render(doc, "xml").replace(old, new), encoding="utf-8")
    return obpipe.load(path)


@pytest.mark.parametrize(
    ("stages", "message"),
    [
        (['"brill-tagger"', '"tokeniser"'], "brill-tagger needs Sentence; put tokeniser before it"),
        (['"tokenizer"'], "there is no stage 'tokenizer'"),
        (['"absent.module:Stage"'], "cannot import"),
        (['"cev-rewriter"\nspeed = 3'], "has no setting 'speed'"),
        (['"cev-rewriter"\nthreshold = "high"'], "threshold must be a number"),
        (['"cev-rewriter"\nconstructs = ["lists"]'], "no construct 'lists'"),
        (['"cev-rewriter"', '"test_pipeline:LongWords"', '"ssev-rewriter"'], "next to each other"),
        (["tokeniser"], "line 2"),
    ],
)
def test_a_faulty_pipeline_is_refused_when_it_loads(tmp_path, stages, message):
    with pytest.raises(obpipe.UsageError, match=f"own.toml: .*{message}"):
        obpipe.Pipeline.load(pipeline_file(tmp_path, *stages))


def test_a_missing_layer_is_reported_before_any_stage_runs(tmp_path):
    doc = obpipe.Document(TEXT)
    with pytest.raises(obpipe.InputError, match="sign-tagger needs the layer Pos"):
        obpipe.Pipeline.load(pipeline_file(tmp_path, '"tokeniser"', '"sign-tagger"'))(doc)
    assert not doc.layers


def test_an_own_stage_is_rerun_only_when_its_settings_change(tmp_path):
    path = pipeline_file(tmp_path, '"tokeniser"', '"test_pipeline:LongWords"')
    doc = reloaded(obpipe.annotate(TEXT, path), tmp_path)
    tokens, long = doc.layers["Token"], doc.layers["Long"]
    assert obpipe.annotate(doc, path).layers["Long"] is long
    assert (len(long), len(obpipe.annotate(doc, path, letters=4).layers["Long"])) == (4, 7)
    assert doc.layers["Token"] is tokens


@pytest.mark.parametrize("pipeline", ["default", "ob1"])
def test_a_corrected_layer_is_kept_and_drives_the_rewriters(tmp_path, pipeline):
    doc = obpipe.simplify(TEXT, pipeline)
    assert len(doc.outputs()) == 2
    corrected = obpipe.simplify(reloaded(doc, tmp_path, '"SSEV"', '"SPECIAL"'), pipeline)
    assert corrected.simplified_text == TEXT
    assert corrected.select("Sign")[0].features["tag"] == "SPECIAL"


def test_a_rerun_keeps_nothing_of_another_pipeline(tmp_path):
    again = obpipe.simplify(reloaded(obpipe.simplify(TEXT), tmp_path), "ob1")
    fresh = obpipe.simplify(TEXT, "ob1")
    assert {name: each.digest() for name, each in again.layers.items()} == {
        name: each.digest() for name, each in fresh.layers.items()
    }
    assert again.derivation == fresh.derivation


def test_words_follow_a_change_to_the_tokens():
    doc = obpipe.annotate("It rained.", "ob1")
    assert doc.words() == ["It", "rained", "."]
    doc.layers["Token"].ends[1] -= 2
    assert doc.words() == ["It", "rain", "."]


@pytest.mark.parametrize("name", ["default", "ob1", "lee-don"])
def test_a_pipeline_that_has_run_can_go_to_another_process(name):
    pipeline, text = obpipe.Pipeline.load(name), "The kiln, which dates from 1840, is cold."
    expected = obpipe.render(pipeline(text), "xml")
    assert obpipe.render(pickle.loads(pickle.dumps(pipeline))(text), "xml") == expected


@pytest.mark.parametrize("one", ["Rain fell.", obpipe.Document("Rain fell.")])
def test_one_text_in_place_of_many_is_one_document(one):
    assert [doc.text for doc in obpipe.Pipeline.load("ob1").pipe(one)] == ["Rain fell."]
    assert [line.match for line in obpipe.search('"rain"', one)] == ["Rain"]


@pytest.mark.parametrize("source", [None, float("nan"), b"Rain fell.", ["Rain fell."], Path("rain.txt")])
def test_what_is_no_text_is_named(source):
    with pytest.raises(obpipe.UsageError, match=f"a str or a Document, not {type(source).__name__}"):
        obpipe.simplify(source, "ob1")


def test_a_corpus_run_needs_a_loaded_pipeline(tmp_path):
    with pytest.raises(obpipe.UsageError, match="'ob1' is no pipeline"):
        obpipe.run_corpus(tmp_path, "ob1")
