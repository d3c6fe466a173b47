"""The Brill tagger, its model file and its training."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from obpipe.cli import main
from obpipe.document import Document
from obpipe.errors import InputError
from obpipe.layers import Layer
from obpipe.pipeline import Pipeline
from obpipe.stages.brill import BrillTagger
from obpipe.stages.tokeniser import Tokeniser

TAGGED = [
    ("The kiln, which dates from 1840, still works.", "DT NN , WDT VBZ IN CD , RB VBZ ."),
    ("They want to walk to the park.", "PRP VBP TO VB IN DT NN ."),
    ("She has closed it and he closed his eyes.", "PRP VBZ VBN PRP CC PRP VBD PRP$ NNS ."),
    ("Ann’s dog doesn’t bite (often).", "NNP POS NN VBZ RB VB -LRB- RB -RRB- ."),
    ('"It was _very_ cold," he said.', "`` PRP VBD SYM RB SYM JJ , '' PRP VBD ."),
    ("He called it '' a joke '' .", "PRP VBD PRP `` DT NN '' ."),
    ("Mr Zorblatt was blorfing the snargles glimfully.", "NNP NNP VBD VBG DT NNS RB ."),
]
MODEL = """[unknown-word rules]
NN -> VB if last3[0]=ize

[contextual rules, first pass]
NN -> VB if tag[-1]=TO

[contextual rules, second pass]

[lexicon]
TO to
DT the
NN/VB walk
"""


def tags(text: str | Document, tagger: BrillTagger | None = None) -> str:
    return " ".join(Pipeline([Tokeniser(), tagger or BrillTagger()])(text).layers["Pos"].column("tag"))


@pytest.mark.parametrize(("text", "expected"), TAGGED)
def test_tags(text: str, expected: str) -> None:
    assert tags(text) == expected


def test_the_parsers_tags_stand() -> None:
    doc = Document(
        "We left. They left.", layers={"ParserTag": Layer([9, 14, 18], [13, 18, 19], tag=["A", "B", "C"])}
    )
    assert tags(doc) == "PRP VBD . A B C"


def test_a_rule_changes_a_word_only_to_one_of_its_tags(tmp_path: Path) -> None:
    (path := tmp_path / "model.txt").write_text(MODEL)
    assert tags("to walk the walk to bed to fluidize", BrillTagger(path)) == "TO VB DT NN TO NN TO VB"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("tag[-1]", "colour[-1]", "line 5: .* colour"),
        ("tag[-1]", "tag[-9]", "line 5"),
        ("VB if tag", "XX if tag", "line 5: .* lexicon lacks"),
        (" -> VB if tag", " VB tag", "line 5: a rule looks like"),
        ("[lexicon]", "", "has the sections"),
    ],
)
def test_a_faulty_model_is_named(tmp_path: Path, old: str, new: str, message: str) -> None:
    (path := tmp_path / "model.txt").write_text(MODEL.replace(old, new))
    with pytest.raises(InputError, match=f"model.txt.*{message}"):
        tags("to walk", BrillTagger(path))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(
        st.sampled_from([text for text, _ in TAGGED]) | st.text("ab1^'\"*_.-É🎉 ", max_size=12), max_size=4
    )
)
def test_a_paragraph_gets_the_same_tags_in_any_company(paragraphs: list[str]) -> None:
    assert tags("\n\n".join(paragraphs)).split() == [tag for each in paragraphs for tag in tags(each).split()]


def test_training_learns_context_and_spelling_and_repeats(tmp_path: Path) -> None:
    stems = [first + second for first in "bdfgklmnp" for second in ("ar", "or", "ur", "el")]
    trees = [
        f"(S (DT the) (NN walk) (CC and) (DT the) (NN walk) (TO to) (VB walk) (RB {stem}ly) (NN {stem}))"
        for stem in stems
    ]
    (tmp_path / "toy-train.trees").write_text("\n".join(trees))
    first, second = tmp_path / "first.txt", tmp_path / "second.txt"
    for path in (first, second):
        assert main(["train", "pos", str(tmp_path), "-o", str(path), "--seed", "3"]) == 0
    assert first.read_text() == second.read_text()
    assert tags("the walk and the walk to walk zibly zib", BrillTagger(first)) == "DT NN CC DT NN TO VB RB NN"
