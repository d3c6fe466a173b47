"""Shorten a noun phrase for a second mention."""

from collections.abc import Sequence
from itertools import pairwise

from obpipe.rewriting import nouns
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import (
    Decline,
    Word,
    first_word,
    last_word,
    length,
    lowered,
    spelling,
    with_children,
    word_set,
    words_of,
)
from obpipe.shipped import word_list
from obpipe.tree import Node

SHORT = 4
"""A noun phrase of up to this many words is repeated as it is."""
LONGEST = 12
"""A longer one is never repeated."""
_VAGUE_HEADS = word_set("case end fact one ones side thing things top use way")
_SYSTEMS = word_set("cord system tract")
"""Nouns that say little without their adjective, as in "immune system response"."""


def shortened(phrase: Node, site: Site, *, general: bool) -> Sequence[Node]:
    kind, head, words = nouns.kind_of(phrase), nouns.head_of(phrase), words_of(phrase)
    if kind in ("pronoun", "universal") or len({word.quotations for word in words}) > 1:
        if kind not in ("pronoun", "universal", "name", "definite"):
            raise Decline("the noun phrase is partly quoted")
        return whole(phrase)
    if len(words) == 1 and head.lower in nouns.DETERMINERS:
        raise Decline(f"a second '{head.text}' would stand for others")
    is_pair = any(
        word.label == "NN" and after.lower == "and"
        for word, after in pairwise(words_of(nouns.base_of(phrase)))
    )
    if (
        nouns.is_coordinated(phrase)
        or (kind == "bare" and "and" in lowered(nouns.base_of(phrase)))
        or (is_pair and kind == "definite")
    ):
        if kind not in ("name", "definite", "bare") or not {"a", "an", "or"}.isdisjoint(lowered(phrase)):
            raise Decline("the joined noun phrases have no short form")
        return whole(phrase)
    if kind == "name" and len(words) == 1 and head.label == "NNPS" and site.trigger.lower == "who":
        return [head.beside("these", "DT"), head]
    if [word.label for word in words] == ["NN", "CD"]:
        return phrase.children
    if kind == "name":
        return _name(phrase)
    if nouns.is_name(head) and kind == "indefinite" and head.text != head.text.upper():
        raise Decline("the noun phrase has no short form")
    base, plural = nouns.base_of(phrase), nouns.is_plural(phrase)
    near = words[0].beside("these" if plural else "this", "DT")
    if kind == "definite":
        if (
            length(phrase) <= SHORT
            or nouns.is_partitive(phrase)
            or head.lower in _VAGUE_HEADS
            or _has_rival(head, site)
        ):
            return whole(phrase)
        if first_word(base).label != "DT" or base.children[0].children:
            return whole(base if length(phrase) > LONGEST else phrase)
        if not head.label.startswith("NN"):
            return whole(phrase)
        # Without what picked it out, "the patients" could be taken for all of them.
        widened = general and (plural or nouns.is_person(phrase)) and length(base) < length(phrase)
        return [near if widened else first_word(base), *core(phrase, site)]
    if nouns.is_partitive(phrase):
        if kind != "indefinite" or head.lower not in (
            "type",
            "kind",
            "form",
            "series",
            "pair",
            "piece",
            "set",
        ):
            raise Decline("the noun phrase has no short form")
        return whole(with_children(phrase, [Node("NP", [near, head]), *phrase.children[1:2]]))
    is_subject = site.path[-1].role == "SBJ" or site.path[-1].label != "NP"
    pointed = (kind != "indefinite" and (general or kind == "counted")) or (general and not is_subject)
    return [near if pointed else words[0].beside("the", "DT"), *core(phrase, site)]


def whole(phrase: Node) -> Sequence[Node]:
    if length(phrase) > LONGEST or "SBAR" in (each.label for each in phrase.children):
        raise Decline("the noun phrase is too long to repeat and has no short form")
    return phrase.children


def _name(phrase: Node) -> Sequence[Node]:
    """A name without the description before it: "Ann Lee" for "the team's new coach Ann Lee"."""
    if not {",", "and"}.isdisjoint(lowered(phrase)) or nouns.is_plural(phrase):
        return whole(phrase)
    base = nouns.base_of(phrase)
    parts = list(base.children)
    start = len(parts)
    while start and nouns.is_name(parts[start - 1]):
        start -= 1
    before = words_of(*parts[:start])
    given = next((n for n, each in enumerate(parts[:-1]) if spelling(each) in word_list("given-names")), 0)
    if (
        given
        and given >= start
        and base is phrase
        and _is_title(last_word(parts[given - 1]))
        and length(phrase) > 2
    ):
        is_short_title = given == 1 and parts[0].text.lower().rstrip(".") in nouns.TITLES
        return parts if is_short_title else parts[given:]
    titles = [
        n for n, each in enumerate(parts[:-2]) if n >= start and isinstance(each, Word) and _is_title(each)
    ]
    if titles and length(phrase) > SHORT and nouns.is_person(phrase):
        return parts[titles[-1] + 1 :] if len(parts) - titles[-1] == 3 else whole(phrase)
    if before and start < len(parts) and before[-1].text.islower() and _is_title(before[-1]):
        return parts[start:]
    described = base is not phrase.children[0] and base is not phrase
    return (
        base.children
        if described and len(phrase.children) == 2 and phrase.children[1] is base
        else whole(phrase)
    )


def _is_title(word: Word) -> bool:
    return nouns.is_listed(word, "person-nouns") and word.lower not in word_list("given-names")


def core(phrase: Node, site: Site) -> list[Word]:
    """The head noun with the nouns that it forms a compound with, and more if that would be ambiguous."""
    words, head = words_of(nouns.base_of(phrase)), nouns.head_of(phrase)
    is_noun = head.label.startswith("NN") or (head.label == "JJ" and words[0].lower in ("a", "an"))
    if (
        not is_noun
        or head.lower in nouns.DETERMINERS
        or head.lower in word_list("measure-nouns")
        or head.lower in _VAGUE_HEADS
    ):
        raise Decline("the noun phrase has no short form")
    if (nouns.is_time(phrase) and nouns.kind_of(phrase) != "definite") or any(
        word.label == "$" for word in words
    ):
        raise Decline("the noun phrase is an amount, not a thing")
    stop = start = words.index(head)
    rival = _has_rival(head, site)
    modifiers = (
        ("NN", "JJ", "VB")
        if rival or len(words) - (words[0].label == "DT") <= 3 + (words[0].label != "DT")
        else ("NN",)
    )
    while (
        start and words[start - 1].label[:2] in modifiers and words[start - 1].lower not in nouns.DETERMINERS
    ):
        start -= 1
    if any(word.label == "NNS" and after.lower == "and" for word, after in pairwise(words)):
        raise Decline("the joined noun phrases have no short form")
    # In "a Welsh language television service", the adjective goes with the first noun.
    is_tied = (
        stop - start > 1 or "/" in words[start].text or (start < stop and words[start].lower in _SYSTEMS)
    )
    if start and words[start - 1].label == "JJ" and is_tied:
        start = stop
    if rival and start == stop:
        raise Decline(f"'{head.text}' could be taken for another that the sentence names")
    if (
        start
        and words[start - 1].label in ("CC", "HYPH", ":", "SYM", "CD", "RB", "IN", "TO")
        and stop > start
    ):
        start = stop
    return (
        words[start:]
        if all(word.label in ("CD", "NN") for word in words[stop + 1 :])
        else words[start : stop + 1]
    )


def _has_rival(head: Word, site: Site) -> bool:
    return any(word.lower == head.lower and word.token != head.token for word in site.words)
