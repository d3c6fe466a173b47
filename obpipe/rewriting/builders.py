"""The functions that templates may call to mend grammar."""

import re
from collections.abc import Callable, Sequence

from obpipe import verbs
from obpipe.rewriting import clauses, mentions, nouns
from obpipe.rewriting.clauses import CLAUSES
from obpipe.rewriting.dates import dated, lifespan
from obpipe.rewriting.finite import be, copula, does, done, stated, were
from obpipe.rewriting.gaps import fill
from obpipe.rewriting.short_forms import SHORT
from obpipe.rewriting.site import Site
from obpipe.rewriting.timing import is_past
from obpipe.rewriting.words import (
    Decline,
    child,
    first_word,
    last_word,
    length,
    lowered,
    right_edge,
    spelling,
    with_children,
    word_set,
    words_of,
)
from obpipe.shipped import word_list
from obpipe.tree import Node

_VOWEL_SOUND = re.compile(r"(?!eu|one|uni|uk|ug|ur[au]|us[eu]|ut)[aeiou]|hono|heir|8|1[18](?!\d)")
_SETTINGS = word_set("above at behind below beneath beside during in inside near through under within")
"""Prepositions that can open a sentence, as the verb does not call for them."""


def refer(site: Site, head: Node, predicate: Node) -> list[Node]:
    """The noun phrase ``head`` again, for a sentence that says ``predicate`` of it."""
    if subject := mentions.defined_subject(head, site):
        return [subject]
    finite = clauses.tense_of(predicate) != "none"
    general = clauses.tense_of(predicate) != "past" if finite else not is_past(site, head, predicate)
    complement = child(clauses.lowest_verb_phrase(predicate), "NP")
    defining = predicate.label == "NP" or (clauses.main_verb(predicate) == "be" and complement is not None)
    named = clauses.main_verb(predicate) in ("call", "know")
    if (
        clauses.main_verb(predicate) == "call"
        and "also" not in lowered(predicate)
        and nouns.kind_of(head) == "bare"
        and length(head) > 1
    ):
        # Not all abnormal haemoglobin is called haemoglobin S.
        return [mentions.demonstrative(head, site)]
    return [
        mentions.mention(
            head,
            site,
            general=general,
            defining=defining
            or (
                named
                and site.path[-1].role == "SBJ"
                and nouns.kind_of(head) == "bare"
                and not nouns.is_plural(head)
            ),
        )
    ]


def that(site: Site, head: Node) -> list[Node]:
    """The head noun with "that" or "this"."""
    return [mentions.defined_subject(head, site) or mentions.demonstrative(head, site)]


def again(site: Site, subject: Node) -> list[Node]:
    """The subject of the matched clause, said a second time."""
    return [mentions.repeated_subject(subject, site, site.path[-1])]


def this(site: Site, clause: Node) -> list[Node]:
    """ "This" or "these", to suit the verb of a clause or, without one, the number of a noun phrase."""
    plural = (
        nouns.is_plural(clause) if clause.label == "NP" else clauses.takes_plural(clauses.verbs_of(clause)[0])
    )
    return [Node("NP", [site.word("these" if plural else "this", "DT")])]


def titled(site: Site, description: Node) -> list[Node]:
    """ "The party leader" or "a jazz singer", for a title that stood before a name."""
    words = words_of(description)
    if words[0].label == "PRP$" or any(word.label == "POS" for word in words):
        return [Node("NP", words)]
    is_office = (words[-1].lower in word_list("offices") or "chief" in lowered(description)) and not {
        "former",
        "ex",
    } & {*lowered(description)}
    if words[0].lower != "the" and not any(word.text[0].isupper() for word in words[1:]):
        is_office = is_office and (nouns.is_name(words[0]) or words[-1].lower not in ("director", "manager"))
    if words[0].lower == "the":
        if is_office:
            return [Node("NP", words)]
        words = words[1:]
    article = "the" if is_office else _article(words[0].text)
    return [Node("NP", [words[0].beside(article, "DT"), *words])]


def described(site: Site, description: Node) -> list[Node]:
    """An office can follow "is" without an article, but "analyst at the bank" needs one."""
    head, first = nouns.head_of(description), first_word(description)
    is_office = (
        head.lower.rpartition("-")[2] in word_list("offices")
        or "of" in lowered(*description.children[1:2])[:1]
        or "chief" in lowered(description)
    )
    parts = description.children
    is_joined = len(parts) == 3 and parts[0].label == "NP" and parts[1].text == "and"
    if is_joined and not is_office and not nouns.is_plural(site.path[-1].children[0]):
        # "Painter and poet" are two roles of one person, which share an article.
        return [with_children(description, [*described(site, parts[0]), *parts[1:]])]
    is_one = nouns.is_person(description) and not nouns.is_plural(description)
    is_office = is_office and first.lower not in ("former", "retired")
    if is_office or not is_one or first.label == "RB" or nouns.kind_of(description) != "bare":
        return [description]
    return [Node("NP", [first.beside(_article(first.text), "DT"), description])]


def _article(word: str) -> str:
    if word[:2].isupper():
        # "NASA" is said as a word, and "NCBA" letter by letter.
        is_spelt = len(word) < 4 or not {*word[1:3]} & {*"AEIOU"}
        return "an" if word[0] in ("AEFHILMNORSX" if is_spelt else "AEIO") else "a"
    return "an" if _VOWEL_SOUND.match(word.lower()) else "a"


