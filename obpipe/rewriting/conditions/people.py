"""Whether a phrase gives a person's title, age, home or dates."""

from collections.abc import Callable
from itertools import takewhile

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.conditions.asides import check_number
from obpipe.rewriting.mentions import Mention
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, child, first_word, last_word, length, lowered, word_set, words_of
from obpipe.shipped import word_list
from obpipe.tree import Node

_PARTIES = word_set("conservative democratic green independent labor labour liberal national republican")
_YOUNG = word_set("two three four five six seven eight nine ten eleven twelve")
_ACADEMIC_TITLES = word_set("dr dr. prof prof. professor")
_PRESS = word_set("correspondent critic editor journalist reporter")
"""Before these, a plain noun may be the name of a paper."""


def introduces(site: Site, description: Node, subject: Node) -> None:
    """A noun phrase before the subject says what kind of person that is."""
    someone = nouns.kind_of(subject) == "name" or nouns.head_of(subject).lower in ("he", "she")
    one = nouns.is_person(description) and not nouns.is_plural(description) and not nouns.is_plural(subject)
    if not (someone and one and first_word(description).lower in ("a", "an", "the")):
        raise Decline("the noun phrase may not describe the subject")


def is_age(site: Site, head: Node, age: Node) -> None:
    """A number after a person's name is an age."""
    core, words = nouns.without_asides(head), lowered(age)
    # Few live to a hundred, so a bare number above that is more often a score.
    oldest = 115 if len(words) > 1 else 99
    is_number = any(
        word in _YOUNG or (word.isdecimal() and len(word) <= 3 and 0 < int(word) <= oldest) for word in words
    )
    if not is_number or nouns.is_plural(core) != ("both" in words):
        raise Decline("the number is no age")
    is_dated = any(map(nouns.is_year, site.words_after(site.path[-1])))
    if is_dated and site.tense == "past" and clauses.main_verb(site.clause) != "die":
        raise Decline("the age may be that of today or of that year")
    is_subject = site.path[-1].role == "SBJ"
    if (
        is_subject
        and "both" not in words
        and any(map(clauses.takes_plural, clauses.verbs_of(site.clause)[:1]))
    ):
        raise Decline("the number may be a note or a score")
    if site.trigger.text == "(" and not (
        is_subject and nouns.kind_of(core) == "name" and nouns.is_person(core) and length(core) > 1
    ):
        raise Decline("the number may be a note or a score")
    if words[0] in _YOUNG and len(words) == 1 and not is_subject:
        raise Decline("the number is no age")
    named = nouns.kind_of(core) == "name" and not nouns.is_time(core) and nouns.is_name(last_word(core))
    if not (nouns.is_person(core) or (named and (is_subject or length(core) > 1))):
        raise Decline("the noun phrase may not be a person")


def is_origin(site: Site, head: Node, phrase: Node) -> None:
    """The from-phrase names where a person lives."""
    check_number(site)
    head, place = nouns.without_asides(head), phrase.children[-1]
    someone = nouns.is_person(head) or (nouns.kind_of(head) == "name" and site.path[-1].role == "SBJ")
    if not someone or nouns.is_coordinated(head) or nouns.kind_of(place) != "name" or nouns.is_time(place):
        raise Decline("the phrase does not say where a person is from")


