"""What a comma or coordinator joins, at which level, and how sure that is."""

import re
from typing import Literal

from obpipe.chunking import lookahead as ahead
from obpipe.chunking.lookahead import FRONTED, INSET, PENDING, RELATIVE, TIGHT, WAITING
from obpipe.chunking.units import Units

Setting = Literal["main", "sequel", "speech", "complement", "adverbial", "relative"]
"""Where a clause stands. A sequel is what follows a semicolon, colon or dash."""

_LINK = re.compile(r"[,;]c?|c")
_ANY_CLAUSE = re.compile(r"(?![Tw])(?:r*+b|[^V;]*+V)")
_LIST_THEN_LINK = re.compile(r"N(?:[oi]N)*+,?c[Np]")
_REPORTED = re.compile(r"[Np]?T|[Np](?:[oi]N)*+r*+V")
_NEXT_VERB = re.compile(f"(?:,?c|,){ahead.BEFORE_VERB}[Vbegt]")
_OTHER_VERB = re.compile(r"r*+[begt]")
_SERIES = re.compile(r"[Vbeg][^V]*cr*[Vbeg]")


def chance_of_cev(units: Units, link: int, otherwise: float) -> float:
    """Combine a sign's tag with the fact that a clause stands on each side of it."""
    tag, confidence = units.sign(link)
    if tag == "CEV":
        return 1 - (1 - confidence) * 0.4
    return otherwise * min(1.0, 3 * (1 - confidence))


def clause_link(units: Units, link: int, flags: int) -> tuple[int, float]:
    """If a new clause follows the mark or coordinator here, where it starts and how sure the link is."""
    text = units.text
    match = _LINK.match(text, link)
    if not match:
        return 0, 0.0
    second, tag = match.end(), units.sign(link)[0]
    if tag == "CEV":
        if text[second] in "ria" and units.word(second) in ("so", "for", "yet"):
            second += ahead.starts_clause(units, second + 1 + (text[second + 1] == ","))
        if not ahead.PREDICATE.match(text, second) and _ANY_CLAUSE.match(units.fenced, second):
            return second, chance_of_cev(units, link, 0)
    elif not flags & WAITING and text[second] not in "uha" and ahead.starts_clause(units, second):
        if tag in ("CMN1", "CLN", "CIN", "SSMN") and _LIST_THEN_LINK.match(text, second):
            return 0, 0.0
        return second, chance_of_cev(units, link, 0.7 if "c" in match[0] else 0.15) if tag else 0.7
    return 0, 0.0


def share_of_link(units: Units, start: int, link: int, second: int, setting: Setting, flags: int) -> float:
    """The chance that a link joins the clause from ``start``, rather than one further out."""
    text, quotation = units.text, units.quotation(start)
    has_word = text[second - 1] in "cria"
    if setting == "main":
        return 1.0
    if quotation and quotation != units.quotation(second):
        return 0.0
    if setting == "sequel":
        return 1.0
    if setting == "speech":
        return 1.0 if quotation else 0.7
    if text[link] == ";":
        return 0.05
    if flags & PENDING:
        is_joined = has_word or units.sign(link)[0] == "CEV"
        return (0.95 if has_word else 0.6) if is_joined and ahead.SPARE_CLAUSE.match(text, second) else 0.0
    if quotation and quotation != units.quotation(max(start - 2, 0)):
        return 0.95
    if setting == "complement":
        return _share_in_complement(units, start, link, second)
    if units.word(second - 1) == "but":
        return 0.08
    if text[link] == "c":
        return 0.55 if setting == "adverbial" or text[start - 1] == "h" else 0.2
    return 0.2 if setting == "adverbial" else 0.12


def _share_in_complement(units: Units, start: int, link: int, second: int) -> float:
    text = units.text
    verb = text.find("V", second)
    if verb > 0 and ahead.takes_clause(units.word(verb)) and _REPORTED.match(text, verb + 1):
        return 0.15
    if ahead.is_saying(units.word(max(text.rfind("V", 0, start), 0))):
        return 0.5 if units.word(second - 1) == "but" else 0.85 if text[link] == "c" else 0.7
    if text[link] == "c":
        return 0.35 if units.word(link) == "but" else 0.7
    return 0.25


def verb_link(units: Units, first: int, link: int, flags: int) -> int:
    """If the coordinator or comma here joins another verb phrase to the one from ``first``, its verb."""
    text = units.text
    match = _NEXT_VERB.match(text, link)
    if not match or ahead.attribution_end(units, link):
        return 0
    second = match.end() - 1
    forms = text[first] + text[second]
    if units.quotation(first) not in (0, units.quotation(second)):
        return 0
    # Taggers confuse the base form with the present tense, and the past participle with the past.
    if (
        forms[0] != forms[1]
        and forms not in ("Ve", "Vb")
        and not (forms == "bV" and _is_present(units, first, second))
    ):
        return 0
    if "c" in match[0]:
        closes_aside = (
            flags & RELATIVE and not flags & PENDING and text[link] == "," and "," not in text[first:link]
        )
        return 0 if closes_aside and forms == "VV" else second
    is_signed = units.sign(link)[0] == "CMV1"
    if flags & PENDING:
        return second if is_signed and forms[0] == forms[1] and _SERIES.match(text, second) else 0
    return second if forms == "VV" or (is_signed and forms[0] == forms[1]) else 0


def chance_of_verb_link(units: Units, first: int, link: int, second: int, flags: int) -> float:
    """How sure it is that two verbs are joined, and that no verb further out is the partner."""
    chance = 1.0 if units.sign(link)[0] == "CMV1" else 0.3
    if units.tag(first) != units.tag(second):
        chance *= 0.7
    return chance * (0.7 if flags & INSET and not flags & PENDING else 1.0)


def _is_present(units: Units, first: int, second: int) -> bool:
    return units.tag(second) == "VBP" and first == 0


def ends_verb_phrase(units: Units, mark: int, after: int, verb: int, flags: int) -> bool:
    """Whether a comma or coordinator, with the words from ``after``, belongs to a phrase further out."""
    text, tag = units.text, units.sign(mark)[0]
    if text[after] == "." or (text[after] != "," and ahead.PREDICATE.match(units.fenced, after)):
        return True
    if units.quotation(verb) not in (0, units.quotation(after)):
        return True
    if ahead.attribution_end(units, mark) or clause_link(units, mark, flags)[0]:
        return True
    if text[after - 1] == "c":
        if text[after] in "Tw" or _OTHER_VERB.match(text, after):
            return text[after] not in "ge" or text[after] in text[:mark]
        return text[after] == "," and bool(ahead.PREDICATE.match(text, after))
    if tag[:1] == "C":
        return False
    if flags & FRONTED and ahead.COMMAND.match(text, after):
        return True
    if flags & WAITING or tag in ("SSMN", "ESMN"):
        return False
    return bool(flags & TIGHT) or (bool(flags & INSET) and tag == "ESEV" and not flags & FRONTED)
