"""The functions that word dates for a sentence of their own."""

import re

from obpipe.rewriting import nouns
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import DASHES, Decline, with_children, words_of
from obpipe.shipped import word_list
from obpipe.tree import Node

_YEARS = re.compile(r"([12]\d{3})[-–—]+([12]\d{3})")


def lifespan(site: Site, dates: Node) -> list[Node]:
    """ "From 1901 to 1980", for two dates with a dash between them."""
    words = words_of(dates)
    if len(words) == 1 and (years := _YEARS.fullmatch(words[0].text)):
        _check_life(years[1], years[2])
        return [Node("PP", [site.word("from", "IN"), words[0].inflect(f"{years[1]} to {years[2]}", "CD")])]
    dashes = [place for place, word in enumerate(words) if word.text in DASHES]
    sides = [words[: dashes[0]], words[dashes[0] + 1 :]] if len(dashes) == 1 else [[]]
    for side in sides:
        dated = all(word.label in ("CD", ",") or word.lower in word_list("days-and-months") for word in side)
        if not side or not dated or not nouns.is_year(side[-1]):
            raise Decline("the bracket does not hold just two dates")
    _check_life(sides[0][-1].text, sides[1][-1].text)
    return [Node("PP", [site.word("from", "IN"), *sides[0], site.word("to", "IN"), *sides[1]])]


def _check_life(birth: str, death: str) -> None:
    if not 15 < int(death) - int(birth) < 115:
        raise Decline("the dates do not span a life")


def dated(site: Site, phrase: Node) -> list[Node]:
    """A verb phrase with "in" before a date that has no day: "born in 1948"."""
    verb, *date = words_of(phrase)
    if not (0 < len(date) < 3 and nouns.is_year(date[-1]) and nouns.is_time(date[0])):
        return [phrase]
    return [with_children(phrase, [verb, Node("PP", [site.word("in", "IN"), Node("NP", date)], "TMP")])]
