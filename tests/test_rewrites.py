"""What the pipelines make of sentences, through the Python API."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rewrite_cases import split_cases, whole_cases

import obpipe
from obpipe.replay import replay

PIPELINES = {name: obpipe.Pipeline.load(name) for name in ("default", "ob1")}


def outputs(text, pipeline="default", **options):
    doc = obpipe.simplify(text, pipeline, **options) if options else PIPELINES[pipeline](text)
    return [output.text for output in doc.outputs()]


@pytest.mark.parametrize(("source", "expected"), split_cases())
def test_splits(source, expected):
    assert outputs(source) == expected


@pytest.mark.parametrize("pipeline", PIPELINES)
@pytest.mark.parametrize("source", whole_cases())
def test_leaves_whole_what_a_split_would_falsify(source, pipeline):
    assert outputs(source, pipeline) == [source]


@pytest.mark.parametrize("pipeline", PIPELINES)
def test_a_repeated_phrase_does_not_loop(pipeline):
    source = "The keeper, a tall man, said that the keeper, a tall man was tired."
    assert 1 <= len(outputs(source, pipeline)) <= 3


@pytest.mark.parametrize("pipeline", PIPELINES)
def test_a_hope_is_never_stated_as_a_fact(pipeline):
    said = outputs("They hope the rain will stop and the match will start.", pipeline)
    assert all(each.startswith("They hope") for each in said)


def test_a_word_that_is_spelt_with_a_small_letter_keeps_it():
    assert outputs("iPhones, which cost more, sold well.") == ["iPhones sold well.", "iPhones cost more."]


def test_clauses_split_from_the_right_and_relatives_from_the_left():
    clauses = PIPELINES["default"]("The wind rose, the sails filled, and the boat moved off.").derivation[0]
    relatives = PIPELINES["default"]("Ann, who sings, met Tom, who paints houses.").derivation[0]
    assert [each.trigger.start for each in clauses.applications] == [31, 13]
    assert [each.trigger.start for each in relatives.applications] == [3, 23]


def test_a_declined_split_keeps_its_reason():
    (sentence,) = PIPELINES["default"]("Nobody signed the form and paid the fee.").derivation
    assert [(each.rule, each.reason) for each in sentence.declined] == [
        ("predicate-coordination", "the subject is quantified by 'Nobody'")
    ]


MIXED = "The kiln, which dates from 1840, still works, and the mill is closed."
QUOTED = '"We were tired, and the hut was cold," she said.'


@pytest.mark.parametrize(
    ("source", "options", "count"),
    [
        (MIXED, {}, 3),
        (MIXED, {"constructs": ["adjectival"]}, 2),
        (MIXED, {"skip_rules": ["subject-relative"]}, 2),
        (MIXED, {"max_words": 8}, 2),
        (MIXED, {"max_words": 13}, 1),
        (MIXED, {"threshold": 1.0}, 1),
        (QUOTED, {"keep_quotations": True}, 1),
        ("She said, “Look. We were tired, and the hut was cold. So we left.”", {"keep_quotations": True}, 3),
    ],
)
def test_options(source, options, count):
    assert len(outputs(source, **options)) == count


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "The minister says because the harvest failed, prices will rise.",
            "The minister says prices will rise. The minister says this is because the harvest failed.",
        ),
        (
            "All six men scored highly on the Hare Checklist, a test that looks for a lack of remorse.",
            "All six men scored highly on the Hare Checklist. The Hare Checklist is a test. "
            "This test looks for a lack of remorse.",
        ),
    ],
)
def test_a_lower_threshold_admits_less_certain_splits(source, expected):
    assert " ".join(outputs(source, threshold=0.7)) == expected


def test_the_threshold_holds_for_all_the_splits_of_a_sentence_together():
    first, second = (each.confidence for each in PIPELINES["default"](MIXED).derivation[0].applications)
    threshold = (first * second + min(first, second)) / 2
    (sentence,) = obpipe.simplify(MIXED, threshold=threshold).derivation
    assert len(sentence.applications) == 1
    assert any(each.reason.startswith("with the splits before it") for each in sentence.declined)


def test_a_doubt_is_named_where_it_stops_a_split():
    source = "She sold the farm that her father built because it was too large."
    (sentence,) = obpipe.simplify(source, threshold=1.0).derivation
    assert any(
        each.reason.startswith("what follows may belong to the inner clause, so")
        for each in sentence.declined
    )


def test_a_citation_mark_stays_with_its_word_and_is_said_once():
    assert outputs("The kiln,[1] which dates from 1840, still works.[2]") == [
        "The kiln[1] still works.[2]",
        "The kiln dates from 1840.",
    ]


def test_a_moved_first_word_stays_within_its_sentence():
    doc = PIPELINES["default"]("It is old. Founded in 1901, the club has won six titles.")
    assert len(doc.outputs()) == 3
    assert not replay(doc)


def test_a_colon_and_a_dash_together_lose_nothing():
    assert " ".join(outputs("The trip failed:-- the boat sank; the crew swam.")).lower().count("the") == 3


def test_an_outsized_sentence_passes_through_with_the_reason():
    source = "The wind rose, and " * 200 + "the boat moved off."
    (sentence,) = PIPELINES["default"](source).derivation
    assert not sentence.applications
    assert "more than 400 tokens" in sentence.declined[0].reason


NOUNS = st.sampled_from(["the kiln", "Ann Lee", "a stranger", "the old boats", "nobody", "iPhones", "“Emma”"])
PREDICATES = st.sampled_from(
    [
        "sold the barn",
        "did not sink",
        "was built in 1902",
        "never left Leeds",
        "said that rents rose",
        "smiled",
    ]
)
ASIDES = st.one_of(
    st.just(""),
    PREDICATES.map(", which {},".format),
    PREDICATES.map(", who {},".format),
    st.sampled_from([", a tall man,", " (born 1970)", ", carrying a box,", ",[3] 42,", " 🎉"]),
)
CLAUSES = st.builds(
    "{}{} {}".format, NOUNS, ASIDES, st.lists(PREDICATES, min_size=1, max_size=2).map(" and ".join)
)
LINKS = st.sampled_from(
    [", and ", "; ", ", but\r\n", " because ", ", although ", " or ", " — ", ', "', '," ']
)
SENTENCES = st.builds(
    lambda first, rest, stop: first[0].upper() + first[1:] + "".join(map("".join, rest)) + stop,
    CLAUSES,
    st.lists(st.tuples(LINKS, CLAUSES), max_size=3),
    st.sampled_from([".", "!", "?", "", ":", '."']),
)
MAY_GO = {"and", "which", "who", "because", "although", "a"}


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(SENTENCES, min_size=1, max_size=3).map(" ".join), st.sampled_from(sorted(PIPELINES)))
def test_every_word_is_kept_and_traced(text, pipeline):
    doc = PIPELINES[pipeline](text)
    covered = set()
    for output in doc.outputs():
        assert "".join(piece.text for piece in output.pieces) == output.text
        for piece in output.pieces:
            if piece.start is not None:
                covered.update(range(piece.start, piece.end))
                assert (
                    piece.inflected
                    or piece.text.lower().split() == text[piece.start : piece.end].lower().split()
                )
    assert {word[0].lower() for word in re.finditer(r"\w+", text) if word.start() not in covered} <= MAY_GO
    assert not replay(doc)


@pytest.mark.parametrize("pipeline", ["default", "ob1"])
def test_a_description_that_may_go_on_a_relative_clause_is_not_given_to_the_subject(pipeline):
    source = "He gave a shrug, which might mean anything or nothing, and so was annoying."
    assert outputs(source, pipeline)[-1].endswith("might mean anything or nothing, and so was annoying.")


@pytest.mark.parametrize("pipeline", PIPELINES)
@pytest.mark.parametrize(
    "text",
    [
        "Do not:\n- take the tablets and drive a car.\n",
        "Don't:\n\n1. Stop the course.\n2. Take the tablets and drive a car.\n",
        "Call a doctor if\n\n- Your face swells, and you cannot breathe.\n",
        "You may:\n\n- Take the tablets and drive a car.\n",
        "Some tips:\n- Never:\n  - Take the tablets and drive a car.\n",
        "Call a doctor if you notice the following.\n\n- Your skin turns yellow and your urine is dark.\n",
        "Who can apply\n\n- You are over 66 and you live alone.\n",
        "> You must never\n> take the tablets and drive a car.\n",
        "> The minister, who had resigned in May, said that the plan\n> was dead.\n",
        "> Nobody could believe\n> Sue checked the meter and called the supplier.\n",
        "> If the boiler breaks again,\n> Sue will check the meter and call the supplier.\n",
        "> The mayor opened the bridge, and the council paid,\n> Ann Lee alleged in court.\n",
        "The mayor came, and the council paid\n\n2\n00:00:05,000 --> 00:00:08,000\nAnn Lee for the work.\n",
        ">> Sue called the\n>> supplier, who sent a letter.\n",
        "I never said that\n\n2\n00:00:05,000 --> 00:00:07,000\nTom took the money and left the town.\n",
        "Do not use it if:\no\tThe pump is old, and the pipes leak.\n",
        "The minister, who had resigned in May, praised the plan\n\nas little as he could.\n",
    ],
)
def test_an_item_stays_within_the_scope_of_its_lead_in(text, pipeline):
    assert PIPELINES[pipeline](text).simplified_text == text


def test_an_item_after_a_plain_lead_in_is_split():
    text = "Two things happened:\n- The wind rose, and the boat moved off.\n"
    assert PIPELINES["default"](text).simplified_text.endswith("- The wind rose. The boat moved off.\n")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("_It rained, and we left._", "_It rained. We left._"),
        ("**The nurse read the chart and left.**", "**The nurse read the chart. The nurse left.**"),
        ("The **kiln, which dates from 1840,** is cold.", "The **kiln, which dates from 1840,** is cold."),
        ("The well-\nknown doctor came, and we left.", "The well-known doctor came. We left."),
        ("The govern-\nment raised the tax, and we left.", "The government raised the tax. We left."),
        ("We came, and the commit-[3]\ntee met.", "We came. The commit-[3] tee met."),
        ("We came, and we thanked the men -\nall local.", "We came. We thanked the men - all local."),
        ("She re-\ncovered the sofa, and we left.", "She re-\ncovered the sofa, and we left."),
        (
            "He visited two cities: The Hague and Paris.",
            "He visited two cities. Those cities were The Hague and Paris.",
        ),
        (
            "It burst its supposedly safe banks, causing floods.",
            "It burst its supposedly safe banks. This caused floods.",
        ),
        ("The job failed, and config.yaml is missing.", "The job failed. config.yaml is missing."),
        (
            "[^1]: The survey, which Ada wrote, is online.",
            "[^1]: The survey is online. Ada wrote the survey.",
        ),
        ("<!-- The pump is old, and the pipes leak. -->", "<!-- The pump is old, and the pipes leak. -->"),
    ],
)
def test_typed_markup_and_wrapped_hyphens_stay_in_order(source, expected):
    assert PIPELINES["default"](source).simplified_text == expected


def test_an_inserted_verb_has_no_offsets():
    doc = PIPELINES["default"](
        "The council closed the old bridge last week, to protect it from heavy lorries."
    )
    (verb,) = [piece for piece in doc.outputs()[1].pieces if "did" in piece.text]
    assert (verb.start, verb.end, verb.inflected) == (None, None, False)
