"""The parser stage and its decoder."""

from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from obpipe.document import Document
from obpipe.errors import UsageError
from obpipe.limits import MAX_PARSED_TOKENS
from obpipe.parsing.decoding import Candidates, Decoder
from obpipe.pipeline import Pipeline
from obpipe.stages.parser import Parser
from obpipe.stages.tokeniser import Tokeniser

PHRASES = [
    ("The bakery opened at six, and a queue formed outside.", "S", "a queue formed outside"),
    ("The nurse checked the chart and called the doctor.", "VP", "called the doctor"),
    ("The kiln, which dates from 1840, still works.", "SBAR", "which dates from 1840"),
    ("Statins, a group of common drugs, reduce the risk.", "NP-SBJ", "Statins, a group of common drugs"),
    ("Founded in 1901, the club has won six titles.", "VP", "Founded in 1901"),
    ("After the storm passed, the crew repaired the mast.", "SBAR-TMP", "After the storm passed"),
    ("Lena Holt (born 3 May 1970) is a sculptor.", "PRN", "(born 3 May 1970)"),
    ("A well - known poet wrote '' Tides '' , and it sold well .", "NP-SBJ", "A well - known poet"),
]
SENTENCES = [sentence for sentence, _, _ in PHRASES]
WORDS = [
    "the",
    "kiln",
    "which",
    "Ada",
    "built",
    "and",
    ",",
    "(",
    ")",
    '"',
    "--",
    "1840",
    "x-y",
    "🎉",
    "\ud800",
]


def parse(text: str, parser: Parser | None = None) -> Document:
    return Pipeline([Tokeniser(), parser or Parser()])(Document(text, by_line=True))


def found(doc: Document, layer: str) -> list[tuple[object, ...]]:
    return [(doc.text[each.start : each.end], *each.features.values()) for each in doc.select(layer)]


def crosses(one: tuple[int, int], other: tuple[int, int]) -> bool:
    return one[0] < other[0] < one[1] < other[1] or other[0] < one[0] < other[1] < one[1]


@pytest.mark.parametrize(("sentence", "name", "text"), PHRASES)
def test_finds_the_phrases_that_rules_need(sentence: str, name: str, text: str) -> None:
    assert (text, *name.split("-")) in [phrase[:-1] for phrase in found(parse(sentence), "Parse")]


def test_finds_a_verb_that_looks_like_an_adjective() -> None:
    doc = parse("The tablets, a common remedy, lower the temperature.")
    assert ("lower the temperature", "VP") in [phrase[:2] for phrase in found(doc, "Parse")]


def test_tags_every_token_of_a_parsed_sentence() -> None:
    tags = parse("She went to Leeds to work, but left.").layers["ParserTag"].column("tag")
    assert " ".join(tags) == "PRP VBD IN NNP TO VB , CC VBD ."


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The kiln, which Ada restored last year, still works.", ["restored"]),
        ("They sold the barn that we had slept in.", ["in"]),
        ("The kiln, which dates from 1840, still works.", []),
    ],
)
def test_marks_the_word_before_a_gap(sentence: str, expected: list[str]) -> None:
    assert [gap[0] for gap in found(parse(sentence), "Gap")] == expected


def test_a_simple_sentence_is_parsed_only_on_request() -> None:
    assert not parse("The kiln is cold.").layers["Parse"]
    assert found(parse("The kiln is cold.", Parser(skip_simple=False)), "Parse")[0][:2] == (
        "The kiln is cold.",
        "S",
    )


@pytest.mark.parametrize(("tokens", "is_parsed"), [(MAX_PARSED_TOKENS, True), (MAX_PARSED_TOKENS + 1, False)])
def test_a_sentence_over_the_limit_is_left_out(tokens: int, is_parsed: bool) -> None:
    assert bool(parse("tea " * (tokens - 2) + "and cake").layers["Parse"]) == is_parsed


def test_a_result_does_not_depend_on_other_sentences() -> None:
    together = parse("\n".join(SENTENCES * 300))
    for layer in Parser.provides:
        assert (
            found(together, layer) == [each for text in SENTENCES for each in found(parse(text), layer)] * 300
        )


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=40))
def test_any_words_give_one_tree(words: list[str]) -> None:
    doc = parse(" ".join(words), Parser(skip_simple=False))
    spans = doc.layers["Parse"].spans()
    assert set(doc.layers["Sentence"].spans()) <= set(spans)
    assert spans == sorted(spans, key=lambda span: (span[0], -span[1]))
    assert not any(crosses(*pair) for pair in combinations(spans, 2))
    assert all(0 <= confidence <= 1 for confidence in doc.layers["Parse"].column("confidence"))


@settings(derandomize=True, deadline=None)
@given(
    st.dictionaries(st.sampled_from([*combinations(range(8), 2)]), st.integers(1, 9), min_size=1, max_size=8)
)
def test_decoding_gives_a_tree_that_lacks_no_sure_span(scores: dict[tuple[int, int], int]) -> None:
    firsts, stops = np.array([*scores]).T
    logits, chains = np.array([*scores.values()], np.float32), np.ones((len(scores), 1), np.float32)
    phrases = Decoder(["NP"])(Candidates(firsts, stops, logits, chains), ["NN"] * 7, np.array([7]))
    chosen = set(zip(phrases.firsts.tolist(), phrases.stops.tolist(), strict=True))
    assert not any(crosses(*pair) for pair in combinations(chosen, 2))
    assert all(
        span in chosen or any(crosses(span, each) for each in chosen) for span in scores if scores[span] >= 2
    )


def test_the_grammar_supplies_a_verb_phrase_that_the_network_doubts() -> None:
    firsts, stops, logits = np.array([0, 0, 1]), np.array([3, 1, 3]), np.array([5, 5, -1], np.float32)
    candidates = Candidates(firsts, stops, logits, np.eye(3, dtype=np.float32))
    phrases = Decoder(["S", "NP-SBJ", "VP"])(candidates, ["PRP", "VBD", "RB"], np.array([3]))
    assert phrases.labels == ["S", "NP", "VP"]


def test_confidence_sums_the_chains_that_hold_a_label() -> None:
    chains = np.array([[0.5, 0.3, 0.2]], np.float32)
    candidates = Candidates(np.array([0]), np.array([2]), np.log([9], dtype=np.float32), chains)
    phrases = Decoder(["S-ADV+VP", "S+VP", "VP"])(candidates, ["VB", "RB"], np.array([2]))
    assert phrases[2:] == (["S", "VP"], ["ADV", ""], [0.72, 0.9])


def test_a_file_that_is_no_model_is_named(tmp_path: Path) -> None:
    (tmp_path / "notes.onnx").write_text("notes")
    with pytest.raises(UsageError, match=r"notes\.onnx: not a parser model"):
        parse(SENTENCES[0], Parser(model=tmp_path / "notes.onnx"))
