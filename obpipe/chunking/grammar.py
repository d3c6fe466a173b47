"""Read a sentence's units from left to right into clauses and verb phrases.

Each method takes the unit at which a phrase starts, records the phrase, and returns the unit after it. A
phrase ends at the first unit that it cannot take, which leaves that unit to a phrase further out. Every
finite verb must find a subject, and every unit a place, or the sentence gets no tree.
"""

import re

from obpipe.chunking import lookahead as ahead
from obpipe.chunking.antecedents import disagrees
from obpipe.chunking.links import (
    Setting,
    chance_of_cev,
    chance_of_verb_link,
    clause_link,
    ends_verb_phrase,
    share_of_link,
    verb_link,
)
from obpipe.chunking.lookahead import FRONTED, INSET, TIGHT, WAITING
from obpipe.chunking.nouns import noun_phrase
from obpipe.chunking.units import Units
from obpipe.verbs import lemma

_NEXT_VERB = re.compile(r"r*+[beg]")
_NEXT_COMPLEMENT = re.compile(r"(?:[,;]?c|,(?=T))(?=[Tq][^V]*+V)")


class NoAnalysis(Exception):
    """The tags and signs do not add up to a sentence."""


def add_phrases(units: Units) -> bool:
    """Record the phrases of a sentence, and say whether they add up."""
    if "?" in units.words[-3:] and not ahead.starts_clause(units, 0):
        units.add(0, len(units.text), "SBARQ" if units.text[0] in "qwh" else "SQ")
        return True
    try:
        Reader(units).sentence()
    except NoAnalysis:
        return False
    return True


def _is_auxiliary(units: Units, verb: int) -> bool:
    word = units.word(verb)
    return units.tag(verb) in ("MD", "TO") or word in ("'d", "’d") or lemma(word) in ("be", "have", "do")


