"""Lee and Don's method. A span is shown in square brackets."""

import re
from pathlib import Path

import nltk
import pytest
from evaluation_support import report_of, status_of, write_records
from hypothesis import given, settings
from hypothesis import strategies as st

import obpipe
from obpipe import formats
from obpipe.annotations import Annotation
from obpipe.document import Document
from obpipe.errors import InputError, RuleError
from obpipe.layers import Layer
from obpipe.pipeline import Pipeline
from obpipe.result import simplified_text
from obpipe.splits.gold import Triplet, derive_triplet, division, passes_filter
from obpipe.splits.triplets import triplet_document, triplets_in
from obpipe.stages.split_finder import SplitFinder
from obpipe.training.split_data import read_triplets

ANN, SANG, LEFT = "(NP-SBJ (NNP Ann))", "(VP (VBD sang))", "(NP-SBJ (PRP we)) (VP (VBD left))"
AT_NOON = "(PP (IN at) (NP (NN noon)))"
NESTED = (
    "(S (S (NP-SBJ (NP (NNP Ann)) (, ,) (NP (DT a) (NN vet))) (, ,) (VP (VBD sang))) (CC and) "
    f"(S {LEFT}) (. .))"
)
TABLE_3 = """<triplets>
<S><ref>The man</ref><split type="Participial phrase" dest="S2">, carrying books,</split> entered.</S>
<S1><ref1>The man</ref1> entered.</S1>
<S2><ref2>He</ref2> was carrying books.</S2>
<S>It rained all night.</S><S1>It rained all night.</S1><S2>Roofs leaked.</S2>
</triplets>"""


def parsed(bracketing: str) -> Document:
    """A document with a user's own tree, so that no model is involved."""
    tree = nltk.Tree.fromstring(bracketing)
    doc = Document(" ".join(tree.leaves()))
    spans = dict(
        zip(tree.treepositions("leaves"), (m.span() for m in re.finditer(r"\S+", doc.text)), strict=True)
    )
    phrases = []
    for place in tree.treepositions():
        if place not in spans and tree[place].height() > 2:
            inside = [span for leaf, span in spans.items() if leaf[: len(place)] == place]
            label, _, role = tree[place].label().partition("-")
            phrases.append(Annotation("Parse", inside[0][0], inside[-1][1], {"label": label, "role": role}))
    starts, ends = zip(*spans.values(), strict=True)
    doc.layers = {
        "Sentence": Layer([0], [len(doc.text)]),
        "Token": Layer(starts, ends),
        "Pos": Layer(starts, ends, tag=[tag for _, tag in tree.pos()]),
        "Parse": Layer.of(phrases),
    }
    return doc


def found(bracketing: str, finder: SplitFinder) -> list[tuple[str, str]]:
    doc = Pipeline([finder])(parsed(bracketing))
    return [(each.features["construct"], doc.text[each.start : each.end]) for each in doc.select("Split")]


def unmarked(marked: str) -> tuple[str, tuple[int, int]]:
    return marked.replace("[", "").replace("]", ""), (marked.index("["), marked.index("]") - 1)


@pytest.mark.parametrize(
    ("tree", "construct", "span"),
    [
        (f"(S (S {ANN} {SANG}) (, ,) (CC and) (S {LEFT}))", "coordination", ", and we left"),
        (f"(S {ANN} (VP {SANG} (CC and) (VP (VBD left))))", "coordination", "and left"),
        (
            f"(S (NP-SBJ (NP (NNP Ann)) (, ,) (SBAR (WHNP (WP who)) (S {SANG}))) (VP (VBD left)))",
            "adjectival",
            ", who sang",
        ),
        (f"(S (NP-SBJ (NP (NNP Ann)) (, ,) (VP (VBG smiling))) {SANG})", "participial", ", smiling"),
        (f"(S (NP-SBJ (NP (NNP Ann)) (, ,) (NP (DT a) (NN vet))) {SANG})", "appositive", ", a vet"),
        (f"(S (SBAR-TMP (IN After) (S {LEFT})) (, ,) {ANN} {SANG})", "subordination", "After we left"),
        (
            f"(S (PP (IN After) (S-NOM (VP (VBG eating)))) (, ,) {ANN} {SANG})",
            "subordination",
            "After eating",
        ),
        (f"(S (S {ANN} {SANG}) (: ;) (S {LEFT}))", "punctuation", "; we left"),
        (f"(S {ANN} (VP (VBD sang) (PP (IN in) (NP (NNP Bury))) {AT_NOON}))", "prepositional", "at noon"),
        (f"(S {ANN} (VP (VBD sang) {AT_NOON}))", None, None),
        (NESTED, "coordination", "and we left"),
        (f"(S {ANN} (VP (VBD said) (SBAR (IN that) (S {LEFT}))))", None, None),
    ],
)
def test_the_baseline_takes_the_first_match_breadth_first(
    tree: str, construct: str | None, span: str | None
) -> None:
    assert found(tree, SplitFinder("baseline")) == ([(construct, span)] if construct else [])


@pytest.mark.parametrize(
    ("rules", "spans"),
    [
        ("0.9 if relation=appos and comma and not root and length <= 2\n0.1", [", a vet"]),
        ("0.9 if pos=V* and parent_pos=V* and root and length > 2  # the clause\n0.2", ["and we left"]),
        ("0.9", ["and we left"]),
        ("threshold 0.5\n0.4", []),
    ],
)
def test_the_tree_removes_its_best_span_at_most(tmp_path: Path, rules: str, spans: list[str]) -> None:
    (tmp_path / "tree.txt").write_text(rules)
    assert [span for _, span in found(NESTED, SplitFinder(tree=tmp_path / "tree.txt"))] == spans


