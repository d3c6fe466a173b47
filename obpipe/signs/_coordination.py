"""Whether a sign links two conjoins, and of what kind and size they are."""

from obpipe.signs._categories import (
    ADJECTIVES,
    CLAUSES,
    NAMES,
    NOUN_PHRASES,
    NOUNS,
    PLAIN_CATEGORIES,
    VERBS,
    category,
    first_verb,
    has_subject,
)
from obpipe.signs._noun_coordination import link_noun_phrases, link_words_in_noun_phrase
from obpipe.signs._sentence import Junction, Sentence, content, edge_word, parts
from obpipe.tree import Node

_LINKS = frozenset({"CC", "CONJP"})
_LINKING_WORDS = frozenset({"so", "yet", "for", "then", "nor", "plus"})
_QUANTIFIERS = frozenset(
    "all any both each either every few fewer half least less many more most much neither no none several some "
    "two".split()
)
_AUXILIARIES = frozenset(
    "am is are was were be been has have had do does did can ca could will wo would shall should may might "
    "must not n't n’t never always".split()
)
_COMPLEMENTISERS = frozenset({"that", "whether", "how", "why", "what", "who", "which", "whom", "whose"})
_WORD_TAGS = {"MN": "CLN", "MV": "CLV", "MA": "CLA", "MAdv": "CLAdv", "MP": "CLP"}


def _kind(node: Node) -> str:
    """What two conjoins must share to be alike."""
    if node.label == "SBAR":
        return "SBAR"
    if node.label in CLAUSES and len(inner := parts(node)) > 1:
        return "MV" if inner[0].label == "S" and category(node) == "MV" else "EV"
    return category(node)


def coordinates(junction: Junction, mark: str) -> bool:
    """Whether a mark without a conjunction links conjoins, as in a list or a run of clauses."""
    parent, siblings, at, after = junction[:4]
    left, right = siblings[at], siblings[after]
    if left.label in _LINKS:
        return False
    if right.label in _LINKS:
        return True
    if mark == ";":
        return _kind(left) == _kind(_right_conjoin(junction)) or parent.label in CLAUSES
    if left.label in CLAUSES and parent.label != "VP" and parent.label not in NOUN_PHRASES:
        return _links_clauses(left, siblings[after:])
    if mark == ":":
        return False
    listed = any(sibling.label in _LINKS for sibling in siblings[after + 1 :])
    if parent.label in NOUN_PHRASES:
        return _links_in_noun_phrase(junction, listed)
    if parent.label == "UCP":
        return listed
    if left.label == "VP":
        return parent.label == "VP" and _right_conjoin(junction).label == "VP"
    if left.label != right.label:
        return listed and parent.label not in CLAUSES and _kind(left) == _kind(right)
    if left.label in ("PP", "SBAR") and not listed:
        return edge_word(left, 0).text.lower() == edge_word(right, 0).text.lower()
    return listed or not left.children or parent.label == left.label != "INTJ"


def _links_clauses(left: Node, rest: list[Node]) -> bool:
    if any(sibling.label == "VP" for sibling in rest):
        return False
    right = next((sibling for sibling in rest if sibling.label in CLAUSES), None)
    if right is None:
        return rest[0].label == "SBAR" and _is_result_clause(rest[0])
    if right is not rest[0] and rest[0].label not in ("ADVP", "RB", "IN", "PP", "INTJ"):
        return False
    return _kind(left) == _kind(right) or {category(left), category(right)} == {"EV"}


def _is_result_clause(clause: Node) -> bool:
    return [part.text.lower() for part in parts(clause)[:2]] == ["so", ""]


def _links_in_noun_phrase(junction: Junction, listed: bool) -> bool:
    siblings = junction.siblings
    left, right = siblings[junction.left], siblings[junction.right]
    if _is_modifier(left) and (_is_modifier(right) or right.label in NOUNS) and right is not siblings[-1]:
        return siblings[0].label != "NP"
    if _kind(left) != _kind(right):
        return listed and not left.children and not right.children
    if _kind(left) != "MN":
        return listed
    if listed or edge_word(siblings[-1], -1).text.rstrip(".") == "etc":
        return True
    heads = [edge_word(sibling, -1) for sibling in siblings]
    if all(head.label == "CD" for head in heads):
        return True
    # A name, its place and its region make a chain of appositions, not a list.
    names = sum(head.label in NAMES or head.label == "CD" for head in heads)
    all_nominal = all(PLAIN_CATEGORIES.get(sibling.label) == "MN" for sibling in siblings)
    return all_nominal and left.label == "NP" and len(siblings) >= (5 if names else 3)


def _is_modifier(node: Node) -> bool:
    return node.label in ADJECTIVES or node.label in ("ADJP", "VBN", "VBG")


def _right_conjoin(junction: Junction) -> Node:
    """The conjoin after the sign, past anything like "then", "not" or "in turn"."""
    rest = junction.siblings[junction.right :]
    wanted = _kind(junction.siblings[junction.left])
    for sibling in rest:
        if _kind(sibling) == wanted and sibling.text.lower() not in _LINKING_WORDS:
            return sibling
        if sibling.label not in ("ADVP", "RB", "PP", "PRN", "IN", "SBAR", "INTJ", "CC", "CONJP"):
            return sibling
    return next((sibling for sibling in rest if sibling.label not in ("RB", *_LINKS)), rest[0])


