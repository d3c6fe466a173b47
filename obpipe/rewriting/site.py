"""The place in a sentence at which a rule is tried."""

from dataclasses import dataclass, field
from functools import cached_property

from obpipe.rewriting.clauses import CLAUSES, Tense, tense_of
from obpipe.rewriting.source import Source
from obpipe.rewriting.words import MARKS, SEPARATORS, Decline, Quotation, Word, first_word, last_word
from obpipe.tree import Node


@dataclass
class Site:
    source: Source
    trigger: Word
    path: list[Node]
    """The phrases from the root down to the one that the pattern matched."""
    words: list[Word]
    """The whole sentence, as it stands now."""
    captures: dict[str, list[Node]] = field(default_factory=dict)
    doubts: list[str] = field(default_factory=list)

    def doubt(self, reason: str) -> None:
        """Note another reading, for the confidence to weigh. Chunks are too unsure to rule any out."""
        if self.source.gaps is None:
            raise Decline(reason)
        if reason not in self.doubts:
            self.doubts.append(reason)

    @property
    def quotations(self) -> tuple[Quotation, ...]:
        """Those that go on across the trigger; a comma just inside a closing mark is in none."""
        if not self.trigger.quotations:
            return ()
        if self.trigger.text not in MARKS:
            is_resumed = self.trigger.label == "CC" and self.trigger is not self.words[0]
            return tuple(
                each for each in self.trigger.quotations if not (is_resumed and each.first is self.trigger)
            )
        following = self.words[min(self.words.index(self.trigger) + 1, len(self.words) - 1)]
        return tuple(each for each in self.trigger.quotations if each in following.quotations)

    def word(self, text: str, label: str) -> Word:
        """A word to insert here."""
        word = Word(text, label)
        word.quotations = self.quotations
        return word

    @cached_property
    def clause(self) -> Node:
        """The innermost finite clause around the match."""
        finite = (node for node in self.path[::-1] if node.label in CLAUSES and tense_of(node) != "none")
        return next(finite, self.path[0])

    @cached_property
    def tense(self) -> Tense:
        return tense_of(self.clause)

    def words_after(self, node: Node) -> list[Word]:
        return self.words[self.words.index(last_word(node)) + 1 :]

    def word_before(self, node: Node) -> Word:
        """Before the first word, this gives the last."""
        return self.words[self.words.index(first_word(node)) - 1]

    @property
    def is_set_off(self) -> bool:
        """Whether a comma or the like stands before the trigger."""
        return self.word_before(self.trigger).text in SEPARATORS

    def is_closed_off(self, node: Node) -> bool:
        """Whether a comma or the like follows the phrase."""
        return any(word.text in SEPARATORS for word in self.words_after(node)[:1])

    @property
    def ends_larger_noun_phrase(self) -> bool:
        last = last_word(self.path[-1])
        return any(each.label == "NP" and last_word(each) is last for each in self.path[:-2])