@pytest.mark.parametrize(
    ("rules", "message"), [("", "no rules"), ("\nsplit", "line 2"), ("1 if length >= 2", "line 1")]
)
def test_a_malformed_tree_is_named(tmp_path: Path, rules: str, message: str) -> None:
    (tmp_path / "tree.txt").write_text(rules)
    with pytest.raises(RuleError, match=message):
        found(NESTED, SplitFinder(tree=tmp_path / "tree.txt"))


@pytest.mark.parametrize(
    ("marked", "first", "second", "dest"),
    [
        ("Ann sang[, and then Bob left].", "Ann sang.", "Then Bob left.", 1),
        ("Ann sang [and left early].", "Ann sang.", "She left early.", 1),
        ("The man[, carrying books,] entered.", "The man entered.", "He was carrying books.", 1),
        ("Ann[, a vet,] sings well.", "Ann is a vet.", "She sings well.", 0),
        ("Ann[, who grew up in Bury,] sings well.", "Ann grew up in Bury.", "She sings well.", 0),
        ("[Although Ann sang,] Bob left.", "Ann sang.", "But Bob left.", 0),
    ],
)
def test_the_gold_span_comes_from_the_words(marked: str, first: str, second: str, dest: int) -> None:
    source, span = unmarked(marked)
    triplet = derive_triplet(source, (first, second))
    assert (triplet.split, triplet.dest) == (span, dest)


@pytest.mark.parametrize(
    ("marked", "matches"),
    [
        ("Ann sang songs[, and Bob left early].", True),
        ("Ann sang songs, and [Bob left early.]", True),
        ("[Ann sang songs], and Bob left early.", True),
        ("Ann sang songs, and [Bob left] early.", False),
        ("Ann sang [songs, and Bob left early].", False),
        ("Ann sang songs[, and] Bob left early.", False),
    ],
)
def test_a_span_matches_if_it_divides_the_content_words_alike(marked: str, matches: bool) -> None:
    source, span = unmarked(marked)
    gold = division(derive_triplet(source, ("Ann sang songs.", "Bob left early.")))
    assert gold is not None
    assert gold.is_made_by(span) is matches


@pytest.mark.parametrize(("second", "passes"), [("She left very early.", True), ("She left early.", False)])
def test_the_filter_wants_three_words_in_four(second: str, passes: bool) -> None:
    assert passes_filter("Ann sang and left very early.", ["Ann sang.", second]) is passes


def test_triplet_xml_is_read() -> None:
    split, whole = triplets_in(formats.read(TABLE_3.encode(), "triplets.xml"))
    parts = "The man entered.", "He was carrying books."
    referents = (0, 7), (0, 7), (0, 2)
    assert split == Triplet("The man, carrying books, entered.", parts, (7, 24), 1, "participial", referents)
    assert whole.split is None


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("<S2>Roofs leaked.</S2>", "", "triplet 2: <S2> is missing"),
        ('"S2"', '"S3"', "dest is S1 or S2"),
        ("Roofs", "<split>Roofs</split>", "<split> stands outside <S>"),
        ("<ref>The man</ref>", "<split>The man</split>", "more than one <split>"),
    ],
)
def test_a_malformed_triplet_is_named(old: str, new: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        triplets_in(formats.read(TABLE_3.replace(old, new).encode(), "triplets.xml"))


SENTENCES = st.lists(
    st.sampled_from(["Ann", "was", "vet", "sang", "It", "and", ",", "<&>", "é🙂"]), min_size=1
).map(" ".join)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(SENTENCES, SENTENCES, SENTENCES)
def test_derived_triplets_survive_xml(source: str, first: str, second: str) -> None:
    triplets = [derive_triplet(source, (first, second))]
    xml = formats.render(triplet_document(triplets), "inline")
    assert triplets_in(formats.read(xml.encode(), "triplets.xml")) == triplets


def test_a_tree_learns_what_the_baseline_misses(tmp_path: Path) -> None:
    records = [
        {
            "source": f"The kiln, which dates from {year}, is shut when it rains.",
            "parts": ["The kiln is shut when it rains.", f"The kiln dates from {year}."],
        }
        for year in range(1840, 1860)
    ]
    noise = {"source": "It rained.", "parts": ["It rained.", "Roofs leaked badly."]}
    data, tree, xml = (
        write_records(tmp_path / "pairs.jsonl", *records, noise),
        tmp_path / "tree.txt",
        tmp_path / "t.xml",
    )
    trained = report_of("train", "splits", data, "-o", tree, "--triplets", xml, "--features", "paper")
    assert (trained["sentences"], trained["cross_validation"]["f1"]) == (20, 1)
    assert {each.construct for each in read_triplets(xml)} == {"adjectival"}
    for gold in (data, xml):
        report = report_of("evaluate", "splits", gold, "--tree", tree)
        assert (report["system"]["adjectival"]["f1"], report["baseline_f1"]) == (1, 0)
    assert report_of("evaluate", "splits", data, "--tree", tree, "--unfiltered")["sentences"] == 21


def test_the_pipeline_makes_one_split_and_writes_it_as_a_triplet(tmp_path: Path) -> None:
    first, second = (
        "The mayor, who was elected in May, has resigned",
        "the council will choose a successor.",
    )
    source, parts = f"{first}, and {second}", (f"{first}.", second.capitalize())
    assert simplified_text(obpipe.simplify(source, "lee-don")) == " ".join(parts)
    gold = write_records(tmp_path / "pairs.jsonl", {"source": source, "parts": parts})
    assert status_of("evaluate", "splits", gold, "--triplets", tmp_path / "made.xml") == 0
    assert read_triplets(tmp_path / "made.xml") == [
        Triplet(source, parts, (len(first), len(source) - 1), 1, "coordination")
    ]
