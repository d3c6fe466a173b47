"""Read a sentence's units from left to right into clauses and phrases.

Each method takes the unit at which a phrase starts, records the phrase, and returns the unit after it. A
phrase ends at the first unit that it cannot take, which leaves that unit to a phrase further out. Every
finite verb must find a subject, and every unit a place, or the sentence gets no tree.
"""

from obpipe.chunking import lookahead as ahead
from obpipe.chunking.antecedents import EVENT, antecedent, disagrees
from obpipe.chunking.levels import (
    FRONTED,
    INSET,
    RELATIVE,
    TIGHT,
    WAITING,
    Setting,
    chance_of_cev,
    extent_confidence,
    is_relative,
    link_at,
    next_in_chain,
    share_of_link,
    starts_contact_clause,
    verb_link_at,
)
from obpipe.chunking.units import Units
from obpipe.tree import Bracket


class NoAnalysis(Exception):
    """The tags and signs do not add up to a sentence."""


def shallow_tree(units: Units) -> list[Bracket]:
    """The phrases of a sentence, each after those inside it; none if the analysis does not add up."""
    size = len(units.words)
    if "?" in units.words[-3:] and not ahead.CLAUSE.match(units.text):
        return [(0, size, "SBARQ" if units.text[0] in "qwh" else "SQ", "", 1.0)]
    reader = Reader(units)
    try:
        reader.sentence()
    except NoAnalysis:
        return []
    units.phrases[-1] = (0, size, *units.phrases[-1][2:])
    if reader.confidence == 1:
        return units.phrases
    return [(*phrase[:4], phrase[4] * reader.confidence) for phrase in units.phrases]


