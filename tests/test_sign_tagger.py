"""The sign tagger as a stage, its training and its evaluation."""

from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from evaluation_support import report_of, status_of
from hypothesis import given, settings
from hypothesis import strategies as st
from sign_support import TREES, gold_signs, write_treebank

from obpipe import formats
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.evaluation.signs import Outcome, sign_report
from obpipe.layers import Layer
from obpipe.pipeline import Pipeline
from obpipe.signs.model import marginals
from obpipe.signs.scheme import TAGS
from obpipe.stages.brill import BrillTagger
from obpipe.stages.sign_tagger import SHIPPED_MODEL, SignTagger
from obpipe.stages.tokeniser import Tokeniser

CASES = [
    ("The kiln, which dates from 1840, is cold.", [(", which", "SSEV"), (",", "ESEV")]),
    ("The shop closed early, and the staff went home.", [(", and", "CEV")]),
    ("She sat down and opened the book.", [("and", "CMV1")]),
    ("He left, slamming the door.", [(",", "SSMV")]),
    ("“We are delighted,” he said.", [(",", "ESCM")]),
    ("It is cold, isn’t it?", [(",", "STQ")]),
    ("They were left high and dry on that day.", [("and", "COMBINATORY"), ("that", "SPECIAL")]),
    ("It cost £1,200 at 3:45 on May 3, 2021.", []),
    ("", []),
]
SIGNS_PER_DOCUMENT = sum(len(gold_signs(line)) for line in TREES)


@cache
def pipeline_with(model: Path) -> Pipeline:
    return Pipeline([Tokeniser(), BrillTagger(), SignTagger(model)])


def tagged(text: str | Document, model: Path = SHIPPED_MODEL) -> Document:
    return pipeline_with(model)(text)


def signs(doc: Document) -> list[tuple[str, str]]:
    return [(doc.text[each.start : each.end], each.features["tag"]) for each in doc.select("Sign")]


def write_annotated(path: Path, tag: str = "CCV") -> Path:
    sentence = (
        f'<S>It rained <SIGN CLASS="{tag}">and</SIGN> we left<SIGN CLASS="SSMX">,</SIGN> wet, cold.</S> '
    )
    path.write_text(f"<DOC>{sentence * 20}</DOC>")
    return path


@pytest.mark.parametrize("pipeline", ["ob1", "default"])
@pytest.mark.parametrize(("text", "expected"), CASES)
def test_shipped_pipelines_tag_signs(pipeline: str, text: str, expected: list[tuple[str, str]]) -> None:
    assert signs(Pipeline.load(pipeline).until("sign-tagger")(text)) == expected


def test_a_users_parse_decides_the_tag() -> None:
    text = "She sat down and opened the book."
    parse = Layer([0, 0, 17], [33, 12, 32], label=["S", "S", "S"])
    assert signs(tagged(Document(text, layers={"Parse": parse}))) == [("and", "CEV")]


def test_a_mark_is_no_sign_where_a_users_tokens_cut_a_number() -> None:
    tokens = Layer([0, 3, 4, 5, 7, 9], [2, 4, 5, 7, 8, 11])
    assert signs(tagged(Document("At 3:45, go", layers={"Token": tokens}))) == [(",", "ESMP")]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.lists(
        st.lists(st.sampled_from([",", ";", "and", "that", "Ann", "ran", "“", "(", "3"]), min_size=1),
        max_size=4,
    )
)
def test_a_sentence_gets_the_same_signs_in_any_company(sentences: list[list[str]]) -> None:
    lines = [" ".join(words) for words in sentences]
    together = tagged(Document("\n".join(lines), by_line=True)).layers["Sign"]
    apart = [tagged(Document(line, by_line=True)).layers["Sign"] for line in lines]
    assert together.column("tag") == [tag for layer in apart for tag in layer.column("tag")]
    assert all(1 / len(TAGS) <= value <= 1 for value in together.column("confidence"))


def test_marginals_equal_sums_over_all_labellings() -> None:
    random = np.random.default_rng(0)
    potentials, transitions = random.random((6, 3), np.float32), random.random((3, 3), np.float32)
    expected = np.zeros((6, 3))
    for rows in ([0, 1], [2], [3, 4, 5]):
        for path in product(range(3), repeat=len(rows)):
            expected[rows, path] += potentials[rows, path].prod() * transitions[path[:-1], path[1:]].prod()
    expected /= expected.sum(axis=1, keepdims=True)
    assert marginals(potentials, transitions, np.array([2, 1, 3])) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(("mode", "features"), [("signs", "extended"), ("simple", "core"), ("bio", "core")])
def test_training_from_treebanks_is_repeatable(tmp_path: Path, mode: str, features: str) -> None:
    options = write_treebank(tmp_path / "trees"), "--mode", mode, "--features", features, "--iterations", "25"
    for name in ("a.npz", "b.npz"):
        assert status_of("train", "signs", *options, "-o", tmp_path / name) == 0
    assert (tmp_path / "a.npz").read_bytes() == (tmp_path / "b.npz").read_bytes()
    assert signs(tagged("Ann, who sings.", tmp_path / "a.npz")) == [(", who", "SSEV")]


def test_training_from_a_users_file_learns_its_tags(tmp_path: Path) -> None:
    assert status_of("train", "signs", write_annotated(tmp_path / "a.xml"), "-o", tmp_path / "own.npz") == 0
    doc = tagged("It rained and we left, wet.", tmp_path / "own.npz")
    assert signs(doc) == [("and", "CEV"), (",", "SSMX")]


