"""The tag of a mark that starts or ends a subordinate constituent."""

from obpipe.signs._categories import (
    CLAUSES,
    NOUN_PHRASES,
    VERBS,
    category,
    first_verb,
    set_off_category,
)
from obpipe.signs._lists import follows_link
from obpipe.signs._sentence import Junction, Sentence, edge_word, parts
from obpipe.signs._speech import reports
from obpipe.tree import Node

_INTRODUCERS = frozenset({"CC", "IN", "TO", "WHNP", "WHADVP", "WHPP", "CONJP", "DT", "LST", "LS"})
_ASIDES = frozenset({"ADVP", "PP", "PRN", "S"})


class Boundaries:
    """Tags the marks of one sentence from left to right, remembering what earlier ones opened."""

    def __init__(self, sentence: Sentence) -> None:
        self._sentence = sentence
        self._opened: dict[Node, str] = {}

    def open(self, node: Node, found: str) -> str:
        self._opened[node] = found
        return "SS" + found

    def tag(self, junction: Junction, mark: str) -> str:
        parent, siblings, at, after = junction[:4]
        left, right = siblings[at], siblings[after]
        if mark == ":":
            return self._after_colon(junction)
        if left.label in _INTRODUCERS and left not in self._opened:
            return self._after_introducer(junction)
        if follows_link(junction) or (at == 0 and left.label in ("RB", "ADVP") and parent.label != "ADVP"):
            return self._end(junction)
        if parent.label in NOUN_PHRASES:
            return self._in_noun_phrase(junction)
        if parent.label != "VP":
            subject, head = _core(parent, siblings)
            if after <= head:
                return self._before_head(junction, subject, head)
            if right.label in ("PRN", "S") and right is siblings[-1] and reports(right):
                return "ESEV"
        closed = self._outermost_opened(junction)
        # A participle needs its comma, whatever else ends there.
        if closed and not (right.label == "S" and edge_word(right, 0).label in ("VBG", "VBN")):
            return "ES" + closed
        if right.label == "VP" and left.label in VERBS:
            return self._start_inside(right)
        return self._start(junction)

    def _start(self, junction: Junction) -> str:
        parent, siblings, at, after = junction[:4]
        # In ", especially in May" the adverb belongs with the phrase after it.
        right = siblings[after]
        if right.label in ("RB", "ADVP", "CC") and after + 1 < len(siblings):
            following = siblings[after + 1]
            if following.label != "VP" and not self._is_followed_by_mark(right):
                right = following
        return self.open(right, set_off_category(self._sentence, right, parent, siblings[at]))

    def _end(self, junction: Junction) -> str:
        left = junction.before
        return "ES" + (
            self._opened.get(left) or set_off_category(self._sentence, left, junction.parent, None)
        )

    def _start_inside(self, phrase: Node) -> str:
        """The mark opens a modifier that the tree puts at the start of the next phrase."""
        first = (parts(phrase) or [phrase])[0]
        return self.open(first, set_off_category(self._sentence, first, phrase, None))

    def _outermost_opened(self, junction: Junction) -> str | None:
        return next((self._opened[node] for node in junction.closing if node in self._opened), None)

    def _after_colon(self, junction: Junction) -> str:
        rest = junction.siblings[junction.right :]
        is_clause = any(part.label == "VP" for part in rest[1:]) and junction.parent.label in CLAUSES
        found = "EV" if is_clause else category(rest[0])
        left = junction.before
        if (
            found == "EV"
            and left.label in VERBS
            and left.text.lower() not in ("is", "was", "are", "were", "be")
        ):
            found = "CM"
        return self.open(rest[0], found)

    def _after_introducer(self, junction: Junction) -> str:
        right = junction.after
        if right.label in CLAUSES and (inner := parts(right)) and _core(right, inner)[0] > 0:
            return self._start_inside(right)
        if (
            junction.parent.label in CLAUSES
            and junction.right >= _core(junction.parent, junction.siblings)[0]
        ):
            return "ESMAdv"
        return self._start(junction)

    def _in_noun_phrase(self, junction: Junction) -> str:
        right = junction.after
        closed = self._outermost_opened(junction)
        modifies_same_noun = any(node in self._opened for node in junction.closing[:2])
        if closed and (not right.children or (not modifies_same_noun and right.label in ("PP", "VP"))):
            return "ES" + closed
        return self._start(junction)

    def _before_head(self, junction: Junction, subject: int, head: int) -> str:
        siblings, left, after = junction.siblings, junction.before, junction.right
        is_noun_pair = subject > 0 and siblings[subject - 1].label == siblings[subject].label == "NP"
        if is_noun_pair and subject == head - 1 and self._is_followed_by_mark(siblings[subject]):
            # An apposition that has no bracket in common with its noun.
            subject -= 1
        if junction.left != subject or left in self._opened:
            return self._end(junction)
        closed = self._outermost_opened(junction)
        if after < head and (not closed or self._is_followed_by_mark(siblings[after])):
            return self._start(junction)
        if closed:
            return "ES" + closed
        if siblings[after].label == "VP" and any(
            part.label in _ASIDES for part in parts(siblings[after])[:1]
        ):
            return self._start_inside(siblings[after])
        return "ESEV" if any(node.label == "SBAR" for node in junction.closing) else "ES" + category(left)

    def _is_followed_by_mark(self, node: Node) -> bool:
        words = self._sentence.words
        position = words.index(edge_word(node, -1)) + 1
        return position < len(words) and words[position].text == ","


def _core(parent: Node, siblings: list[Node]) -> tuple[int, int]:
    """The places of the subject and the head among a phrase's parts. With no subject, both are the head's."""
    labels = [sibling.label for sibling in siblings]
    if parent.label in ("PP", "ADJP", "ADVP", "SBAR") and "VP" not in labels:
        lead = 1 if len(labels) > 1 and labels[0] in ("ADVP", "INTJ") and parent.label != "ADVP" else 0
        return lead, lead
    for wanted in ({"VP"} | VERBS, {"SQ"}, CLAUSES):
        for head, label in enumerate(labels):
            if label in wanted and not _is_adjunct(siblings[head], labels[head + 1 :]):
                return _subject(parent, siblings, head), head
    # A fragment's head is its first part that does not introduce the rest, as "Well," and "In May," do.
    leads = {"INTJ", "UH", "ADVP", "RB", "CC", "PP", "SBAR"}
    head = next((at for at, label in enumerate(labels) if label not in leads), len(labels) - 1)
    return head, head


def _is_adjunct(node: Node, following: list[str]) -> bool:
    """Whether a clause or verb phrase is non-finite, and something after it can be the head."""
    if node.label == "VP":
        return "VP" in following and edge_word(node, 0).label in ("VBN", "VBG")
    return node.label == "S" and bool(following) and category(node) != "EV"


def _subject(clause: Node, siblings: list[Node], head: int) -> int:
    before = siblings[:head]
    for at, sibling in enumerate(before):
        if sibling.role == "SBJ" or sibling.label.startswith("WH"):
            return at
    if clause.label in ("SINV", "SQ") or siblings[head].label != "VP":
        return head
    verb = first_verb(siblings[head])
    if verb and verb.label == "VB":
        return head
    nominal = [
        at for at, sibling in enumerate(before) if sibling.label == "NP" and sibling.role in ("", "TPC")
    ]
    clausal = [at for at, sibling in enumerate(before) if sibling.label in ("S", "SBAR")]
    return (nominal or clausal or [head])[-1]