class Reader:
    def __init__(self, units: Units) -> None:
        self.units = units
        self.text = units.text
        self.add = units.add
        self.confidence = 1.0
        """How far the analysis as a whole passes its checks."""
        self._left_over: dict[int, float] = {}
        """For a coordinator that inner clauses passed on, the chance that they were right to."""

    def sentence(self) -> None:
        end = self.clauses(0, 0, "main")
        if self.text[end] in ",;" and self.text[end + 1] == ".":
            end += 1
        if self.text[end] != ".":
            raise NoAnalysis

    def clauses(self, start: int, flags: int, setting: Setting) -> int:
        """One clause, or several that are coordinated."""
        units = self.units
        end, confidence = self.clause(start, flags), 1.0
        conjuncts = [len(units.phrases) - 1]
        while self.text[end] != ".":
            if setting == "main" and ahead.attribution_at(units, end):
                self._close_coordination(start, end, conjuncts, confidence)
                end, confidence = self._attribution(start, end), 1.0
                conjuncts = [len(units.phrases) - 1]
                continue
            second, certainty = link_at(units, end, bool(flags & WAITING))
            if not second:
                break
            share = share_of_link(units, start, end, second, setting, bool(flags & (WAITING | FRONTED)))
            if share < 0.5:
                self._left_over[end] = self._left_over.get(end, 1.0) * (1 - share)
                break
            confidence = min(confidence, certainty * share * self._left_over.get(end, 1.0))
            end = self.clause(second, flags)
            conjuncts.append(len(units.phrases) - 1)
        self._close_coordination(start, end, conjuncts, confidence)
        return end

    def _close_coordination(self, start: int, end: int, conjuncts: list[int], confidence: float) -> None:
        if len(conjuncts) > 1:
            for row in conjuncts:
                self.units.amend(row, confidence=confidence)
            self.add(start, end, "S", "", confidence)

    def _attribution(self, start: int, mark: int) -> int:
        """Put the clause just read under the "she said" or "said Ann" that follows it."""
        units = self.units
        units.amend(-1, role="TPC")
        if self.text[mark + 1] == "V":
            self.add(mark + 1, mark + 2, "VP")
            end, label = self.noun_phrase(mark + 2, 0, is_subject=True), "SINV"
            units.amend(-1, role="SBJ")
            end = self.rest(end, mark + 1, 0)
        else:
            end, label = self.verb_phrases(self._subject(mark + 1), 0), "S"
        self.add(start, end, label)
        return end

    def clause(self, start: int, flags: int) -> int:
        place = self._fronted(start)
        verb = place if self.text[place] == "b" else self._subject(place)
        end = self.verb_phrases(verb, flags)
        self.add(start, end, "S")
        return end

    def _fronted(self, place: int) -> int:
        """Pass whatever stands before a clause's subject."""
        text, units = self.text, self.units
        while True:
            letter = text[place]
            if letter in "rc,;?jP":
                if letter in "rP":
                    self.add(place, place + 1, "ADVP" if letter == "r" else "PRN")
                place += 1
            elif letter in "uh" or (letter == "a" and self._is_subordinator(place)):
                place = self.adverbial(place, FRONTED)
            elif letter in "iao":
                place = self.prepositional(place, FRONTED | TIGHT)
            elif letter in "te" or (letter == "g" and not ahead.SUBJECT_AND_VERB.match(text, place)):
                place = self.non_finite(place, FRONTED | TIGHT, "ADV")
            elif letter in "Np" and units.is_time(place) and text[place + 1] in ",Npr":
                self.add(place, place + 1, "NP", "TMP")
                place += 1
            else:
                return place

    def _is_subordinator(self, place: int) -> bool:
        after = place + 1 + (self.text[place + 1] in "Tu")
        return bool(ahead.SUBJECT_AND_VERB.match(self.text, after)) and not ahead.PHRASE_THEN_CLAUSE.match(
            self.text, after
        )

    def _subject(self, start: int) -> int:
        """Read a subject and what follows it, up to the finite verb."""
        text, units = self.text, self.units
        if text[start] in "Np":
            place = self.noun_phrase(start, WAITING, is_subject=True)
        elif text[start] == "g":
            place = self.non_finite(start, WAITING)
        elif text[start] in "qT":
            place = self.complement(start, WAITING)
        else:
            raise NoAnalysis
        units.amend(-1, role="SBJ")
        subject_end = place
        place = self._before_verb(place)
        if text[start] == "N" and disagrees(units, start, place, "c" in text[start:subject_end]):
            self.confidence *= 0.9 if text[start + 1] in "oN" else 0.7
        return place

    def _before_verb(self, place: int) -> int:
        text = self.text
        while (letter := text[place]) != "V":
            if (
                letter == ","
                and (said := ahead.attribution_at(self.units, place))
                and text[said.end()] == ","
            ):
                self.clause(place + 1, TIGHT | WAITING)
                self.add(place + 1, said.end(), "PRN")
                place = said.end()
            elif letter in "r,;" or (letter == "N" and self.units.word(place) in ("all", "both", "each")):
                place += 1
            elif letter in "uh" or (
                letter == "a" and text[place - 1] == "," and self._is_subordinator(place)
            ):
                place = self.adverbial(place, WAITING)
            elif letter in "iao":
                place = self.prepositional(place, WAITING)
            elif letter in "get":
                place = self.non_finite(place, WAITING)
            elif letter in "jN" and text[place - 1] in ",;r":
                place = (
                    self.rest(place + 1, place, WAITING)
                    if letter == "j"
                    else self.noun_phrase(place, WAITING)
                )
                self.confidence *= 0.8
            else:
                raise NoAnalysis
        return place

    def verb_phrases(self, start: int, flags: int) -> int:
        """One verb phrase, or several that are coordinated."""
        end = first_end = self.verb_phrase(start, flags)
        while self.text[end] in ",c" and (second := verb_link_at(self.units, start, end, flags)):
            end = self.verb_phrase(second, flags)
        if end != first_end:
            self.add(start, end, "VP")
        return end

    def verb_phrase(self, verb: int, flags: int) -> int:
        text, units = self.text, self.units
        following = ahead.NEXT_VERB.match(text, verb + 1)
        if following and (
            text[verb] == "t" or units.tag(verb) == "MD" or units.word(verb) in ahead.AUXILIARIES
        ):
            end = self.verb_phrases(following.end() - 1, flags)
        else:
            end = self.rest(verb + 1, verb, flags)
        self.add(verb, end, "VP")
        return end

    def non_finite(self, start: int, flags: int, role: str = "") -> int:
        end = self.verb_phrases(start, flags | TIGHT)
        self.add(start, end, "S", role)
        return end

    def rest(self, place: int, verb: int, flags: int) -> int:
        """Read what follows a main verb."""
        text, units = self.text, self.units
        while True:
            letter = text[place]
            if letter in "V.":
                return place
            if letter in ",;c":
                after = self._after_mark(place, verb, flags)
                if after == place:
                    return place
                place = after
            elif self._starts_bare_complement(place, verb, flags):
                place = self.complement(place, flags)
            elif letter in "Np":
                if flags & FRONTED and place > verb + 1 and ahead.PLAIN_CLAUSE.match(text, place):
                    return place
                place = self.noun_phrase(place, flags)
            elif letter in "uh" or (letter == "a" and not flags & WAITING and self._is_subordinator(place)):
                place = self.adverbial(place, flags)
            elif letter in "Tqwx":
                place = self.complement(place, flags)
            elif letter in "ioa":
                place = self.prepositional(place, flags)
            elif letter in "tgeb":
                place = self.non_finite(place, flags, "ADV" if text[place - 1] == "," else "")
            else:
                if letter == "P":
                    self.add(place, place + 1, "PRN")
                place += 1

    def _starts_bare_complement(self, place: int, verb: int, flags: int) -> bool:
        text, units = self.text, self.units
        if place > verb + 4 or text[place] not in "Npgu":
            return False
        word = units.word(place - 1 if text[place - 1] == "j" else verb)
        if not ahead.takes_clause(word) or (word in ("told", "tell", "tells") and place == verb + 1):
            return False
        if text[place] in "Np" and units.is_time(place) and text[place + 1] in "NpT":
            return False
        if not ahead.CLAUSE.match(text, place) or (text[place] == "u" and word not in ("said", "says")):
            return False
        return not flags & WAITING or bool(ahead.SPARE_VERB.match(text, place))

    def _after_mark(self, mark: int, verb: int, flags: int) -> int:
        """Take a comma or coordinator into a verb phrase, with any clause that it opens, or leave it."""
        text, units = self.text, self.units
        after = mark + 1 + (text[mark] != "c" and text[mark + 1] == "c")
        tag = units.sign(mark)[0]
        if text[after] == "." or ahead.PREDICATE.match(text, after) and text[after] != ",":
            return mark
        if units.quotation(verb) and units.quotation(verb) != units.quotation(after):
            return mark
        if text[after - 1] != "c" and self._opens_speech(mark, verb):
            return self.clauses(after, flags & ~TIGHT, "speech")
        if ahead.attribution_at(units, mark) or link_at(units, mark, bool(flags & WAITING))[0]:
            return mark
        if flags & FRONTED and text[after - 1] != "c" and tag[:1] != "C" and ahead.COMMAND.match(text, after):
            return mark
        if text[after - 1] == "c" and (text[after] in "Tw" or ahead.OTHER_VERB.match(text, after)):
            if text[after] not in "ge" or text[after] in text[:mark]:
                return mark
        if text[mark] != "c" and flags & (TIGHT | INSET) and tag[:1] != "C" and tag not in ("SSMN", "ESMN"):
            if flags & TIGHT and not flags & WAITING or (tag == "ESEV" and not flags & (WAITING | FRONTED)):
                return mark
        if text[mark] == "," and units.word(after) == "which":
            return self._subordinate(after, after + 1, "WHNP", flags | INSET, "relative", "", 0.6)
        return after

    def _opens_speech(self, mark: int, verb: int) -> bool:
        units, text = self.units, self.text
        if not ahead.takes_clause(units.word(verb)) or "V" in text[verb + 1 : mark]:
            return False
        if units.quotation(mark + 1) and units.quotation(mark + 1) != units.quotation(verb):
            return bool(
                ahead.CLAUSE.match(text, mark + 1 + (text[mark + 1] == "c"))
                or ahead.COMMAND.match(text, mark + 1)
            )
        is_announced = units.word(mark) == ":" or units.sign(mark)[0] == "SSCM"
        return is_announced and mark == verb + 1 and bool(ahead.CLAUSE.match(text, mark + 1))

    def prepositional(self, start: int, flags: int) -> int:
        end = start + 1
        while self.text[end] in "ioar" and self.text[end + 1] in "ioaN":
            end += 1
        letter = self.text[end]
        if letter in "Np":
            end = self.noun_phrase(end, flags)
        elif letter in "ge":
            end = self.non_finite(end, flags)
        elif letter in "qwx":
            end = self.complement(end, flags)
        self.add(start, end, "PP")
        return end

    def adverbial(self, start: int, flags: int) -> int:
        text = self.text
        body = start + 1 + (text[start + 1] in "Tu" and text[start] == "a")
        if text[body] in "io" and self.units.word(start) == "because":
            return self.prepositional(start, flags | TIGHT)
        if (
            not ahead.CLAUSE.match(text, body)
            or ahead.PHRASE_THEN_CLAUSE.match(text, body)
            and flags == FRONTED
        ):
            end = self.rest(body, start, flags | TIGHT)
            self.add(start, end, "SBAR", "ADV")
            return end
        flags = flags & ~TIGHT | INSET
        return self._subordinate(
            start, body, "WHADVP" if text[start] == "h" else "", flags, "adverbial", "ADV"
        )

    def complement(self, start: int, flags: int) -> int:
        """A that-clause or an indirect question, with any that are coordinated with it."""
        end = first_end = self._one_complement(start, flags & ~TIGHT | INSET)
        confidence = 1.0
        while link := ahead.NEXT_COMPLEMENT.match(self.text, end):
            confidence = min(confidence, chance_of_cev(self.units, end, 0.8))
            end = self._one_complement(link.end(), flags & ~TIGHT | INSET)
        if end != first_end:
            self.add(start, end, "SBAR", "", confidence)
        return end

    def _one_complement(self, start: int, flags: int) -> int:
        text = self.text
        if text[start] not in "Tqwx":
            return self._subordinate(start, start, "", flags, "complement")
        body = start + 1
        if text[start] == "T" or self.units.word(start) == "that":
            return self._subordinate(start, body, "", flags, "complement")
        if text[body] in "jr" or (text[body] == "N" and text[body + 1] in "Npt"):
            body += 1
        if text[body] == "t":
            end = self.non_finite(body, flags)
            self.add(start, end, "SBAR")
            return end
        return self._subordinate(start, body, "WHADVP", flags | TIGHT, "relative", "NOM")

    def _subordinate(
        self,
        start: int,
        body: int,
        opener: str,
        flags: int,
        setting: Setting,
        role: str = "",
        confidence: float = 1.0,
    ) -> int:
        if opener:
            self.add(start, body, opener)
        if setting == "relative" and ahead.PREDICATE.match(self.text, body):
            end = self.verb_phrases(self._before_verb(body), flags)
            self.add(body, end, "S")
        else:
            end = self.clauses(body, flags, setting)
        self.add(start, end, "SBAR", role, confidence * self._left_over.get(end, 1.0))
        return end

    def noun_phrase(self, start: int, flags: int, is_subject: bool = False) -> int:
        """A chain of base noun phrases, each inside the one before, and what modifies one of them."""
        text, units = self.text, self.units
        nouns = [start]
        end = self._base(start)
        while following := next_in_chain(units, end, flags, is_subject):
            nouns.append(following)
            end = self._base(following)
        relative = ahead.RELATIVE.match(text, end)
        if relative and is_relative(units, nouns[-1], relative.start(1), is_subject):
            head, share = antecedent(units, nouns, relative.start(1), not flags & (WAITING | FRONTED))
            if head != EVENT:
                self._nest(nouns[head:], end)
                end, confidence = self._relatives(end, flags, share)
                self.add(nouns[head], end, "NP", "", confidence)
                self._nest(nouns[: head + 1], end)
                return end
        elif starts_contact_clause(units, end, flags):
            end = self._subordinate(end, end, "", flags | TIGHT, "relative")
            self.add(nouns[-1], end, "NP")
        elif text[end] in "eg" and text[end - 1] != "p" or (is_subject and text[end] == "t"):
            end = self.verb_phrases(end, flags | TIGHT)
            self.add(nouns[-1], end, "NP")
        elif is_subject and text[end] in "ioaT":
            end = self.complement(end, flags) if text[end] == "T" else self.prepositional(end, flags)
            self.add(nouns[-1], end, "NP")
        self._nest(nouns, end)
        return end

    def _base(self, noun: int) -> int:
        self.units.add_base_phrase(noun)
        if self.text[noun + 1] != "P":
            return noun + 1
        self.add(noun + 1, noun + 2, "PRN")
        self.add(noun, noun + 2, "NP")
        return noun + 2

    def _nest(self, nouns: list[int], end: int) -> None:
        for place in range(len(nouns) - 1, 0, -1):
            link = nouns[place - 1] + 1 + (self.text[nouns[place - 1] + 1] == "P")
            if self.text[link] in "ioa":
                self.add(link, end, "PP")
            if place == 1 or self.text[link] not in ",c" or self.text[nouns[place - 1] - 1] != ",":
                self.add(nouns[place - 1], end, "NP")

    def _relatives(self, mark: int, flags: int, share: float) -> tuple[int, float]:
        """A relative clause and any coordinated with it, and the confidence in their head and extent."""
        text = self.text
        is_set_off = text[mark] in ",;"
        flags = flags & ~TIGHT | INSET | RELATIVE | (0 if is_set_off else TIGHT)
        start = mark + is_set_off
        end = first_end = self._relative(start, flags)
        while link := ahead.NEXT_RELATIVE.match(text, end):
            end = self._relative(link.end(), flags)
        if end != first_end:
            self.add(start, end, "SBAR")
        confidence = share * extent_confidence(self.units, mark, end, flags) * self._left_over.get(end, 1.0)
        self.units.amend(-1, confidence=confidence)
        return end, confidence

    def _relative(self, start: int, flags: int) -> int:
        text = self.text
        pronoun = start
        while text[pronoun] not in "wxhT":
            pronoun += 1
        body = pronoun + 1 + (text[pronoun] == "x" and text[pronoun + 1] == "N")
        opener = "WHADVP" if text[pronoun] == "h" else "WHNP"
        if pronoun > start:
            self.add(pronoun, body, "WHNP")
            if pronoun > start + 1:
                self.add(start, start + 1, "NP")
                self.add(start + 1, body, "WHPP")
            else:
                opener = "WHPP"
        return self._subordinate(start, body, opener, flags, "relative")