def is_affiliation(site: Site, head: Node, phrase: Node) -> None:
    """The phrase names the body that a speaker or a scholar belongs to."""
    body, is_set_off = phrase.children[-1], site.trigger.text == ","
    check_number(site)
    if not (nouns.is_person(head) and nouns.kind_of(head) == "name" and nouns.is_name(last_word(head))):
        raise Decline("the noun phrase may not be a person")
    is_scholar = not _ACADEMIC_TITLES.isdisjoint(lowered(head))
    is_body = any(
        nouns.is_listed(word, "group-nouns") or word.lower in word_list("institutions")
        for word in words_of(body)
    )
    is_speaker = is_scholar or clauses.is_saying(clauses.main_verb(site.path[-2]))
    if not is_speaker or length(body) < (2 if is_body else 3) or child(body, "CC"):
        raise Decline("the phrase is not worth a sentence")
    following = site.words_after(phrase)[:2]
    is_followed = (
        site.is_closed_off(phrase) and not is_set_off and following[-1].label not in clauses.FINITE_TAGS
    )
    if is_followed or ("," in lowered(body) and "who" in lowered(body)):
        raise Decline("an aside after the phrase may describe the speaker")
    is_apart = first_word(phrase).lower == "from" or (
        (is_set_off or is_scholar) and first_word(phrase).lower == "of"
    )
    if not (is_body or (is_apart and any(map(nouns.is_name, words_of(body))))):
        raise Decline("the phrase may be part of the name")


def is_biography(site: Site, head: Node) -> None:
    """The sentence says who the named person was."""
    complement, dates = (
        child(clauses.lowest_verb_phrase(site.clause), "NP"),
        lowered(site.path[-1].children[-1]),
    )
    said = takewhile(lambda word: word.label[0] not in "IW", words_of(complement) if complement else ())
    is_person = clauses.main_verb(site.clause) == "be" and any(
        nouns.is_listed(word, "person-nouns") for word in said
    )
    has_days = sum(word in word_list("days-and-months") for word in dates) == 2
    is_ruler = first_word(head).lower in ("emperor", "king", "pope", "queen") or any(
        set(word.text) <= set("IVX") for word in words_of(head)
    )
    if is_ruler and not has_days:
        raise Decline("the dates may be those of a reign")
    has_days = has_days or (first_word(head).lower in word_list("given-names") and length(head) == 2)
    if (
        nouns.kind_of(head) != "name"
        or first_word(head).lower == "the"
        or not (is_person or (has_days and nouns.is_person(head)))
    ):
        raise Decline("the dates may not be those of a person's life")


def is_title(site: Site, description: Node, name: Node) -> None:
    """The words before a full name say what that person is, at some length."""
    words, named = words_of(description), words_of(name)
    if site.path[-2].label == "NP" or any(word.quotations for word in words):
        raise Decline("the description may not be a title")
    if site.path[-2].label == "PP" and site.path[-3].label == "NP" and nouns.is_person(site.path[-3]):
        raise Decline("the title may start before the preposition")
    is_unclear = words[0].lower in _PARTIES or (len(words) == 2 and words[1].lower in _PRESS)
    if first_word(site.path[-1]) is not words[0]:
        raise Decline("it is unclear where the title starts")
    if words[0] is site.source.words[0] and not nouns.is_name(words[0]) and is_unclear:
        raise Decline(f"'{words[0].text}' may be a name")
    if all(word.lower in word_list("offices") or word.lower in ("the", "managing") for word in words):
        raise Decline("the office would be parted from the body that it belongs to")
    is_two_titles = words[-1].text == "Professor" or (
        words[-1].text.istitle()
        and any(
            (word.text[1:].islower() and nouns.is_listed(word, "titles")) or word.lower.endswith("-author")
            for word in words[:-1]
        )
    )
    if is_two_titles or clauses.own_verb(site.path[-2]) == "tell" or isinstance(site.path[-1], Mention):
        raise Decline("it is unclear where the title starts")
    if len(named) < 2 or not all(
        word.label == "NNP" and not nouns.is_listed(word, "titles") for word in named
    ):
        raise Decline("the second noun phrase is not a name")
    if length(description) - (words[0].lower == "the") < (2 if length(*site.words) > 20 else 3) or any(
        word.label in ("CC", ",", "RB") for word in words
    ):
        raise Decline("the description is too short to be worth a sentence")


TESTS: tuple[Callable[..., None], ...] = (
    introduces,
    is_age,
    is_origin,
    is_affiliation,
    is_biography,
    is_title,
)