def test_training_learns_from_parsed_text(tmp_path: Path) -> None:
    (tmp_path / "text").mkdir()
    paragraphs = "\n".join(f"She sat down and opened book {number}." for number in range(30))
    (tmp_path / "text" / "news.txt").write_text(f"Test.\n\nDevelopment.\n\n{paragraphs}")
    options = "--text", tmp_path / "text", "-o", tmp_path / "own.npz"
    assert status_of("train", "signs", write_annotated(tmp_path / "a.xml"), *options) == 0
    assert signs(tagged("She sat down and opened book 99.", tmp_path / "own.npz")) == [("and", "CMV1")]


@pytest.mark.parametrize("size", [0, 100, 100_000])
def test_a_broken_model_is_named(tmp_path: Path, size: int) -> None:
    (tmp_path / "cut.npz").write_bytes(SHIPPED_MODEL.read_bytes()[:size])
    with pytest.raises(InputError, match=r"cut\.npz: not a model"):
        tagged("Tea and cake.", tmp_path / "cut.npz")


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("train signs odd.xml -o m.npz", 1, "odd.xml: the sign scheme has no tag 'NOUN'"),
        ("train signs plain.txt -o m.npz", 1, "found no tagged signs"),
        ("train signs good.xml -o good.xml", 2, "ends in .npz"),
        ("evaluate signs good.xml --folds 10", 1, "cannot make 10 folds of 1 documents"),
        ("evaluate signs good.xml --mode bio", 2, "need --folds"),
        ("evaluate signs good.xml --register sport", 1, "no register 'sport'"),
        ("evaluate pos trees", 1, "no document is in the test part"),
    ],
)
def test_mistakes_are_explained(
    tmp_path: Path,
    monkeypatch: pytest.MonkeyPatch,
    capsys: pytest.CaptureFixture[str],
    arguments: str,
    status: int,
    message: str,
) -> None:
    monkeypatch.chdir(tmp_path)
    write_annotated(Path("good.xml"))
    formats.save(
        Document("Tea and cake.", layers={"Sign": Layer([4], [7], tag=["NOUN"])}), Path("odd.xml"), "xml"
    )
    write_treebank(Path("trees"))
    Path("plain.txt").write_text("Tea and cake.")
    assert status_of(*arguments.split()) == status
    assert message in capsys.readouterr().err


def test_sign_scores_match_a_worked_example() -> None:
    rows = [("and", "CEV", "CEV"), ("and", "CEV", "CMN1"), ("and", "CMN1", "CMN1"), (",", "SSMN", "SSMV")]
    report = sign_report([Outcome("news", 0, *row) for row in rows])
    assert (report["accuracy"], report["baseline"], report["macro_recall"]) == (0.5, 0.75, 0.5)
    # Chance agreement is (2 * 1 + 1 * 2) / 16.
    assert report["kappa"] == pytest.approx((0.5 - 0.25) / 0.75)
    assert [report["tags"]["CEV"][name] for name in ("precision", "recall", "f1")] == [1, 0.5, 2 / 3]
    assert report["by_sign"]["and"]["accuracy"] == 2 / 3
    assert report["type_1_classes"]["SSX"]["f1"] == 1
    assert report["type_1_classes"]["all"]["f1"] == 0.8
    assert report["counts"]["and"] == {"CEV": 2, "CMN1": 1, "SSMN": 0}
    assert report["confusion"]["CEV"] == {"CEV": 1, "CMN1": 1}


def test_a_pipeline_is_scored_on_a_users_signs_without_seeing_them(tmp_path: Path) -> None:
    plot = tmp_path / "confusion.svg"
    report = report_of(
        "evaluate", "signs", write_annotated(tmp_path / "a.xml"), "--pipeline", "ob1", "--plot", plot
    )
    assert (report["signs"], report["accuracy"]) == (40, 0.5)
    assert "SSMX" in plot.read_text()


def test_cross_validation_scores_every_sign_once(tmp_path: Path) -> None:
    report = report_of("evaluate", "signs", write_treebank(tmp_path), "--folds", "3", "--iterations", "15")
    assert report["signs"] == 3 * SIGNS_PER_DOCUMENT
    assert report["accuracy"] > report["baseline"]


def test_a_model_trained_on_another_register_never_sees_this_one(tmp_path: Path) -> None:
    for (register, tag), name in product({"news": "CEV", "health": "CLN"}.items(), ("a.xml", "b.xml")):
        (tmp_path / register).mkdir(exist_ok=True)
        write_annotated(tmp_path / register / name, tag)
    table = report_of("evaluate", "signs", tmp_path, "--cross-register", "--folds", "2")["trained_on"]
    assert (table["news"], table["health"]) == ({"health": 0.5, "news": 1}, {"health": 1, "news": 0.5})


def test_tags_and_trees_are_scored_against_a_treebank(tmp_path: Path) -> None:
    # The tree wrongly calls "cat" an adjective, and the object an adjective phrase.
    tree = "(S (NP-SBJ (DT The) (NN dog)) (VP (VBD chased) (ADJP (DT the) (JJ cat))) (. .))"
    (tmp_path / "pets-test.trees").write_text(tree)
    tags = report_of("evaluate", "pos", tmp_path, "--pipeline", "ob1")
    assert (tags["accuracy"], tags["confusions"]) == (5 / 6, [{"gold": "JJ", "predicted": "NN", "count": 1}])
    trees = report_of("evaluate", "parser", tmp_path)
    assert (trees["precision"], trees["recall"], trees["exact_match"]) == (0.75, 0.75, 0)
    assert trees["labels"]["VP"]["f1"] == 1