def possessive(site: Site, owner: Node) -> list[Node]:
    last = last_word(owner)
    if last.label in ("PRP", "POS") or length(owner) > SHORT or nouns.is_coordinated(owner):
        raise Decline("the owner has no short possessive form")
    apostrophe = "’" if any("’" in word.text for word in site.words) else "'"
    ending = apostrophe if nouns.is_plural(owner) and last.lower.endswith("s") else apostrophe + "s"
    return [Node("NP", [*owner.children, site.word(ending, "POS")])]


def with_subject(site: Site, clause: Node, subject: Node) -> list[Node]:
    """A clause that lacks a subject, with one before its verb and the adverbs next to that."""
    parts = list(clause.children)
    place = next((n for n, each in enumerate(parts) if each.label == "VP"), 0)
    if any(each.label == "CC" for each in parts[:place]):
        raise Decline("the clause has two parts that lack a subject")
    while place and parts[place - 1].label in ("ADVP", "RB"):
        place -= 1
    if any(each.label == "PRN" for each in parts[:place]):
        raise Decline("a parenthesis stands before the verb")
    if isinstance(subject, mentions.Mention):
        subject = subject.in_role("SBJ")
    else:
        subject = Node("NP", subject.children or [subject], "SBJ")
    return [with_children(clause, [*parts[:place], subject, *parts[place:]])]


def with_adverbial(site: Site, clause: Node, adverbial: Node) -> list[Node]:
    """A clause with an adverbial at its end or, where that could be misread, at its front."""
    edge = right_edge(clause)[1:]
    is_simple = (
        bool(edge)
        and edge[0].label == "VP"
        and not any(
            each.label == "SBAR" or (each.label in CLAUSES and first_word(each).lower != "to")
            for each in edge
        )
    )
    words, link = lowered(clause), first_word(adverbial).lower
    can_lead = adverbial.label != "PP" or link in _SETTINGS
    if is_simple and len(words) <= (9 if can_lead else 12) and not {",", "and", "or", "but"} & {*words}:
        return [with_children(clause, [*clause.children[:-1], _extended(edge[0], adverbial)])]
    if words[0] == "there" and link == "there":
        raise Decline("'there' would be said twice")
    if not can_lead:
        raise Decline("the phrase has no place in the clause")
    return [with_children(clause, [Node("ADVP", [adverbial], "LOC"), site.word(",", ","), *clause.children])]


def _extended(phrase: Node, adverbial: Node) -> Node:
    """The verb phrase with a last adverbial, but before a time: "has worked for them since May"."""
    *rest, last = phrase.children
    if last.label == "VP":
        return Node("VP", [*rest, _extended(last, adverbial)])
    is_time = (
        last.role == "TMP"
        and (last.label != "ADVP" or length(last) > 1)
        and first_word(adverbial).lower != "during"
    )
    return Node("VP", [*rest, adverbial, last] if is_time else [*rest, last, adverbial])


def parts(site: Site, phrase: Node) -> Sequence[Node]:
    """What a phrase consists of, so that more can join it."""
    return phrase.children if child(phrase, "VP") or phrase.label == "SBAR" else [phrase]


def opening(site: Site, adverbial: Node) -> list[Node]:
    """An adverbial as it starts a sentence."""
    return [adverbial] if lowered(adverbial) in (["so"], ["yet"]) else [adverbial, site.word(",", ",")]


def also(site: Site, verb: Node) -> list[Node]:
    """The verb with "also", in the usual order."""
    adverb = Node("ADVP", [site.word("also", "RB")])
    if spelling(verb) in ("be", "been", "being") or verbs.lemma(spelling(verb)) != "be":
        return [adverb, verb]
    return [verb, adverb]


def guess(site: Site, clause: Node) -> list[Node]:
    """The "probably" or the like of a clause, which covers its result too."""
    phrase: Node | None = clause
    while phrase:
        for part in phrase.children:
            if part.label in ("ADVP", "RB") and last_word(part).lower in clauses.GUESSES:
                return [Node("ADVP", [last_word(part)])]
        phrase = child(phrase, "VP")
    return []


def link(site: Site, connective: Node) -> list[Node]:
    """A coordinator, if it carries more meaning than "and" does."""
    return [Node("CC", [connective])] if spelling(connective) in ("but", "yet", "so") else []


def rejoin(site: Site, conjuncts: Node) -> list[Node]:
    """What is left of a list once its last member has gone, with "and" for its last comma."""
    parts = list(conjuncts.children)
    if conjuncts in site.path[-1].children or parts[-2].text != ",":
        return [conjuncts]
    if site.trigger.lower not in ("and", ",") and parts[-1].label != "VP":
        return [conjuncts]
    opening = first_word(parts[-1])
    if (
        opening.lower in ("for", "so")
        or len({word.quotations for word in (last_word(parts[-3]), opening)}) > 1
    ):
        raise Decline("the list of joined parts is unclear")
    if clauses.tense_of(parts[-3]) == "none" != clauses.tense_of(parts[-1]):
        raise Decline("the list of joined parts is unclear")
    coordinator = site.word("and", "CC")
    coordinator.cue = first_word(parts[-2]).cue
    return [*parts[:-2], coordinator, parts[-1]]


BUILDERS: dict[str, tuple[Callable[..., Sequence[Node]], int]] = {
    function.__name__: (function, copied_arguments)
    for functions, copied_arguments in (
        ((refer, that, this, again, be, were, does, copula, link, guess), 0),
        ((possessive, titled, described, also, stated, done, rejoin, parts, opening, lifespan, dated), 1),
        ((with_subject, with_adverbial, fill), 2),
    )
    for function in functions
}
"""Each with the number of its leading arguments whose words it copies in full."""
