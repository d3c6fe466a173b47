"""The category of a constituent, named as in the last part of a boundary tag: EV, MN, MV and so on."""

from obpipe.shipped import word_list
from obpipe.signs._sentence import Sentence, content, edge_word, parts
from obpipe.signs.finding import WEEKDAYS
from obpipe.tree import Node

CLAUSES = frozenset({"S", "SINV", "SQ", "SBARQ"})
NOUN_PHRASES = frozenset({"NP", "NML", "NX", "NAC", "WHNP"})
NOUNS = frozenset({"NN", "NNS", "NNP", "NNPS"})
NAMES = frozenset({"NNP", "NNPS"})
ADJECTIVES = frozenset({"JJ", "JJR", "JJS", "AFX"})
FINITE_VERBS = frozenset({"VBD", "VBP", "VBZ", "MD"})
VERBS = FINITE_VERBS | {"VB", "VBG", "VBN"}

PLAIN_CATEGORIES = {
    **dict.fromkeys(
        NOUN_PHRASES | NOUNS | {"QP", "CD", "PRP", "PRP$", "DT", "EX", "WP", "WDT", "FW", "$"}, "MN"
    ),
    **dict.fromkeys(ADJECTIVES | {"ADJP", "WHADJP"}, "MA"),
    **dict.fromkeys(("ADVP", "WHADVP", "PRT", "RB", "RBR", "RBS", "WRB", "RP", "CONJP"), "MAdv"),
    **dict.fromkeys(("PP", "WHPP", "IN"), "MP"),
    **dict.fromkeys(VERBS | {"VP", "TO"}, "MV"),
    **dict.fromkeys(("INTJ", "UH"), "MI"),
}
_TIME_WORDS = frozenset(
    f"{WEEKDAYS} today tonight yesterday tomorrow morning afternoon evening night day days week weeks "
    "weekend month months year years time times spring summer autumn winter season way".split()
)
_CLAUSE_LEVEL = CLAUSES | {"VP", "FRAG", "INTJ", "ROOT"}
_DIALOGUE_WORDS = frozenset({"I", "we", "We", "you", "You", "your", "Your", "me", "?", "!"})


def category(node: Node) -> str:
    """A clause with parts left out takes the category of what remains, if that is one phrase."""
    while len(node.children) == 1 and node.label == node.children[0].label:
        node = node.children[0]
    label = node.label
    if plain := PLAIN_CATEGORIES.get(label):
        return plain
    inner = parts(node)
    if not inner:
        return "MX"
    if label == "SBAR":
        return _subordinate_category(inner)
    if len(inner) == 1 and inner[0].label != "VP":
        return category(inner[0])
    if verb := first_verb(node):
        return "EV" if _is_finite(verb, node) else "MV"
    if label in CLAUSES:
        clause = next((part for part in inner if part.label in CLAUSES), None)
        if clause or has_subject(node):
            return category(clause) if clause else "EV"
    phrases = [part for part in inner if part.label != "CC" and PLAIN_CATEGORIES.get(part.label) != "MAdv"]
    return category((phrases or inner)[0])


def first_verb(node: Node) -> Node | None:
    """The verb, or the "to", that shows whether a clause or verb phrase is finite."""
    for child in node.children:
        if child.label in VERBS or child.label == "TO":
            return child
        if child.label == "VP":
            return first_verb(child)
    return None


def has_subject(clause: Node) -> bool:
    return any(child.label == "NP" or child.role == "SBJ" for child in clause.children)


def _is_finite(verb: Node, clause: Node) -> bool:
    if verb.label == "VBD" and clause.label == "S" and len(clause.children) == 1:
        # With no subject, this is a participle that the tagger took for a past tense.
        return False
    return verb.label in FINITE_VERBS or verb.label == "VB"


def _subordinate_category(inner: list[Node]) -> str:
    if inner[0].label == "SBAR":
        return category(inner[0])
    if inner[0].text.lower() in ("with", "without"):
        return "MP"
    verb = first_verb(inner[-1])
    if verb is None or verb.label not in ("TO", "VBG", "VBN"):
        return "EV"
    relative = inner[0].label == "WHNP" and verb.label != "TO"
    return "EV" if relative or (verb.label == "VBN" and has_subject(inner[-1])) else "MV"


def set_off_category(sentence: Sentence, node: Node, host: Node, previous: Node | None) -> str:
    """The category of a constituent that marks set off inside ``host``, where use outweighs form."""
    found = category(node)
    if found in ("EV", "MI"):
        return found
    first, last = edge_word(node, 0), edge_word(node, -1)
    opening, ending = first.text.lower(), last.text.lower()
    if node.role == "VOC" or (first is last and opening in word_list("interjections")):
        return "MI"
    if opening == "aged" or (previous and _is_age(node, last, previous)):
        return "MA"
    if found != "MN":
        return found
    if host.label not in _CLAUSE_LEVEL:
        return "MI" if ending in ("sir", "madam", "ma'am") else found
    if node.role == "TMP" or ending in _TIME_WORDS:
        return "MAdv"
    return "MI" if not node.role and _is_address(sentence, node, ending) else found


def _is_age(node: Node, last: Node, previous: Node) -> bool:
    is_number = last.text.isdecimal() and len(last.text) <= 2
    return is_number and len(content(node)) <= 2 and edge_word(previous, -1).label in NOUNS


def _is_address(sentence: Sentence, node: Node, ending: str) -> bool:
    """Whether a noun phrase that modifies a whole clause names the person spoken to."""
    words = content(node)
    if len(words) > 4 or words[0].text.lower() in ("a", "an", "the"):
        return False
    if ending in word_list("forms-of-address"):
        return True
    if any(word.label not in NAMES for word in words):
        return False
    is_spoken = any(
        word.text in _DIALOGUE_WORDS or word.label in ("``", "''", "UH") for word in sentence.words
    )
    return is_spoken or sentence.words[0].label == "VB"
