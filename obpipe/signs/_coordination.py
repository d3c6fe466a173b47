"""The tag of a coordinator, from the kind and size of its conjoins."""

from obpipe.signs._categories import (
    CLAUSES,
    FINITE_VERBS,
    NOUN_PHRASES,
    NOUNS,
    VERBS,
    category,
    first_verb,
    has_subject,
)
from obpipe.signs._lists import conjoin_kind, right_conjoin
from obpipe.signs._noun_coordination import link_noun_phrases, link_words_in_noun_phrase
from obpipe.signs._sentence import Junction, Sentence, content, edge_word, parts
from obpipe.tree import Node

_QUANTIFIERS = frozenset(
    {
        *("all", "any", "both", "each", "either", "every", "few", "fewer", "half", "least", "less"),
        *("many", "more", "most", "much", "neither", "no", "none", "several", "some"),
    }
)
_AUXILIARIES = frozenset(
    {
        *("am", "is", "are", "was", "were", "be", "been", "has", "have", "had", "do", "does", "did"),
        *("not", "n't", "n’t", "never", "always"),
    }
)
_COMPLEMENTISERS = frozenset({"that", "whether", "how", "why", "what", "who", "which", "whom", "whose"})
_WORD_TAGS = {"MN": "CLN", "MV": "CLV", "MA": "CLA", "MAdv": "CLAdv", "MP": "CLP"}
_PHRASE_TAGS = {
    "MN": "CMN1",
    "MV": "CMV1",
    "MA": "CMA1",
    "MAdv": "CMAdv",
    "MP": "CMP",
    "EV": "CEV",
    "SBAR": "CEV",
}


def _left_conjoin(junction: Junction, right: Node) -> Node:
    """The conjoin before the sign, which the tree may have put beside a modifier or inside another phrase."""
    before, wanted = junction.siblings[junction.left :: -1], conjoin_kind(right)
    inner = [] if junction.parent.label == "UCP" else junction.closing[1:-1]
    return next((node for node in (*before, *inner) if conjoin_kind(node) == wanted), before[0])


def coordinator_tag(sentence: Sentence, junction: Junction) -> str:
    parent, left, right = junction.parent, junction.before, right_conjoin(junction)
    if parent.label == "QP" or (_is_quantity(left) and _is_quantity(right)):
        return "CLQ"
    is_phrase = right.label in ("S", "PP", "VP", "SBAR") or (
        left.label in ("NP", "SBAR", "PP", "VP") and right.children
    )
    if parent.label in NOUN_PHRASES and not is_phrase:
        return link_words_in_noun_phrase(sentence, junction, right)
    if parent.label in CLAUSES and _has_own_predicates(junction):
        return "CEV"
    if parent.label == "VP" and _lacks_verb(junction, right):
        return "CMV2"
    left = _left_conjoin(junction, right)
    kind = conjoin_kind(left)
    if kind != conjoin_kind(right):
        return _link_unlike(sentence, junction, left, right)
    if kind == "EV":
        return "CMV2" if _is_gapped(right) and not _is_gapped(left) else "CEV"
    if kind == "SBAR":
        return _link_subordinate_clauses(parent, left)
    if kind == "MN":
        return link_noun_phrases(sentence, junction, left, right)
    if kind == "MV":
        return _link_verb_phrases(junction, left, right)
    if kind == "MP" and edge_word(left, 0) is edge_word(left, -1):
        return "CLP"
    if kind in _WORD_TAGS and _are_words(junction, left, right):
        return _WORD_TAGS[kind]
    return _PHRASE_TAGS.get(kind, "SPECIAL")


def _are_words(junction: Junction, left: Node, right: Node) -> bool:
    """One phrase among the conjoins makes phrases of them all, as in the paper's example (20)."""
    alike = [sibling for sibling in junction.siblings if sibling.label in (left.label, right.label)]
    return all(edge_word(conjoin, 0) is edge_word(conjoin, -1) for conjoin in alike)


def _is_quantity(conjoin: Node) -> bool:
    last = edge_word(conjoin, -1)
    counts = last.label == "CD" or last.text.lower() in _QUANTIFIERS
    return conjoin.label == "QP" or (counts and edge_word(conjoin, 0) is last)


def _is_auxiliary(word: Node) -> bool:
    return word.label == "MD" or word.text.lower() in _AUXILIARIES


