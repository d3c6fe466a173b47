"""Finding signs, and reading their tags off trees."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sign_support import TREES, gold_signs, tree_of, words_of

from obpipe.signs.finding import find_signs
from obpipe.signs.from_tree import tags_from_tree
from obpipe.signs.scheme import EXPLANATIONS, TAGS, canonical_tag
from obpipe.tree import Node

each_tree = pytest.mark.parametrize("line", TREES, ids=lambda line: " ".join(words_of(line))[:50])


def signs_of(tree: Node) -> dict[int, str]:
    firsts, stops = (rows.tolist() for rows in find_signs([word.text for word in tree.words()]))
    return dict(zip(firsts, tags_from_tree(tree, zip(firsts, stops, strict=True)), strict=True))


def without_roles(node: Node) -> Node:
    return Node(node.label, [without_roles(child) for child in node.children], text=node.text)


def with_marks_lowered(node: Node, side: int) -> Node:
    """Move each comma into the phrase before it (-1) or after it (0)."""
    children: list[Node] = []
    for child in node.children if side else node.children[::-1]:
        if child.text == "," and children and children[-1].children:
            inner = children[-1].children
            children[-1] = Node(
                children[-1].label, [*inner, child] if side else [child, *inner], children[-1].role
            )
        else:
            children.append(child)
    lowered = [with_marks_lowered(child, side) for child in (children if side else children[::-1])]
    return Node(node.label, lowered, node.role, text=node.text)


@each_tree
def test_a_tree_gives_its_tags(line: str) -> None:
    assert signs_of(tree_of(line)) == gold_signs(line)


@each_tree
def test_function_tags_and_the_place_of_commas_make_no_difference(line: str) -> None:
    tree = tree_of(line)
    for variant in (without_roles(tree), with_marks_lowered(tree, -1), with_marks_lowered(tree, 0)):
        assert signs_of(variant) == gold_signs(line)


def test_the_trees_show_every_tag() -> None:
    assert {tag for line in TREES for tag in gold_signs(line).values()} == set(TAGS) == set(EXPLANATIONS)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("CCV", "CEV"),
        ("SSCCV", "SSEV"),
        ("ESCCV", "ESEV"),
        ("SSMAdvP", "SSMAdv"),
        ("ESMAdvP", "ESMAdv"),
        ("CMP", "CMP"),
    ],
)
def test_old_spellings_are_read(old: str, new: str) -> None:
    assert canonical_tag(old) == new


@pytest.mark.parametrize(
    ("text", "sentence_firsts", "signs"),
    [
        ("Ann , who sings , AND Bob", [], [", who", ", AND"]),
        ("note : That is ; so", [2], [":", "That", ";"]),
        ("on Tue. , 4 May , 2021 , we left", [], [","]),
        ("in May , 400 people left", [], [","]),
        ("on Monday , Ann left", [], [","]),
        (", , and", [], [",", ", and"]),
        ("", [], []),
    ],
)
def test_signs_are_found(text: str, sentence_firsts: list[int], signs: list[str]) -> None:
    words = text.split()
    spans = zip(*find_signs(words, sentence_firsts), strict=True)
    assert [" ".join(words[first:stop]) for first, stop in spans] == signs


WORDS = st.builds(
    lambda label, text: Node(label, text=text),
    st.sampled_from(
        ["NN", "NNP", "VBD", "VB", "JJ", "IN", "CC", "RB", "CD", "DT", "WP", ",", ":", "``", "''"]
    ),
    st.sampled_from(
        [",", ",", ";", ":", "and", "and", "that", "who", "“", "-", "42", "so", "Ann", "is", "it", "?"]
    ),
)
LABELS = st.sampled_from(
    ["S", "SBAR", "SINV", "SQ", "NP", "NML", "VP", "PP", "ADJP", "PRN", "UCP", "FRAG", "WHNP"]
)
PHRASES = st.recursive(WORDS, lambda inner: st.builds(Node, LABELS, st.lists(inner, min_size=1, max_size=5)))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(PHRASES, min_size=1, max_size=4))
def test_any_tree_gives_each_sign_a_tag_of_the_scheme(phrases: list[Node]) -> None:
    assert set(signs_of(Node("ROOT", phrases)).values()) <= set(TAGS)