class Reader:
    def __init__(self, units: Units) -> None:
        self.units = units
        self.text = units.text
        self.add = units.add
        self.passed_on: dict[int, float] = {}
        """For a coordinator that inner clauses left to outer ones, the chance that they were right to."""
        self._soundness = 1.0
        self._decisions: list[tuple[int, float]] = []

    def decide(self, start: int, end: int, label: str, confidence: float) -> None:
        """Record a phrase at which a rule may split."""
        self._decisions.append((len(self.units.phrases), confidence))
        self.add(start, end, label)

    def sentence(self) -> None:
        if self.text[self._clauses(0, 0, "main") :] not in (".", ",.", ";."):
            raise NoAnalysis
        for row, confidence in self._decisions:
            self.units.amend(row, confidence=confidence * self._soundness)

    def _clauses(self, start: int, flags: int, setting: Setting) -> int:
        """One clause, or several that are coordinated. Each coordinator closes a series."""
        units, text = self.units, self.text
        end, confidence, is_open = self._clause(start, flags), 1.0, False
        while text[end] != ".":
            is_reported = ahead.attribution_end(units, end)
            second, certainty = (0, 0.0) if is_reported else clause_link(units, end, flags)
            share = share_of_link(units, start, end, second, setting, flags) if second else 0.0
            is_loose = text[end] == ";"
            if is_open and (share < 0.5 or is_loose):
                self.decide(start, end, "S", confidence)
                confidence, is_open = 1.0, False
            if is_reported and setting == "main":
                end = self._attribution(start, end)
                continue
            if share < 0.5:
                self.passed_on[end] = self.passed_on.get(end, 1.0) * (1 - share)
                break
            if units.quotation(second) not in (0, units.quotation(start)) and text[second - 1] != "c":
                self._soundness *= 0.2
            confidence *= certainty * share * self.passed_on.get(end, 1.0)
            is_open = text[second - 1] == ","
            end = self._clauses(second, flags, "sequel") if is_loose else self._clause(second, flags)
            if not is_open:
                self.decide(start, end, "S", confidence)
                confidence = 1.0
        if is_open:
            self.decide(start, end, "S", confidence)
        return end

    def _attribution(self, start: int, mark: int) -> int:
        """Put the clause just read under the "she said" or "said Ann" that follows it."""
        self.units.amend(-1, role="TPC")
        if self.text[mark + 1] == "V":
            self.add(mark + 1, mark + 2, "VP")
            end, label = noun_phrase(self, mark + 2, 0), "SINV"
            self.units.amend(-1, role="SBJ")
            end = self._rest(end, mark + 1, 0)
        else:
            end, label = self.verb_phrases(self._subject(mark + 1), 0), "S"
        self.add(start, end, label)
        return end

    def _clause(self, start: int, flags: int) -> int:
        place = start if self.text[start] == "p" and self.text[start + 1] == "V" else self._fronted(start)
        if self.text[place] in "qT" and place > start:
            self._soundness *= 0.5
        end = self.verb_phrases(place if self.text[place] == "b" else self._subject(place), flags)
        self.add(start, end, "S")
        return end

    def _fronted(self, place: int) -> int:
        """Read whatever stands before a clause's subject."""
        text, units = self.text, self.units
        while True:
            letter = text[place]
            if letter in "rc,;?jP":
                if letter in "rP":
                    self.add(place, place + 1, "ADVP" if letter == "r" else "PRN")
                place += 1
            elif letter in "uh" or (letter == "a" and ahead.is_subordinator(units, place)):
                place = self._adverbial(place, FRONTED)
            elif letter in "iao":
                place = self.prepositional(place, FRONTED | TIGHT)
            elif letter in "te" or (letter == "g" and not ahead.starts_subject(units, place)):
                place = self._non_finite(place, FRONTED | TIGHT, "ADV")
            elif letter in "Np" and text[place + 1] in ",Npra" and ahead.is_fronted_time(units, place):
                self.add(place, place + 1, "NP", "TMP")
                place += 1
            else:
                return place

    def _subject(self, start: int) -> int:
        """Read a subject and what follows it, up to the finite verb."""
        text, units = self.text, self.units
        if text[start] in "Np":
            end = noun_phrase(self, start, WAITING, is_subject=True)
        elif text[start] == "g":
            end = self._non_finite(start, WAITING)
        elif text[start] in "qT":
            end = self.complement(start, WAITING)
        else:
            raise NoAnalysis
        units.amend(-1, role="SBJ")
        verb = self._before_verb(end)
        if text[start] == "N" and disagrees(units, start, verb, "c" in text[start:end]):
            self._soundness *= 0.9 if text[start + 1] in "oN" else 0.6
        return verb

    def _before_verb(self, place: int) -> int:
        text, units = self.text, self.units
        while (letter := text[place]) != "V":
            if letter == "," and (said := ahead.attribution_end(units, place)) and text[said] == ",":
                end = self._clause(place + 1, TIGHT)
                self.add(place + 1, end, "PRN")
                place = end
            elif letter in "r,;" or (letter == "N" and units.word(place) in ("all", "both", "each")):
                place += 1
            elif letter in "uh" or (
                text[place - 1 : place + 1] == ",a" and ahead.is_subordinator(units, place)
            ):
                place = self._adverbial(place, WAITING)
            elif letter in "iao":
                place = self.prepositional(place, WAITING)
            elif letter in "get":
                place = self._non_finite(place, WAITING)
            elif text.startswith(",cN", place - 1) and units.sign(place)[0] != "CEV":
                place = noun_phrase(self, place + 1, WAITING, is_subject=True)
            elif letter in "jN" and text[place - 1] in ",;r":
                self._soundness *= 0.8
                place = (
                    self._rest(place + 1, place, WAITING)
                    if letter == "j"
                    else noun_phrase(self, place, WAITING)
                )
            else:
                raise NoAnalysis
        return place

    def verb_phrases(self, start: int, flags: int) -> int:
        """One verb phrase, or several that are coordinated."""
        end = first_end = self._verb_phrase(start, flags)
        confidence = 1.0
        while self.text[end] in ",c" and (second := verb_link(self.units, start, end, flags)):
            confidence *= chance_of_verb_link(self.units, start, end, second, flags)
            end = self._verb_phrase(second, flags)
        if end != first_end:
            self.decide(start, end, "VP", confidence)
        return end

    def _verb_phrase(self, verb: int, flags: int) -> int:
        text, units = self.text, self.units
        following = text[verb + 1] in "rbeg" and _NEXT_VERB.match(text, verb + 1)
        if following and _is_auxiliary(units, verb):
            end = self.verb_phrases(following.end() - 1, flags)
        else:
            end = self._rest(verb + 1, verb, flags)
        self.add(verb, end, "VP")
        return end

    def _non_finite(self, start: int, flags: int, role: str = "") -> int:
        end = self.verb_phrases(start, flags | TIGHT)
        self.add(start, end, "S", role)
        return end

    def _rest(self, place: int, verb: int, flags: int) -> int:
        """Read what follows a main verb."""
        text, units = self.text, self.units
        while (letter := text[place]) not in "V.":
            if letter in ",;c":
                if (after := self._after_mark(place, verb, flags)) == place:
                    break
                place = after
            elif (
                letter in "Npgu"
                and place <= verb + 4
                and ahead.starts_bare_complement(units, place, verb, flags)
            ):
                place = self.complement(place, flags)
            elif letter in "Np":
                if flags & FRONTED and place > verb + 1 and ahead.PLAIN_CLAUSE.match(text, place):
                    break
                place = noun_phrase(self, place, flags)
            elif letter in "uh" or (letter == "a" and ahead.is_subordinator(units, place, flags)):
                place = self._adverbial(place, flags)
            elif letter in "ioa":
                place = self.prepositional(place, flags)
            elif letter in "Tqwx":
                place = self.complement(place, flags)
            elif letter in "tgeb":
                place = self._non_finite(place, flags, "ADV" if text[place - 1] == "," else "")
            else:
                if letter == "P":
                    self.add(place, place + 1, "PRN")
                place += 1
        return place

    def _after_mark(self, mark: int, verb: int, flags: int) -> int:
        """Take a comma or coordinator into a verb phrase, with any clause that it opens, or leave it."""
        text, units = self.text, self.units
        if text[mark] != "c" and ahead.opens_speech(units, mark, verb):
            return self._clauses(mark + 1, flags & ~TIGHT, "speech")
        after = mark + 1 + (text[mark] != "c" and text[mark + 1] == "c")
        if text[after] == "w" and text[after - 1] != "c" and units.word(after) == "which":
            if flags & TIGHT and not flags & WAITING:
                return mark
            self.add(after, after + 1, "WHNP")
            end = self.subordinate(after, after + 1, flags | INSET, "relative")
            self.units.amend(-1, confidence=0.7)
            return end
        return mark if ends_verb_phrase(units, mark, after, verb, flags) else after

    def prepositional(self, start: int, flags: int) -> int:
        text, end = self.text, start + 1
        while text[end] in "ioar" and text[end + 1] in "ioaN":
            end += 1
        if text[end] in "Np":
            end = noun_phrase(self, end, flags)
        elif text[end] in "ge":
            end = self._non_finite(end, flags)
        elif text[end] in "qwx":
            end = self.complement(end, flags)
        self.add(start, end, "PP")
        return end

    def _adverbial(self, start: int, flags: int) -> int:
        text = self.text
        body = start + 1 + (text[start] == "a" and text[start + 1] in "Tu")
        if text[body] == "o":
            return self.prepositional(start, flags | TIGHT)
        if text[start] == "h":
            self.add(start, body, "WHADVP")
        if ahead.starts_clause(self.units, body):
            return self.subordinate(start, body, flags & ~TIGHT | INSET, "adverbial", "ADV")
        end = self._rest(body, start, flags | TIGHT)
        self.add(start, end, "SBAR", "ADV")
        return end

    def complement(self, start: int, flags: int) -> int:
        """A that-clause or an indirect question, with any that are coordinated with it."""
        flags = flags & ~TIGHT | INSET
        end = first_end = self._one_complement(start, flags)
        confidence = 1.0
        while link := _NEXT_COMPLEMENT.match(self.text, end):
            confidence *= chance_of_cev(self.units, end, 0.8)
            end = self._one_complement(link.end(), flags)
        if end != first_end:
            self.decide(start, end, "SBAR", confidence)
        return end

    def _one_complement(self, start: int, flags: int) -> int:
        text, body = self.text, start + 1
        if text[start] not in "Tqwx":
            return self.subordinate(start, start, flags, "complement")
        if self.units.word(start) == "that":
            return self.subordinate(start, body, flags, "complement")
        body += text[body] in "jr" or (text[body] == "N" and text[body + 1] in "Npt")
        self.add(start, body, "WHADVP" if self.units.tag(start) == "WRB" else "WHNP")
        if text[body] != "t":
            return self.subordinate(start, body, flags | TIGHT, "relative", "NOM")
        end = self._non_finite(body, flags)
        self.add(start, end, "SBAR", "NOM")
        return end

    def subordinate(self, start: int, body: int, flags: int, setting: Setting, role: str = "") -> int:
        """A subordinate clause, whose words from ``start`` to ``body`` only introduce it."""
        if setting == "relative" and ahead.PREDICATE.match(self.text, body):
            end = self.verb_phrases(self._before_verb(body), flags)
            self.add(body, end, "S")
        else:
            end = self._clauses(body, flags, setting)
        self.add(start, end, "SBAR", role)
        return end
