"""Noun phrases: chains of base noun phrases, and the relative clauses that describe them."""

import re
from typing import TYPE_CHECKING

from obpipe.chunking import lookahead as ahead
from obpipe.chunking.antecedents import EVENT, antecedent
from obpipe.chunking.links import clause_link
from obpipe.chunking.lookahead import FRONTED, INSET, PENDING, RELATIVE, TIGHT, WAITING
from obpipe.chunking.units import Units
from obpipe.shipped import word_list

if TYPE_CHECKING:
    from obpipe.chunking.grammar import Reader

_CHAIN_LINK = re.compile(r"(?:[ioa]{1,2}|,?c|,|(?=N))(?=[Np])")
_RELATIVE = re.compile(r"[,;]?(?:(?:[Nj]o|[io])(?=[wx]))?([wxhT])(?=[^V]*+V)")
_DEGREE_WORDS = frozenset(("so", "such", "it"))
_NEXT_RELATIVE = re.compile(r",?c(?=[io]?[wx][^V]*+V)")


def noun_phrase(reader: "Reader", start: int, flags: int, is_subject: bool = False) -> int:
    """A chain of base noun phrases, each inside the one before, and what modifies one of them."""
    units, text = reader.units, reader.text
    nouns, end = [start], units.add_base_phrase(start)
    while text[end] in "ioa,cN" and (following := _next_in_chain(units, end, flags, is_subject)):
        nouns.append(following)
        end = units.add_base_phrase(following)
    if text[end] not in "V.":
        relative = _RELATIVE.match(text, end)
        if relative and _is_relative(units, nouns[-1], relative.start(1), is_subject):
            head, share = antecedent(units, nouns, relative.start(1), not flags & PENDING)
            if head != EVENT:
                _nest(units, nouns[head:], end)
                end, confidence = _relatives(reader, end, flags)
                reader.decide(nouns[head], end, "NP", share * confidence)
                del nouns[head + 1 :]
        elif (after := _modifier(reader, end, flags, is_subject)) > end:
            end = after
            units.add(nouns[-1], end, "NP")
    if len(nouns) > 1:
        _nest(units, nouns, end)
    return end


def _modifier(reader: "Reader", place: int, flags: int, is_subject: bool) -> int:
    text = reader.text
    letter = text[place]
    if letter in "Np" and _starts_contact_clause(reader.units, place, flags):
        return reader.subordinate(place, place, flags | TIGHT, "relative")
    if (letter in "eg" and text[place - 1] != "p") or (is_subject and letter == "t"):
        return reader.verb_phrases(place, flags | TIGHT)
    if is_subject and letter in "Tw":
        return reader.complement(place, flags)
    return reader.prepositional(place, flags) if is_subject and letter in "ioa" else place


def _next_in_chain(units: Units, place: int, flags: int, is_subject: bool) -> int:
    """The next base noun phrase, if a preposition, comma or coordinator ties it to the one before."""
    text = units.text
    match = _CHAIN_LINK.match(text, place)
    if not match:
        return 0
    following, letter = match.end(), text[place]
    if letter in "io":
        return following if text[following + 1] != "o" or text[following + 2] not in "wx" else 0
    if letter == "a":
        return 0 if ahead.is_subordinator(units, place, flags) else following
    if letter == "N":
        return following if is_subject and not ahead.SPARE_VERB.match(text, place) else 0
    if ahead.attribution_end(units, place) or text.startswith(("ow", "ox"), following + 1):
        return 0
    if is_subject:
        return following
    if clause_link(units, place, flags)[0]:
        return 0
    if letter == "," and units.quotation(following) not in (0, units.quotation(place)):
        return 0
    tag = units.sign(place)[0]
    return following if letter == "c" or tag[:1] == "C" or tag in ("SSMN", "SSMA", "") else 0


def _nest(units: Units, nouns: list[int], end: int) -> None:
    text = units.text
    for place in range(len(nouns) - 1, 0, -1):
        outer = nouns[place - 1]
        link = outer + 1 + (text[outer + 1] == "P")
        if text[link] in "ioa":
            units.add(link, end, "PP")
        # The members of a list are sisters.
        if place == 1 or text[link] not in ",c" or text[outer - 1] != ",":
            units.add(outer, end, "NP")