def _has_own_predicates(junction: Junction) -> bool:
    """Whether a flat clause has a predicate before the sign, and a subject or a clause after it."""
    before, after = junction.siblings[: junction.left + 1], junction.siblings[junction.right :]
    if before[-1].label in CLAUSES and after[-1].label == "VP":
        return len(after) > 1 and category(before[-1]) == "EV"
    if not any(sibling.label == "VP" for sibling in before):
        return False
    return any(sibling.label in CLAUSES or sibling.label == "NP" for sibling in after)


def _lacks_verb(junction: Junction, right: Node) -> bool:
    left = junction.before
    if right.label == "VP":
        return left.label == "VP" and first_verb(right) is None
    after = [sibling.label for sibling in junction.siblings[junction.right :]]
    before = [sibling.label for sibling in junction.siblings[: junction.left + 1]]
    if left.label == "VP":
        return after[:2] in (["NP", "NP"], ["NP", "PP"], ["PP", "PP"]) or _is_gapped(right)
    if right.label == "NP":
        # A parser may take the remnants, as in "and a parcel to her aunt", for one noun phrase.
        after = [part.label for part in parts(right)] if len(after) == 1 else after
    return (
        len(after) > 1
        and before[-1] == after[-1]
        and before[-2:-1] in (["NP"], ["PP"])
        and after[0] in ("NP", "PP")
    )


def _is_gapped(clause: Node) -> bool:
    if clause.label != "S" or not has_subject(clause) or first_verb(clause):
        return False
    return not any(word.label in FINITE_VERBS for word in clause.words())


def _link_subordinate_clauses(parent: Node, conjoin: Node) -> str:
    if category(conjoin) == "MV":
        return "CMV1"
    opener = edge_word(conjoin, 0)
    adverbial = opener.label in ("IN", "RB") and opener.text.lower() not in _COMPLEMENTISERS
    return "CMAdv" if adverbial or parent.role in ("TMP", "ADV", "PRP") else "CEV"


def _link_verb_phrases(junction: Junction, left: Node, right: Node) -> str:
    if _are_words(junction, left, right):
        return "CMV3" if junction.before.label == "PP" and len(content(junction.before)) == 1 else "CLV"
    last = edge_word(left, -1)
    shared = junction.parent.label == "VP" and junction.siblings[-1].label == "NP"
    if shared and (last.label in VERBS or last.label in ("IN", "RP", "RB", "TO")):
        return "CMV3"
    if _is_auxiliary(last) and any(map(_is_auxiliary, parts(right))):
        return "CMV3" if all(map(_is_auxiliary, content(left))) else "CMV1"
    stranded = last.label == "IN" and edge_word(left, 0).label != "VBN" and len(content(left)) <= 4
    return "CMV3" if stranded and edge_word(right, -1).label in NOUNS else "CMV1"


def _link_unlike(sentence: Sentence, junction: Junction, left: Node, right: Node) -> str:
    kinds = {conjoin_kind(left), conjoin_kind(right)}
    if kinds <= {"EV", "SBAR"} and right.label == junction.parent.label == "SBAR":
        return _link_subordinate_clauses(junction.parent, right)
    if kinds <= {"EV", "SBAR"} or (conjoin_kind(left) == "EV" and junction.parent.label != "UCP"):
        return "CMV1" if right.label == "VP" else "CEV"
    if "EV" in kinds and "MV" in kinds:
        return "CEV" if conjoin_kind(right) == "EV" else "CMV1"
    if kinds == {"MA", "MV"} and {left.label, right.label} & {"VBN", "VBG", "VBD"}:
        return "CLA" if _are_words(junction, left, right) else "CMA1"
    host = sentence.parents.get(junction.parent)
    if host and host.label in NOUN_PHRASES and host.children[-1].label in NOUNS:
        return "CMN2"
    if kinds <= {"MAdv", "SBAR"}:
        return "CMAdv"
    if junction.parent.label == "UCP" or (
        kinds <= {"MN", "MA", "MP", "MAdv"} and left.children and right.children
    ):
        return "SPECIAL"
    # With no bracket for unlike conjoins, the tree or a tag is more likely at fault than the writer.
    if not left.children and not right.children:
        return _WORD_TAGS.get(category(junction.parent), "SPECIAL")
    return _PHRASE_TAGS.get(conjoin_kind(right), "SPECIAL")