def _left_conjoin(junction: Junction, right: Node) -> Node:
    """The conjoin before the sign, past any modifier that the tree leaves beside it."""
    before = junction.siblings[junction.left :: -1]
    wanted = _kind(right)
    return next((sibling for sibling in before if _kind(sibling) == wanted), before[0])


def coordinator_tag(sentence: Sentence, junction: Junction) -> str:
    parent, siblings = junction.parent, junction.siblings
    right = _right_conjoin(junction)
    left = siblings[junction.left]
    if _are_quantities(left, right):
        return "CLQ"
    if parent.label in NOUN_PHRASES and not (left.label in ("NP", "SBAR", "PP", "VP") and right.children):
        return link_words_in_noun_phrase(sentence, junction, right)
    if parent.label in CLAUSES and _has_own_predicates(junction):
        return "CEV"
    if parent.label == "VP" and _lacks_verb(junction, right):
        return "CMV2"
    left = _left_conjoin(junction, right)
    kind = _kind(left)
    if kind != _kind(right):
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
    return {"MA": "CMA1", "MAdv": "CMAdv", "MP": "CMP"}.get(kind, "SPECIAL")


def _are_words(junction: Junction, left: Node, right: Node) -> bool:
    """One phrase among the conjoins makes phrases of them all, as in the paper's example (20)."""
    alike = [sibling for sibling in junction.siblings if sibling.label in (left.label, right.label)]
    return all(edge_word(conjoin, 0) is edge_word(conjoin, -1) for conjoin in alike)


def _are_quantities(left: Node, right: Node) -> bool:
    return all(
        conjoin.label == "QP"
        or (
            (last := edge_word(conjoin, -1)).label == "CD" or last.text.lower() in _QUANTIFIERS
            if not conjoin.children or len(content(conjoin)) == 1
            else False
        )
        for conjoin in (left, right)
    )


def _has_own_predicates(junction: Junction) -> bool:
    """Whether a flat clause has a predicate before the sign, and a subject or a clause after it."""
    before, after = junction.siblings[: junction.left + 1], junction.siblings[junction.right :]
    if before[-1].label in CLAUSES and after[-1].label == "VP":
        return len(after) > 1 and category(before[-1]) == "EV"
    if not any(sibling.label == "VP" for sibling in before):
        return False
    return any(sibling.label in CLAUSES or sibling.label == "NP" for sibling in after)


def _lacks_verb(junction: Junction, right: Node) -> bool:
    left = junction.siblings[junction.left]
    if right.label == "VP":
        return left.label == "VP" and first_verb(right) is None and len(parts(right)) > 1
    after = [sibling.label for sibling in junction.siblings[junction.right :]]
    before = [sibling.label for sibling in junction.siblings[: junction.left + 1]]
    if left.label == "VP":
        return after[:2] in (["NP", "NP"], ["NP", "PP"], ["PP", "PP"]) or _is_gapped(right)
    return len(after) > 1 and after == before[-len(after) :] and after[0] in ("NP", "PP")


def _is_gapped(clause: Node) -> bool:
    if clause.label != "S" or not has_subject(clause) or first_verb(clause):
        return False
    return not any(child.label in CLAUSES for child in clause.children)


def _link_subordinate_clauses(parent: Node, left: Node) -> str:
    if category(left) == "MV":
        return "CMV1"
    opener = parts(left)[0]
    adverbial = opener.label in ("IN", "RB", "ADVP") and opener.text.lower() not in _COMPLEMENTISERS
    return "CMAdv" if adverbial or parent.role in ("TMP", "ADV", "PRP") else "CEV"


def _link_verb_phrases(junction: Junction, left: Node, right: Node) -> str:
    if _are_words(junction, left, right):
        return "CLV"
    last = edge_word(left, -1)
    shared = junction.parent.label == "VP" and junction.siblings[-1].label == "NP"
    if shared and (last.label in VERBS or last.label in ("IN", "RP", "RB", "TO")):
        return "CMV3"
    if last.text.lower() in _AUXILIARIES and edge_word(right, 0).text.lower() in _AUXILIARIES:
        return "CMV3" if all(word.text.lower() in _AUXILIARIES for word in content(left)) else "CMV1"
    stranded = last.label == "IN" and junction.closing[-2].label == "PP"
    return "CMV3" if stranded and edge_word(right, -1).label in NOUNS else "CMV1"


def _link_unlike(sentence: Sentence, junction: Junction, left: Node, right: Node) -> str:
    kinds = {_kind(left), _kind(right)}
    if kinds <= {"EV", "SBAR"} or (_kind(left) == "EV" and junction.parent.label != "UCP"):
        return "CMV1" if right.label == "VP" else "CEV"
    if "EV" in kinds and "MV" in kinds:
        return "CEV" if _kind(right) == "EV" else "CMV1"
    if kinds == {"MA", "MV"} and {left.label, right.label} & {"VBN", "VBG", "VBD"}:
        return "CLA" if _are_words(junction, left, right) else "CMA1"
    if junction.parent.label == "ADJP" and not left.children and not right.children:
        return "CLA"
    host = sentence.parents.get(junction.parent)
    if host and host.label in NOUN_PHRASES and host.children[-1].label in NOUNS:
        return "CMN2"
    return "CMAdv" if kinds <= {"MAdv", "SBAR"} else "SPECIAL"