def _is_relative(units: Units, noun: int, pronoun: int, is_subject: bool) -> bool:
    """Whether the wh-word or "that" after a noun phrase opens a relative clause."""
    text, word = units.text, units.word(pronoun)
    is_set_off = text[pronoun - 1] in ",;"
    if word == "when":
        return units.is_time(noun) and ahead.starts_clause(units, pronoun + 1)
    if text[noun] == "p" and not is_set_off and not is_subject:
        return False
    if word == "where":
        return ahead.starts_clause(units, pronoun + 1)
    if word != "that" or (text[pronoun + 1] != "," and ahead.PREDICATE.match(text, pronoun + 1)):
        return True
    if is_set_off or text[pronoun] == "T" or units.word(noun) in word_list("content-nouns"):
        return False
    return not (text[noun - 1] == "V" and ahead.takes_clause(units.word(noun - 1)))


def _starts_contact_clause(units: Units, place: int, flags: int) -> bool:
    """Whether a relative clause with no pronoun starts here, as in "the house she rented"."""
    text = units.text
    if text[place - 1] == "p" or not ahead.PLAIN_CLAUSE.match(text, place):
        return False
    if flags & PENDING:
        return bool(ahead.SPARE_CLAUSE.match(text, place)) and not (flags & TIGHT and flags & FRONTED)
    verb = text.rfind("V", max(0, place - 4), place)
    return verb < 0 or not ahead.takes_clause(units.word(verb))


def _relatives(reader: "Reader", mark: int, flags: int) -> tuple[int, float]:
    """A relative clause and any coordinated with it, and the confidence in their extent."""
    is_set_off = reader.text[mark] in ",;"
    flags = flags & ~TIGHT | INSET | RELATIVE | (0 if is_set_off else TIGHT)
    start = mark + is_set_off
    end = first_end = _relative(reader, start, flags)
    while link := _NEXT_RELATIVE.match(reader.text, end):
        end = _relative(reader, link.end(), flags)
    if end != first_end:
        reader.units.add(start, end, "SBAR")
    return end, _extent_confidence(reader.units, mark, end, flags) * reader.passed_on.get(end, 1.0)


def _relative(reader: "Reader", start: int, flags: int) -> int:
    units, text = reader.units, reader.text
    pronoun = start
    while text[pronoun] not in "wxhT":
        pronoun += 1
    body = pronoun + 1 + text.startswith("xN", pronoun)
    units.add(pronoun, body, "WHADVP" if text[pronoun] == "h" else "WHNP")
    if pronoun > start:
        units.add(pronoun - 1, body, "WHPP")
    if pronoun > start + 1:
        units.add(start, start + 1, "NP")
        units.add(start, body, "WHNP")
    return reader.subordinate(start, body, flags, "relative")


def _extent_confidence(units: Units, mark: int, end: int, flags: int) -> float:
    """How sure it is that the relative clause which opens at ``mark`` stops at ``end``."""
    text = units.text
    confidence = 1.0
    for place in range(mark + 2, end):
        if text[place] == ";":
            confidence *= 0.5
        elif text[place] == ",":
            tag, certainty = units.sign(place)
            if tag == "ESEV" or (text[place + 1] == "t" and not flags & WAITING):
                confidence *= 0.5
            elif tag and not flags & WAITING:
                confidence *= 1 - (1 - certainty) * (0.3 if tag[0] == "C" or tag[2:] == "MN" else 0.9)
        elif text.startswith("cV", place) and not flags & WAITING and text[mark] != ",":
            confidence *= 0.6
    if text[end] == "," and not flags & PENDING and units.sign(end)[0] == "ESEV":
        confidence *= 0.6 + 0.4 * units.sign(end)[1]
    if flags & WAITING and text[mark] == "," and text[end] not in ",;":
        confidence *= 0.6
    if units.word(mark) in ("that", "where") and text[mark + 1] in "Np":
        # These words open other clauses too, as in "such a noise that we left".
        confidence *= (
            0.7 if _DEGREE_WORDS.isdisjoint(map(str.lower, units.words[: units.firsts[mark]])) else 0.3
        )
    return confidence
