"""The level at which nouns are coordinated, which trees often leave flat or raise to whole phrases."""

from obpipe.signs._categories import ADJECTIVES, NAMES, NOUN_PHRASES, NOUNS, PLAIN_CATEGORIES
from obpipe.signs._sentence import Junction, Sentence, edge_word, parts
from obpipe.tree import Node

_DETERMINERS = frozenset({"DT", "PRP$"})
_MODIFIERS = ADJECTIVES | {"ADJP", "VBN", "VBG", "VBD"}


def link_noun_phrases(sentence: Sentence, junction: Junction, left: Node, right: Node) -> str:
    """The tag for conjoins that the tree marks out."""
    conjoins = [each for each in junction.siblings if PLAIN_CATEGORIES.get(each.label) == "MN"]
    if all(map(_is_bare, conjoins or (left, right))):
        return "CLN"
    ends = edge_word(left, -1), edge_word(right, -1)
    if _modifies_noun(sentence, junction.parent) or ends[0].label == ends[1].label == "POS":
        return "CMN2"
    if ends[0].label == "IN":
        return "CMN3"
    if (_lacks_head(left) and ends[1].label in NOUNS) or (_lacks_head(right) and ends[0].label in NOUNS):
        return "CMN4"
    if left.label in ("NML", "NX") or junction.parent.label in ("NML", "NX"):
        return "CIN"
    if len(conjoins) == 2 and _share_determiner(parts(left), parts(right)):
        return "CLN" if len(parts(right)) == 1 and len(parts(left)) == 2 else "CIN"
    return "CMN1"


def link_words_in_noun_phrase(sentence: Sentence, junction: Junction, right: Node) -> str:
    """The tag inside a flat noun phrase, where only the neighbouring words show the conjoins."""
    siblings = junction.siblings
    left = junction.before
    before_head = right is not siblings[-1]
    if any(_is_full_phrase(other) for other in siblings if other not in (left, right)):
        # A list of phrases, in which the tree gives single nouns no bracket.
        return "CLA" if left.label in _MODIFIERS else "CMN1"
    if left.label in _MODIFIERS:
        if right.label in _DETERMINERS:
            return "CMN4"
        if right.label in _MODIFIERS or (right.label == "RB" and before_head):
            return "CMA1" if left.children or right.children or right.label == "RB" else "CLA"
        return "CMN2" if before_head else "CLN"
    if left.label in ("RB", "IN") and right.label == left.label:
        return "CLAdv" if left.label == "RB" else "CLP"
    if left.children and right.children:
        shared_head = siblings[-1].label in NOUNS and not (_is_bare(left) and _is_bare(right))
        return "CMN2" if shared_head else link_noun_phrases(sentence, junction, left, right)
    if right.label in _DETERMINERS:
        return "CLN" if left.label == right.label else "CMN1"
    if left.children or right.children:
        if _is_bare(left) and _is_bare(right):
            return "CLN"
        if (before_head and siblings[-1].label in NOUNS and left.label != "NP") or _modifies_noun(
            sentence, junction.parent
        ):
            return "CMN2"
        under_one_determiner = (
            siblings[0].label in _DETERMINERS and edge_word(right, 0).label not in _DETERMINERS
        )
        return "CMN1" if "NP" in (left.label, right.label) and not under_one_determiner else "CIN"
    if not before_head or siblings[junction.right + 1].label == "CC":
        return "CLN"
    if right.label in _MODIFIERS or right.label == "CD":
        is_modified = junction.left > 0 and siblings[junction.left - 1].label in _MODIFIERS
        return "CMN2" if left.label == "NN" and siblings[-1].label == "NNS" and not is_modified else "CIN"
    # A plural seldom modifies a noun, so it is a head, and the noun after the sign starts another conjoin.
    is_last_link = not any(sibling.label == "CC" for sibling in siblings[junction.right + 1 :])
    return "CIN" if left.label == "NNS" and right.label == "NN" and is_last_link else "CLN"


def _is_full_phrase(node: Node) -> bool:
    return node.label == "NP" and not _is_bare(node) and edge_word(node, -1).label != "POS"


def _is_bare(node: Node) -> bool:
    """Whether a conjoin is one word or one name."""
    while len(node.children) == 1:
        node = node.children[0]
    inner = parts(node)
    return len(inner) <= 1 or all(
        part.label in NAMES or (part.label == "NML" and _is_bare(part)) for part in inner
    )


def _modifies_noun(sentence: Sentence, phrase: Node) -> bool:
    host = sentence.parents.get(phrase)
    return (
        phrase.label != "NP"
        and host is not None
        and host.label in NOUN_PHRASES
        and (parts(host)[-1].label in NOUNS)
    )


def _lacks_head(conjoin: Node) -> bool:
    inner = parts(conjoin)
    if len(inner) < 2 or inner[0].label not in _DETERMINERS:
        return False
    return inner[-1].label in ("JJ", "JJR", "JJS", "ADJP") and inner[-1].text.lower() not in ("like", "same")


def _share_determiner(left: list[Node], right: list[Node]) -> bool:
    """Whether the second conjoin reads as standing under the determiner of the first."""
    if len(left) < 2 or not right or left[0].label not in _DETERMINERS:
        return False
    same_number = left[-1].label == right[-1].label and right[-1].label in ("NN", "NNS")
    return same_number and (right[0].label in ("JJ", "NN", "NNS") and right[0].text != "other")
