"""Read the tags of a sentence's signs off its tree, whether a treebank or the parser made it."""

from collections.abc import Iterable

from obpipe.signs._boundaries import Boundaries
from obpipe.signs._categories import category, set_off_category
from obpipe.signs._coordination import coordinator_tag
from obpipe.signs._lists import coordinates, is_listed
from obpipe.signs._mending import mended
from obpipe.signs._sentence import PUNCTUATION, Sentence, parts
from obpipe.signs._speech import speech_tag
from obpipe.signs._surface import surface_tag
from obpipe.signs.scheme import CONJUNCTIONS, MARKS
from obpipe.tree import Node

_FINAL_SEMICOLON = {"EV": "CEV", "MV": "CMV1", "MP": "CMP", "MA": "CMA1"}


def tags_from_tree(tree: Node, signs: Iterable[tuple[int, int]]) -> list[str]:
    """One tag for each sign, given in order as its first word and the word after its last.

    Words are counted from the start of the sentence. Function tags help but are not needed, and it makes
    no difference where the tree attaches punctuation.
    """
    sentence = Sentence(tree)
    reader = _Reader(sentence)
    words, tags = [word.text for word in sentence.words], [word.label for word in sentence.words]
    return [surface_tag(words, tags, first, stop) or reader.tag(first, stop) for first, stop in signs]


class _Reader:
    def __init__(self, sentence: Sentence) -> None:
        self._sentence = sentence
        self._boundaries = Boundaries(sentence)

    def tag(self, first: int, stop: int) -> str:
        word = self._sentence.words[stop - 1]
        text = word.text.lower()
        if text in MARKS:
            return self._mark(first)
        if text in CONJUNCTIONS:
            return self._conjunction(first, stop)
        clause = self._clause_started_by(word)
        found = category(clause) if clause and clause.label == "SBAR" else "EV"
        if stop - first == 1:
            return "SS" + found if clause else "SPECIAL"
        if clause is None or self._links_items(first):
            return self._mark(first)
        return self._boundaries.open(clause, found)

    def _links_items(self, position: int) -> bool:
        """Whether a mark before a subordinator has the more superordinate role, as a coordinator."""
        junction, mark = self._sentence.junction(position, position + 1), self._sentence.words[position].text
        return junction is not None and (mark == ";" or is_listed(junction)) and coordinates(junction, mark)

    def _clause_started_by(self, word: Node) -> Node | None:
        """The subordinate clause that this word introduces, or as much of it as the tree shows."""
        parents = self._sentence.parents
        carriers = () if word.text.lower() == "that" else ("NP", "PP")
        node, parent = word, parents.get(word)
        while parent and (
            parent.label.startswith("WH") or (parent.label in carriers and not node.label.startswith("WH"))
        ):
            node, parent = parent, parents.get(parent)
        if parent is None:
            return None
        if parent.label == "SBAR" and (node.label.startswith("WH") or node is not parts(parent)[-1]):
            return parent
        if parent.label in ("SBARQ", "SQ") or word.label not in ("IN", "WDT", "WP", "WRB"):
            return None
        # A subordinator by its part of speech, in a tree that has no SBAR for it.
        opens_question = word in self._sentence.words[:2] and self._sentence.ends_with("?", "!")
        return None if opens_question or node is parts(parent)[-1] else node

    def _conjunction(self, first: int, stop: int) -> str:
        sentence = self._sentence
        word, has_mark = sentence.words[stop - 1], stop - first > 1
        junction = sentence.junction(first, stop)
        if junction is None or word.label in ("NN", "NNP") or sentence.words[first - 1].label == "``":
            return "SPECIAL"
        left, right = junction.before, junction.after
        if has_mark and sentence.parents[word] is right and right.label == "PRN":
            return self._boundaries.open(right, category(right))
        if left.label == "INTJ" and right.label != "INTJ":
            return "ESMI" if has_mark else "SPECIAL"
        if word.label in ("IN", "RB") and sentence.parents[word].children[0] is word and not has_mark:
            return "SPECIAL"
        return coordinator_tag(sentence, mended(junction))

    def _mark(self, position: int) -> str:
        sentence = self._sentence
        mark = sentence.words[position].text
        junction = sentence.junction(position, position + 1)
        if junction is None:
            return self._mark_at_edge(position)
        if len(junction.between) > 1 and (tag := speech_tag(junction)):
            return tag
        junction = mended(junction)
        if coordinates(junction, mark):
            return coordinator_tag(sentence, junction)
        return self._boundaries.tag(junction, mark)

    def _mark_at_edge(self, position: int) -> str:
        """A mark that ends its sentence points to what follows, as in a list or a letter."""
        sentence = self._sentence
        before = [word for word in sentence.words[:position] if word.text not in PUNCTUATION]
        if not before:
            return "SPECIAL"
        tree, mark = sentence.tree, sentence.words[position].text
        if mark == ":":
            return "SSCM" if before[-1].label == "VBD" or before[-1].text in ("says", "writes") else "SSMN"
        if mark == ";":
            return _FINAL_SEMICOLON.get(category(tree), "CMN1")
        if sentence.words[-1].label == "''":
            return "ESCM"
        if before[0].text.lower() == "dear":
            return "ESMI"
        return "ES" + set_off_category(sentence, tree, tree, None)
