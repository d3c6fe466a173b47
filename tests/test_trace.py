"""The derivation graph, and each way in which ``obpipe trace`` shows it."""

import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import networkx as nx
import pytest
from derivations import MARKUP, documents, hostile, kiln
from hypothesis import given, settings
from lxml import etree
from prov.model import ProvActivity, ProvAgent, ProvDerivation, ProvDocument, ProvEntity

import obpipe
from obpipe.cli import main
from obpipe.tracing import FORMATS, trace

quickly = settings(max_examples=60, derandomize=True, deadline=None)
needs_graphviz = pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")

TREE = """\
kiln.txt, sentence 2 [16-75]
The kiln, which dates from 1840, is cold and stands empty.
└─ subject-relative at ", which" SSEV, confidence 0.90
   │    head       The kiln
   │    (dropped)  ", which"
   ├─ The kiln is cold and stands empty.
   │  └─ verb-phrases at "and" CMV1, confidence 0.62
   │     │    left        is cold
   │     │    (dropped)   "and"
   │     │    (inserted)  "it"
   │     ├─ (1) The kiln is cold.
   │     └─ (2) It stands empty.
   └─ (3) The kiln dates from 1840.

kiln.txt, sentence 3 [76-101], unchanged
🎉 Nobody came and looked.
└─ declined verb-phrases at "and" CMV1: the subject is negative

"""


@pytest.fixture
def traced(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    obpipe.save(kiln(), "kiln.xml")

    def run(*arguments):
        assert main(["trace", *arguments]) == 0
        return capsys.readouterr().out

    return run


def of_kind(graph, kind):
    return [node for node, found in graph.nodes(data="kind") if found == kind]


def test_tree(traced):
    assert traced("kiln.xml", "--sentence", "2", "--sentence", "3") == TREE


@pytest.mark.parametrize(
    ("options", "numbers"),
    [
        ([], [1, 2, 3, 4]),
        (["--changed"], [2, 4]),
        (["--rule", "verb-phrases"], [2, 3]),
        (["--rule", "verb-phrases", "--changed"], [2]),
        (["--words", "FROM 1840"], [2]),
        (["--words", "contained"], [4]),
    ],
)
def test_filters(traced, options, numbers):
    nodes = json.loads(traced("kiln.xml", "--to", "json", *options))["nodes"]
    assert [node["sentence"] for node in nodes if node["kind"] == "source"] == numbers


def test_a_sentence_beyond_the_last_is_reported(traced, capsys):
    assert main(["trace", "kiln.xml", "--sentence", "5"]) == 1
    assert "no sentence 5; the last is 4" in capsys.readouterr().err


def test_json_is_node_link_data(traced):
    graph = nx.node_link_graph(json.loads(traced("kiln.xml", "--to", "json")), edges="edges")
    assert nx.utils.graphs_equal(graph, kiln().graph())
    assert graph.graph["documents"] == [{"name": "kiln.txt", **kiln().provenance}]
    assert [graph.nodes[node]["kind"] for node in ("s1", *graph["s1"])] == ["source", "output"]
    assert nx.shortest_path(graph, "s2", "s2.f4") == ["s2", "s2.a0", "s2.f1", "s2.a1", "s2.f4"]
    step = graph.nodes["s2.a0"]
    assert (step["rule"], step["sign"]["tag"], step["matched"]) == (
        "subject-relative",
        "SSEV",
        {"head": "The kiln"},
    )


def test_several_documents_make_one_graph(traced):
    obpipe.save(hostile(), "other.xml")
    graph = nx.node_link_graph(json.loads(traced(".", "--to", "json")), edges="edges")
    assert of_kind(graph, "source") == ["d1.s1", "d1.s2", "d1.s3", "d1.s4", "d2.s1"]
    assert graph.graph["documents"][graph.nodes["d2.s1"]["document"]]["name"] == MARKUP


def test_statistics_over_a_corpus(traced):
    obpipe.save(kiln(), "again.xml")
    counts = json.loads(traced(".", "--stats", "--to", "json"))
    assert (counts["documents"], counts["sentences"], counts["changed"], counts["outputs"]) == (2, 8, 4, 14)
    assert counts["rules"]["verb-phrases"] == {
        "fired": 2,
        "mean_confidence": 0.62,
        "declined": 2,
        "reasons": {"the subject is negative": 2},
    }
    assert "verb-phrases 2 0.62 2 the subject is negative (2)" in " ".join(traced(".", "--stats").split())


def test_output_never_replaces_an_input(traced):
    traced("kiln.xml", "--to", "dot", "-o", "kiln.dot")
    assert Path("kiln.dot").read_text(encoding="utf-8") == trace(kiln(), "dot")
    assert main(["trace", "kiln.xml", "-o", "kiln.xml"]) == 2
    assert obpipe.load("kiln.xml").text == kiln().text


def test_tree_holds_nothing_that_a_terminal_would_obey():
    assert "\x1b" not in trace(hostile())


@needs_graphviz
def test_graphviz_draws_markup_as_text():
    svg = subprocess.run(
        ["dot", "-Tsvg"], input=trace(hostile(), "dot").encode(), capture_output=True, check=True
    )
    drawing = etree.fromstring(svg.stdout)
    assert f"Say {MARKUP}." in " ".join(line.text for line in drawing.iter("{*}text"))
    assert len(drawing.findall(".//{*}g[@class='edge']")) == 3


@needs_graphviz
def test_graphviz_reads_a_long_sentence_and_a_long_provenance():
    doc = obpipe.simplify("rain " * 4000 + "fell.", "ob1")
    doc.provenance["note"] = "x" * 20_000
    read = subprocess.run(
        ["dot", "-Tplain"], input=trace(doc, "dot").encode(), capture_output=True, check=True
    )
    assert b"edge s1 " in read.stdout


def test_networkx_reads_graphml_with_markup_as_text():
    doc = hostile()
    graph = nx.read_graphml(io.BytesIO(trace(doc, "graphml").encode()))
    assert set(graph.edges) == set(doc.graph().edges)
    assert (graph.nodes["s1.f1"]["text"], graph.nodes["s1.a0"]["rule"]) == (f"Say {MARKUP}.", MARKUP)
    assert json.loads(graph.graph["documents"])[0]["source_sha256"] == doc.checksum()


def test_prov_library_reads_prov_json():
    read = ProvDocument.deserialize(content=trace([kiln(), hostile()], "prov"), format="json")
    values = {value for entity in read.get_records(ProvEntity) for value in entity.value}
    assert {"It stands empty.", f"Say {MARKUP}."} <= values
    assert [len(list(read.get_records(kind))) for kind in (ProvActivity, ProvDerivation, ProvAgent)] == [
        4,
        10,
        2,
    ]


@pytest.mark.parametrize("to", FORMATS)
def test_an_empty_document_can_be_traced(to):
    assert "s1" not in trace(obpipe.Document("", derivation=[]), to)


@quickly
@given(documents())
def test_graph_has_no_cycle_and_every_output_reaches_its_source(doc):
    graph = doc.graph()
    assert nx.is_directed_acyclic_graph(graph)
    outputs = of_kind(graph, "output")
    assert [graph.nodes[node]["text"] for node in outputs] == [output.text for output in doc.outputs()]
    for node in outputs:
        assert nx.ancestors(graph, node) & {*of_kind(graph, "source")} == {
            f"s{graph.nodes[node]['sentence']}"
        }


@quickly
@given(documents())
def test_saving_and_loading_keeps_the_graph(doc):
    loaded = obpipe.formats.read(obpipe.render(doc, "xml").encode(), "saved.xml")
    assert nx.utils.graphs_equal(loaded.graph(), doc.graph())


def test_text_on_standard_input_is_simplified_first(traced, monkeypatch):
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO(b"The kiln, which dates from 1840, is cold."))
    )
    assert "(2) The kiln dates from 1840." in traced("-", "--pipeline", "ob1")


