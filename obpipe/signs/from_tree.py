"""Read the tags of a sentence's signs off its tree, whether a treebank or the parser made it."""

from collections.abc import Iterable

from obpipe.signs._boundaries import Boundaries
from obpipe.signs._categories import CLAUSES, NOUN_PHRASES, VERBS, category, set_off_category
from obpipe.signs._coordination import coordinates, coordinator_tag
from obpipe.signs._sentence import PUNCTUATION, Junction, Sentence, edge_word, parts
from obpipe.signs._surface import REACH, conjunction_tag, starts_tag_question
from obpipe.signs.scheme import CONJUNCTIONS, MARKS
from obpipe.tree import Node

_FINAL_SEMICOLON = {"EV": "CEV", "MV": "CMV1", "MP": "CMP", "MA": "CMA1"}


def tags_from_tree(tree: Node, signs: Iterable[tuple[int, int]]) -> list[str]:
    """One tag for each sign, given in order as its first word and the word after its last.

    Words are counted from the start of the sentence. Function tags help but are not needed, and it makes
    no difference where the tree attaches punctuation.
    """
    reader = _Reader(Sentence(tree))
    return [reader.tag(first, stop) for first, stop in signs]


class _Reader:
    def __init__(self, sentence: Sentence) -> None:
        self._sentence = sentence
        self._boundaries = Boundaries(sentence)

    def tag(self, first: int, stop: int) -> str:
        word = self._sentence.words[stop - 1]
        text = word.text.lower()
        if text in CONJUNCTIONS:
            return self._conjunction(first, stop, text)
        if text in MARKS:
            return self._mark(first)
        clause = self._clause_started_by(word)
        if stop - first == 1:
            return "SS" + category(clause) if clause else "SPECIAL"
        # The mark still counts where it links clauses, or where the word after it is no subordinator.
        tag = self._mark(first)
        if clause is None or tag in ("CEV", "CMAdv", "CMV1"):
            return tag
        return self._boundaries.open(clause, category(clause))

    def _clause_started_by(self, word: Node) -> Node | None:
        """The subordinate clause that has this word as its complementiser or in its wh-phrase."""
        is_that = word.text.lower() == "that"
        node, parent = word, self._sentence.parents.get(word)
        while parent and (parent.label.startswith("WH") or (not is_that and parent.label in ("NP", "PP"))):
            node, parent = parent, self._sentence.parents.get(parent)
        if parent is None:
            return None
        if parent.label == "SBAR" and node is not parts(parent)[-1]:
            return parent
        if parent.label in ("SBARQ", "SQ") or word.label not in ("IN", "WDT", "WP", "WRB"):
            return None
        # A subordinator by its part of speech, in a tree that has no SBAR for it.
        return parent if category(parent) == "EV" and not self._is_question() else None

    def _is_question(self) -> bool:
        return any(word.text in ("?", "!") for word in self._sentence.words[-2:])

    def _conjunction(self, first: int, stop: int, text: str) -> str:
        sentence = self._sentence
        before, after = sentence.lowered(first - REACH, first), sentence.lowered(stop, stop + REACH)
        if tag := conjunction_tag(before, text, after):
            return tag
        junction = sentence.junction(first, stop)
        has_mark = stop - first > 1
        if junction is None or sentence.words[stop - 1].label in ("NN", "NNP"):
            return "SPECIAL"
        if any(word.label == "``" for word in junction.between[: len(junction.between) - 1]) and (
            sentence.words[first - 1].label == "``"
        ):
            return "SPECIAL"
        left, right = junction.siblings[junction.left], junction.siblings[junction.right]
        if right.label == "PRN" and has_mark:
            return self._boundaries.open(right, category(right))
        if left.label == "INTJ" and right.label != "INTJ":
            return "ESMI" if has_mark else "SPECIAL"
        if sentence.parents[sentence.words[stop - 1]].label == "PP" and right.label == "NP":
            return "SPECIAL"
        return coordinator_tag(sentence, junction)

    def _mark(self, position: int) -> str:
        sentence = self._sentence
        mark = sentence.words[position].text
        junction = sentence.junction(position, position + 1)
        if junction is None:
            return self._mark_at_edge(position)
        if len(junction.between) > 1 and (tag := self._speech(junction)):
            return tag
        if sentence.words[position + 1].label in VERBS or self._is_question():
            if position > 1 and starts_tag_question(sentence.lowered(position + 1, position + 1 + REACH)):
                return "STQ"
        if coordinates(junction, mark):
            return coordinator_tag(sentence, junction)
        return self._boundaries.tag(junction, mark)

    def _speech(self, junction: Junction) -> str | None:
        """SSCM or ESCM, if a quotation starts or ends at the mark and is not a mere quoted phrase."""
        labels = [word.label for word in junction.between]
        parent, siblings = junction.parent, junction.siblings
        left, right = siblings[junction.left], siblings[junction.right]
        if "``" in labels and "''" not in labels:
            after_verb = edge_word(left, -1).label in VERBS or parent.label == "VP"
            after_colon = any(word.text == ":" for word in junction.between)
            resumes = left.label == "PRN" or parent.label == "SINV" or left.label in ("VP", *CLAUSES)
            if after_colon or (parent.label not in NOUN_PHRASES and (after_verb or resumes)):
                return "SSCM"
        elif "''" in labels and "``" not in labels and parent.label not in NOUN_PHRASES | {"VP"}:
            if right.label in ("PRN", *CLAUSES) and category(right) == "EV":
                return "ESCM"
            is_adjunct = left.label in ("PP", "SBAR") or (left.label == "S" and category(left) == "MV")
            before_reporter = right.label == "NP" or (right.label == "VP" and parent.label == "SINV")
            if (before_reporter or right.label in VERBS) and not (is_adjunct and self._opens_late(left)):
                return "ESCM"
        return None

    def _opens_late(self, phrase: Node) -> bool:
        """Whether a quotation starts inside a phrase, and so cannot be the whole of it."""
        return any(word.label == "``" for word in phrase.words()[1:])

    def _mark_at_edge(self, position: int) -> str:
        """A mark that ends its sentence points to what follows, as in a list or a letter."""
        words = self._sentence.words
        before = [word for word in words[:position] if word.text not in PUNCTUATION]
        if not before:
            return "SPECIAL"
        tree, mark = self._sentence.tree, words[position].text
        if mark == ":":
            return "SSCM" if before[-1].label == "VBD" or before[-1].text in ("says", "writes") else "SSMN"
        if mark == ";":
            return _FINAL_SEMICOLON.get(category(tree), "CMN1")
        if words[-1].label == "''":
            return "ESCM"
        return "ESMI" if before[0].text.lower() == "dear" else "ES" + set_off_category(tree, tree, None)
