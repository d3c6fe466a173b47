"""Shallow trees from tags and signs."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.evaluation.chunks import findings
from obpipe.layers import Layer
from obpipe.stages.chunker import Chunker
from obpipe.tree import Brackets, Node, build_tree

# Each word is word/TAG, or word/TAG/SIGN. Expected trees show clauses, and the phrases that hold a relative.
TREES = [
    (
        "It/PRP rained/VBD ,/,/CEV and/CC/CEV we/PRP left/VBD",
        "(S (S It rained) , and (S we left))",
    ),
    (
        "It/PRP rained/VBD ,/,/CEV we/PRP ran/VBD and/CC/CEV they/PRP hid/VBD",
        "(S (S It rained) , (S we ran) and (S they hid))",
    ),
    (
        "It/PRP rained/VBD ;/:/CEV we/PRP ran/VBD and/CC/CEV they/PRP hid/VBD",
        "(S (S It rained) ; (S (S we ran) and (S they hid)))",
    ),
    (
        "She/PRP said/VBD taxes/NNS fell/VBD and/CC/CEV wages/NNS rose/VBD",
        "(S She said (SBAR (S (S taxes fell) and (S wages rose))))",
    ),
    (
        "He/PRP denied/VBD that/IN/SSEV he/PRP lied/VBD and/CC/CEV that/IN/SSEV he/PRP fled/VBD",
        "(S He denied (SBAR (SBAR that (S he lied)) and (SBAR that (S he fled))))",
    ),
    (
        "If/IN it/PRP spreads/VBZ and/CC/CEV you/PRP faint/VBP ,/,/ESEV call/VB us/PRP",
        "(S (SBAR-ADV If (S (S it spreads) and (S you faint))) , call us)",
    ),
    (
        "Call/VB us/PRP if/IN he/PRP is/VBZ pale/JJ and/CC/CEV he/PRP faints/VBZ",
        "(S Call us (SBAR-ADV if (S (S he is pale) and (S he faints))))",
    ),
    (
        "“/`` We/PRP ran/VBD and/CC/CEV it/PRP rained/VBD ,/,/ESCM ”/'' she/PRP said/VBD",
        "(S “ (S-TPC (S We ran) and (S it rained)) , ” she said)",
    ),
    (
        "“/`` We/PRP ran/VBD and/CC/CEV it/PRP rained/VBD ,/,/ESCM ”/'' said/VBD Ann/NNP",
        "(SINV “ (S-TPC (S We ran) and (S it rained)) , ” said Ann)",
    ),
    (
        "She/PRP said/VBD ,/,/SSCM “/`` We/PRP ran/VBD ”/'' and/CC/CEV he/PRP left/VBD",
        "(S (S She said , “ (S We ran)) ” and (S he left))",
    ),
    (
        "Helen/NNP ,/,/SSEV who/WP/SSEV lives/VBZ in/IN Bury/NNP ,/,/SSMN Lancs/NNP ,/,/ESMN now/RB "
        ",/,/ESEV acts/VBZ",
        "(S (NP-SBJ Helen , (SBAR who (S lives in Bury , Lancs , now))) , acts)",
    ),
    (
        "He/PRP met/VBD the/DT owners/NNS of/IN the/DT mill/NN ,/,/SSEV who/WP/SSEV were/VBD old/JJ",
        "(S He met (NP the owners of the mill , (SBAR who (S were old))))",
    ),
    (
        "He/PRP met/VBD the/DT owners/NNS of/IN the/DT mill/NN ,/,/SSEV which/WDT/SSEV was/VBD old/JJ",
        "(S He met the owners of (NP the mill , (SBAR which (S was old))))",
    ),
    (
        "They/PRP sold/VBD the/DT barn/NN ,/,/SSEV in/IN which/WDT/SSEV we/PRP slept/VBD",
        "(S They sold (NP the barn , (SBAR in which (S we slept))))",
    ),
    (
        "I/PRP met/VBD Hale/NNP ,/,/SSEV whose/WP$ dog/NN barked/VBD ,/,/CEV and/CC/CEV we/PRP left/VBD",
        "(S (S I met (NP Hale , (SBAR whose dog (S barked)))) , and (S we left))",
    ),
    (
        "The/DT lift/NN broke/VBD down/RP ,/,/SSEV which/WDT/SSEV annoyed/VBD us/PRP",
        "(S The lift broke down , (SBAR which (S annoyed us)))",
    ),
    (
        "Days/NNS before/IN he/PRP died/VBD ,/,/ESEV he/PRP wrote/VBD and/CC/CEV I/PRP read/VBD",
        "(S (S Days (SBAR-ADV before (S he died)) , he wrote) and (S I read))",
    ),
    (
        "We/PRP met/VBD Ann/NNP ,/,/CLN Bo/NNP and/CC/CLN Cy/NNP ,/,/SSEV who/WP/SSEV sing/VBP",
        "(S We met (NP Ann , Bo and Cy , (SBAR who (S sing))))",
    ),
    (
        "Helen/NNP ,/,/SSEV who/WP/SSEV has/VBZ acted/VBN since/IN she/PRP was/VBD five/CD "
        ",/,/ESEV sings/VBZ",
        "(S (NP-SBJ Helen , (SBAR who (S has acted (SBAR-ADV since (S she was five))))) , sings)",
    ),
    ("Did/VBD he/PRP go/VB and/CC/CEV did/VBD she/PRP stay/VB ?/.", "(SQ Did he go and did she stay ?)"),
    ("The/DT kiln/NN ,/,/SSEV which/WDT/SSEV works/VBZ", ""),
    ("We/PRP ran/VBD and/CC/CMV1 hid/VBD", ""),
]


def chunked(tagged: str, chunker: Chunker | None = None) -> Document:
    items = [[*item.split("/"), ""][:3] for item in tagged.split()]
    text = " ".join(word for word, _, _ in items)
    starts, ends = zip(*(match.span() for match in re.finditer(r"\S+", text)), strict=True)
    rows = [row for row, (_, _, sign) in enumerate(items) if sign]
    layers = {
        "Sentence": Layer([0], [len(text)]),
        "Token": Layer(starts, ends),
        "Pos": Layer(starts, ends, tag=[tag for _, tag, _ in items]),
        "Sign": Layer(
            [starts[row] for row in rows], [ends[row] for row in rows], tag=[items[row][2] for row in rows]
        ),
    }
    doc = Document(text, layers=layers)
    (chunker or Chunker())(doc)
    return doc


def tree_of(doc: Document) -> Node:
    pairs = enumerate(zip(doc.words(), doc.layers["Pos"].column("tag"), strict=True))
    words = [Node(tag, text=word, token=row) for row, (word, tag) in pairs]
    return build_tree(words, Brackets(doc.layers["Chunk"], doc.layers["Token"], doc.layers["Sentence"]).of(0))


def outline(node: Node) -> str:
    inside = " ".join(map(outline, node.children)) or node.text
    holds_relative = node.label == "NP" and node.children[-1].label == "SBAR"
    if node.children and (node.label.startswith("S") or holds_relative):
        return f"({node.label}{'-' + node.role if node.role else ''} {inside})"
    return inside


@pytest.mark.parametrize(("tagged", "expected"), TREES)
def test_trees(tagged: str, expected: str) -> None:
    doc = chunked(tagged)
    assert (outline(tree_of(doc)) if len(doc.layers["Chunk"]) else "") == expected


def test_phrases_have_treebank_shapes() -> None:
    tree = tree_of(
        chunked("In/IN May/NNP Ann/NNP 's/POS cat/NN has/VBZ been/VBN fed/VBN and/CC/CEV it/PRP purrs/VBZ")
    )
    assert repr(tree.children[0].children[0]) == (
        "(S (PP (IN In) (NP (NNP May))) (NP-SBJ (NP (NNP Ann) (POS 's)) (NN cat)) "
        "(VP (VBZ has) (VP (VBN been) (VP (VBN fed)))))"
    )


def test_an_ambiguous_head_lowers_the_confidence() -> None:
    def confidence(start: str) -> float:
        tagged = f"{start} the/DT mill/NN ,/,/SSEV which/WDT/SSEV is/VBZ old/JJ"
        return min(value for _, value in findings(tree_of(chunked(tagged))))

    assert confidence("I/PRP like/VBP the/DT roof/NN of/IN") < 0.7 < confidence("I/PRP like/VBP")


@pytest.mark.parametrize("trigger", ["CMV1", "and"])
def test_other_triggers_can_be_asked_for(trigger: str) -> None:
    tree = tree_of(chunked("We/PRP ran/VBD and/CC/CMV1 hid/VBD", Chunker((trigger,))))
    assert repr(tree) == "(ROOT (S (NP-SBJ (PRP We)) (VP (VP (VBD ran)) (CC and) (VP (VBD hid)))))"


def test_a_parsed_sentence_is_left_alone() -> None:
    doc = chunked(TREES[0][0])
    doc.layers["Parse"] = doc.layers.pop("Chunk")
    Chunker()(doc)
    assert len(doc.layers["Chunk"]) == 0


def test_tags_that_miss_the_tokens_are_refused() -> None:
    doc = chunked(TREES[0][0])
    doc.layers["Pos"] = Layer([0], [2], tag=["PRP"])
    with pytest.raises(InputError, match="one tag for each Token"):
        Chunker()(doc)


ITEMS = sorted(
    {item for tagged, _ in TREES for item in tagged.split()}
    | {
        "(/-LRB-",
        ")/-RRB-",
        "to/TO",
        "going/VBG",
        "gone/VBN",
        "as/IN",
        "how/WRB",
        "where/WRB/SSEV",
        "'s/POS",
        "5/CD",
    }
)


@settings(derandomize=True, max_examples=500, deadline=None)
@given(
    st.lists(st.sampled_from(ITEMS), max_size=14), st.sampled_from(["and/CC/CEV", ",/,/SSEV which/WDT/SSEV"])
)
def test_any_words_give_nested_phrases_or_none(items: list[str], sign: str) -> None:
    chunks = chunked(" ".join(["We/PRP ran/VBD", *items[:4], sign, "it/PRP fell/VBD", *items[4:]])).layers[
        "Chunk"
    ]
    spans = chunks.spans()
    assert all(start < end for start, end in spans)
    assert not any(start < inner < end < outer for start, end in spans for inner, outer in spans)
    assert all(0 <= value <= 1 for value in chunks.column("confidence"))