def test_a_pipeline_option_replaces_a_saved_derivation(traced):
    obpipe.save(obpipe.simplify("The kiln, which dates from 1840, is cold.", "ob1"), "saved.xml")
    assert "unchanged" not in traced("saved.xml")
    assert "unchanged" in traced("saved.xml", "--pipeline", "ob1", "--max-words", "20")


def test_every_export_has_provenance_and_the_same_bytes_in_another_process():
    script = (
        "import obpipe, obpipe.tracing as tracing;"
        "doc = obpipe.simplify('The kiln, which dates from 1840, is cold, and we left.', 'ob1');"
        "print(*[obpipe.render(doc, to) for to in ('jsonl', 'xml', 'gate', 'bdoc', 'html')], sep='\\0');"
        "print('', *[tracing.trace(doc, to) for to in ('json', 'dot', 'graphml', 'prov')], sep='\\0')"
    )
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
    (model,) = obpipe.Pipeline.load("ob1").describe()["stages"][1]["files"]
    for export in first.decode().split("\0"):
        assert all(
            fact in export for fact in (obpipe.__version__, "source_sha256", "threshold", model["sha256"])
        )


def test_an_unknown_rule_is_named(tmp_path, capsys):
    obpipe.save(kiln(), tmp_path / "kiln.xml")
    assert main(["trace", str(tmp_path), "--rule", "subject-relativ", "--rule", "clause-coordination"]) == 0
    assert (
        capsys.readouterr().err
        == "obpipe: there is no rule subject-relativ; did you mean subject-relative?\n"
    )
