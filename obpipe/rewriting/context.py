"""Put what a rule made back among the words that stood around its match."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.clauses import CLAUSES
from obpipe.rewriting.mentions import Mention, repeated_subject
from obpipe.rewriting.openers import (
    has_own_time,
    is_fronted,
    is_gradual,
    is_period,
    is_proviso,
    is_replaced,
    is_source,
)
from obpipe.rewriting.shapes import reshape
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import (
    DASHES,
    MARKS,
    SEPARATORS,
    Decline,
    Word,
    child,
    first_word,
    last_word,
    length,
    lowered,
    spelling,
    trimmed,
    with_children,
    words_of,
)
from obpipe.shipped import word_list
from obpipe.tree import Node

MAX_REPEATED = 14
"""Repeating more words than this, beside the subject, makes the text harder and not easier."""
_SCENIC = frozenset({"despite", "because", "due", "as", "like", "unlike", "once", "since", "following"})
_LOOSE_OPENERS = frozenset({"among", "compared", "instead", "rather"})
_CAUSES = ("as a result of ", "because of ", "due to ", "thanks to ")
_HABITS = frozenset({"always", "never", "rarely", "seldom", "tended", "would"})


@dataclass
class Context:
    """The words around the end of ``path``, as one product is to have them.

    What only sets the scene is said once: before the match in the ``first`` product, and after it in the
    ``last``. What the truth of the match depends on is said in each.
    """

    site: Site
    path: Sequence[Node]
    first: bool
    last: bool
    repeated: int = 0
    _has_own_frequency: bool = False
    _has_own_time: bool = False

    def around(self, nodes: Sequence[Node], openers: Sequence[Node], speech: int) -> Node:
        """The tree with ``nodes`` in place of the match.

        Connectives among the ``openers`` go to the front of the speech, the others to that of the clause.
        """
        links = [each for each in openers if each.label == "CC"]
        if speech and first_word(self.path[speech - 1]).lower == "that":
            speech = 0
        openers = [each for each in openers if each.label != "CC"]
        current = _in_place_of(self.path[-1], _with_subject_closed(nodes, self.site))
        opening = first_word(trimmed(nodes)[0])
        self._has_own_time = opening.lower in ("never", "rarely", "seldom") or any(
            each.label == "PP" for each in openers
        )
        # "Usually" does not reach past "but", a modal or another such adverb.
        self._has_own_frequency = current.label == "VP" and (
            bool(links)
            or clauses.tense_of(current) == "modal"
            or clauses.is_hedged(*words_of(current)[:2])
            or opening.lower in ("is", "are")
        )
        for depth in range(len(self.path) - 1, -1, -1):
            if openers and current.label in CLAUSES and clauses.tense_of(current) != "none":
                current, openers = with_children(current, [*openers, *current.children]), []
            if links and depth <= max(speech, 1):
                current, links = _linked(links, current, opening), []
            if depth:
                current = self._with_part(self.path[depth - 1], self.path[depth], current)
        if self.repeated and opening.lower in ("then", "therefore") and _follows_comma(opening, current):
            raise Decline("the connective would seem to follow from the opening phrase")
        if self.repeated > MAX_REPEATED:
            raise Decline("too many words would be repeated")
        return current

    def _with_part(self, parent: Node, old: Node, new: Node) -> Node:
        place = parent.children.index(old)
        before, after = parent.children[:place], parent.children[place + 1 :]
        if not self.first:
            before = self._said_again(parent, before, leading=True)
        if not (self.first and self.last):
            after = self._said_again(parent, after, leading=False)
        return reshape(with_children(parent, [*before, new, *after]))

    def _said_again(self, parent: Node, parts: Sequence[Node], *, leading: bool) -> list[Node]:
        kept: list[Node] = []
        if any(
            not (each.opener and each.closer) and each not in self.site.quotations
            for word in words_of(*parts)
            if word.text not in MARKS
            for each in word.quotations
        ):
            raise Decline("a quotation that spans several sentences would be repeated")
        for previous, part in zip([None, *parts], parts, strict=False):
            if part.text in SEPARATORS:
                # A mark goes with the part that it sets off, or with an aside that is said again.
                if previous is not None and previous.role == "SBJ" and not self.first:
                    kept += [part] if nouns.has_aside(kept[-1]) and child(kept[-1], part.text) else []
                elif not leading or kept[-1:] == [previous]:
                    if leading and part.text in DASHES:
                        raise Decline("a dash would be repeated")
                    kept.append(part)
            elif part.role == "SBJ":
                kept.append(part if self.first else repeated_subject(part, self.site, parent))
            elif self._is_needed(parent, part, leading=leading):
                self.repeated += 0 if self.first else length(part)
                follows_subject = part.label != "VP" and kept and kept[-1].role == "SBJ"
                if follows_subject and previous and previous.text in SEPARATORS:
                    kept.append(previous)
                kept.append(part)
            elif not leading and self.last:
                kept.append(part)
            elif not leading and kept and kept[-1].text in SEPARATORS:
                kept.pop()
        return kept

    def _is_needed(self, parent: Node, part: Node, *, leading: bool) -> bool:
        """Whether the truth of the match depends on a part beside it."""
        is_clause = parent.label in CLAUSES
        tense = clauses.tense_of(parent) if is_clause and child(parent, "VP") else self.site.tense
        if leading:
            self._check_opener(parent, part, tense)
        elif lowered(part) in (["you", "know"], ["you", "see"]):
            return False
        if (
            clauses.is_condition(part, tense)
            or (leading and is_proviso(part, tense))
            or clauses.is_attribution(part)
            or part.label in ("VP", "MD", "TO")
        ):
            return True
        if leading and spelling(last_word(part)) == "always":
            return not self._has_own_time
        if leading and (
            self._explains_both(parent, part) or is_source(part) or lowered(part) == ["together"]
        ):
            return True
        if part.label in ("ADVP", "RB"):
            is_spent = self._has_own_frequency and clauses.is_frequency(part) and not is_fronted(part, parent)
            return clauses.is_hedged(part) and not is_spent
        if not is_clause and not leading and (part.label, part.role) == ("NP", ""):
            raise Decline("both parts share an object")
        return leading and (not is_clause or self._limits_clause(part, tense))

    def _explains_both(self, clause: Node, opener: Node) -> bool:
        """Whether it gives the means, the cause, the period or the usual occasion of two joined verbs."""
        if self.path[-1].label != "VP" or self.site.trigger.lower != "and" or clause.label not in CLAUSES:
            return False
        words = lowered(opener)
        if is_period(opener) and opener is clause.children[0]:
            return not has_own_time(self.path[-1].children[-1], self.site)
        if not is_fronted(opener, clause):
            return False
        if words[0] == "when":
            return any(clauses.is_hedged(word) or word.lower in _HABITS for word in words_of(self.path[-1]))
        return " ".join(words).startswith(_CAUSES) or (words[0] == "by" and bool(child(opener, "S")))

    def _check_opener(self, parent: Node, part: Node, tense: clauses.Tense) -> None:
        """Refuse a part before the match that can be neither said twice nor left out."""
        if part.label not in ("PP", "SBAR") and not {*first_word(part).quotations} <= {*self.site.quotations}:
            raise Decline("the speaker stands in the middle of the speech")
        opening = lowered(part)[:2]
        if tense != "past" and (opening[0] == "while" or opening[1:] in (["some"], ["most"], ["many"])):
            raise Decline(f"'{' '.join(opening)}' may not mean the same when it is said twice")
        if (
            is_gradual(part)
            and tense != "past"
            and self.site.trigger.lower == "and"
            and self.path[-1].label == "S"
        ):
            raise Decline("'as' may cover one clause or both")
        if tense != "past" and part.label == "PP" and is_replaced(part, self.path[-1], self.site):
            raise Decline(f"'{' '.join(opening)}' may not hold of the second part")
        if opening in (["otherwise"], ["alternatively"]):
            raise Decline(f"'{opening[0]}' may not mean the same when it is said twice")
        if tense != "past" and self.path[-1].label == "S" and self._may_cover_one_clause(part, tense):
            raise Decline(f"'{opening[0]}' may cover one clause or both")
        verb = clauses.main_verb(child(part, "S") or part) if part.label == "PRN" else ""
        is_remark = clauses.is_saying(verb) or verb in ("appear", "seem")
        if is_remark or (part.label in ("PRN", "S") and clauses.is_attribution(part)):
            raise Decline("a speaker is named in the middle of the clause")
        is_stray = (part.label, part.role) == ("NP", "") or (
            part.label == "CC" and part is not parent.children[0]
        )
        if is_stray and parent.label in CLAUSES:
            raise Decline("it is unclear where the subject starts")

    def _may_cover_one_clause(self, opener: Node, tense: clauses.Tense) -> bool:
        """Of two joined clauses, the second is often free of what opens the first."""
        joiner, opening = self.site.trigger.lower, first_word(opener)
        if (
            opener.label not in ("PP", "S")
            or joiner not in ("and", "but")
            or clauses.is_condition(opener, tense)
        ):
            return False
        if clauses.main_verb(self.path[-1].children[-1]) == "say" or lowered(opener)[1:2] == ["whatever"]:
            return True
        if joiner == "but":
            return opening.lower == "to"
        return opening.lower in _LOOSE_OPENERS or (opener.label == "S" and opening.label == "VBG")

    def _limits_clause(self, opener: Node, tense: clauses.Tense) -> bool:
        """Whether it says when or where its clause holds, and does not just set the scene."""
        words = lowered(opener)
        if (
            opener.label in ("CC", "INTJ", "PRN")
            or opener.role == "VOC"
            or " ".join(words) in word_list("discourse-openers")
        ):
            return False
        if words == ["for"] or len("".join(filter(str.isalnum, words))) < 2:
            return False
        if (
            words[0] in ("without", "under", "only", "every", "each")
            or (words[0] == "to" and opener.label == "S")
            or (words[0] == "in" and words[-1] in ("cases", "instances"))
            or clauses.is_hedged(*(opener.children[:1] or [opener]))
        ):
            return True
        sets_scene = opener.label in ("SBAR", "S") or words[0] in _SCENIC
        return tense != "past" and not sets_scene and self.site.trigger.text != ";"


def _follows_comma(word: Word, tree: Node) -> bool:
    return any(mark.text == "," and after is word for mark, after in pairwise(words_of(tree)))


def _with_subject_closed(nodes: Sequence[Node], site: Site) -> Sequence[Node]:
    """A comma stands between a subject and its verb just if the subject ends in an aside."""
    for place, (subject, following) in enumerate(pairwise(nodes), 1):
        if subject.role == "SBJ":
            is_open = nouns.has_aside(subject) and subject.children[1].text == ","
            if is_open and following.label == "VP":
                return [*nodes[:place], site.word(",", ","), *nodes[place:]]
            if isinstance(subject, Mention) and following.text == "," and nouns.has_aside(subject.antecedent):
                return [*nodes[:place], *nodes[place + 1 :]]
    return nodes


def _in_place_of(old: Node, nodes: Sequence[Node]) -> Node:
    nodes = trimmed(nodes)
    if not nodes:
        raise Decline("nothing would be left")
    if len(nodes) == 1 and nodes[0].children and nodes[0].label in (old.label, "SINV"):
        only = nodes[0]
        return only if only.role == old.role else Node(only.label, only.children, old.role, only.confidence)
    return reshape(with_children(old, nodes))


def _linked(links: Sequence[Node], clause: Node, own: Word) -> Node:
    """``own`` is the first word of the part that the links lead to."""
    opening = first_word(clause).lower
    if opening in ("but", "and", "yet", "however", "or") or (
        opening == "so" and lowered(clause)[1:2] != ["far"]
    ):
        if opening in ("and", "or") or first_word(clause).token < own.token - 1:
            raise Decline("two connectives would clash")
        return clause
    return with_children(clause, [*links, *clause.children])
