"""Scope guards for chunked sentences, whose trees often miss how far a condition or an opener reaches."""

import re
from collections.abc import Sequence

from obpipe.rewriting import scope
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, Word, lowered
from obpipe.shipped import word_list

_CONDITION = re.compile(
    r"\b(according to|long as|either|if|in case|on condition|or else|provided|the moment|unless|until)\b"
)
_LONGEST_OPENER = 9


def check_scope_kept(site: Site, last: Sequence[Word]) -> None:
    """Require that the ``last`` product of a coordination has the words that may govern both parts."""
    is_apart = site.trigger.label == "CC" and site.is_set_off and site.path[-1].label == "S"
    if is_apart and scope.is_reported(site) and not any(map(scope.is_framed, site.path)):
        raise Decline("the second part may lie outside what is reported")
    if site.trigger.text == ";" and site.words[0].lower == "according" and site.words[0] not in last:
        raise Decline("'according' may cover both parts")
    if site.trigger.lower != "and":
        return
    before = site.words[: site.words.index(site.trigger)]
    left_out = [word for word in before if word not in last]
    is_set_off = before[-1].text == ","
    found = _CONDITION.search(" ".join(lowered(*left_out)))
    if found and (
        not is_set_off or (left_out[0] is before[0] and not found.start()) or found[0] == "or else"
    ):
        raise Decline(f"'{found[0]}' may cover both parts")
    commas = [place for place, word in enumerate(before[:_LONGEST_OPENER]) if word.text == ","]
    if site.tense == "past" or is_set_off or not commas or before[0] in last:
        return
    is_link = " ".join(lowered(*before[: commas[0]])) in word_list("discourse-openers")
    has_subject = before[0].label.startswith(("NN", "PRP")) and not any(
        word.label == "IN" for word in before[: commas[0]]
    )
    if not (is_link or has_subject or before[0].label == "VB"):
        raise Decline(f"'{before[0].text}' may cover both parts")
