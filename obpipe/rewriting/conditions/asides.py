"""Whether a relative clause, participle or appositive may leave its noun phrase."""

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.clauses import subject_of, verbs_of
from obpipe.rewriting.mentions import defined_subject
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import (
    MARKS,
    SEPARATORS,
    Decline,
    child,
    first_word,
    last_word,
    length,
    lowered,
    right_edge,
    words_of,
)
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma

_SELECTING = frozenset(
    {"only", "first", "last", "same", "very", "next", "sole", "other", "right", "kind", "sort"}
)
_EMPTY_NOUNS = frozenset(
    {"man", "woman", "person", "thing", "place", "fellow", "girl", "boy", "guy", "subject"}
)
_MANNER_NOUNS = frozenset(
    {
        "way",
        "manner",
        "voice",
        "tone",
        "look",
        "smile",
        "air",
        "point",
        "degree",
        "extent",
        "rate",
        "pace",
        "level",
    }
    | {
        "sense",
        "feeling",
        "expression",
        "fashion",
        "speed",
        "state",
        "position",
        "situation",
        "world",
        "life",
    }
)
_COMMENTING = frozenset(
    {"mean", "make", "cause", "lead", "result", "allow", "enable", "help", "explain", "suggest", "indicate"}
    | {
        "annoy",
        "anger",
        "surprise",
        "please",
        "upset",
        "prompt",
        "force",
        "increase",
        "reduce",
        "prevent",
        "give",
    }
    | {
        "leave",
        "happen",
        "occur",
        "affect",
        "decrease",
        "raise",
        "lower",
        "put",
        "bring",
        "create",
        "imply",
        "end",
    }
)
_PLACES = frozenset({"in", "at", "to", "into", "near", "on", "inside", "outside", "from", "of", "through"})


def antecedent(site: Site, head: Node, clause: Node) -> None:
    """The relative pronoun and the verb fit this noun phrase, and the clause is whole."""
    verbs, pronoun = verbs_of(clause), site.trigger.lower
    if not verbs or clauses.tense_of(clause) in ("none", "base"):
        raise Decline("the relative clause has no finite verb")
    is_subject = not subject_of(clause) and pronoun in ("who", "which", "that")
    collective = pronoun == "who" and nouns.is_listed(nouns.head_of(head), "group-nouns")
    if is_subject and not collective and clauses.takes_plural(verbs[0]) not in (None, nouns.is_plural(head)):
        raise Decline("the verb of the relative clause does not agree with the noun phrase")
    core = nouns.without_asides(head)
    word = nouns.head_of(core)
    if pronoun in ("who", "whom") and nouns.is_thing(core) and not nouns.is_listed(word, "group-nouns"):
        raise Decline(f"'{pronoun}' does not fit '{word.text}'")
    if pronoun == "which" and (word.label == "PRP" or (nouns.is_person(core) and nouns.is_name(word))):
        raise Decline(f"'which' does not fit '{word.text}'")
    if pronoun in ("who", "whom", "which") and nouns.is_time(core):
        raise Decline("a date is seldom what a relative clause describes")
    if word.label == "PRP" and word.lower != "it" and nouns.is_plural(core):
        raise Decline("the clause may pick out some of them")
    generic = nouns.kind_of(core) == "bare" and nouns.is_person(core) and site.tense != "past"
    if generic and pronoun == "who":
        raise Decline("the clause may pick out some of them")
    if nouns.is_coordinated(core) and not (verbs[0].label == "VBP" or verbs[0].lower == "were"):
        raise Decline("the clause may describe one of the joined noun phrases or all")
    _check_list(site)


def _check_list(site: Site) -> None:
    """An aside at the end of the last member of a list may describe them all."""
    following = [word.lower for word in site.words_after(site.path[-1])[:3] if word.text not in SEPARATORS]
    if {"who", "which", "whose", "whom"} & {
        *following[: 1 + (following[:1] in (["and"], ["but"]))]
    } and not nouns.has_aside(site.path[-2]):
        raise Decline("another relative clause follows")
    if len(site.path) > 2 and site.path[-2].label == "NP" and child(site.path[-2], "CC"):
        head = site.path[-1].children[0]
        if site.path[-2].children[-1] is site.path[-1] and nouns.is_plural(head):
            raise Decline("the aside may describe one of the joined noun phrases or all")


def comments(site: Site, head: Node, clause: Node) -> None:
    """The relative clause ends the sentence, and may be about the event and not the noun phrase."""
    final(site, clause)
    verbs = verbs_of(clause)
    singular = bool(verbs) and verbs[0].label != "VBP" and verbs[0].lower != "were"
    predicate = clauses.lowest_verb_phrase(clause)
    judged = clauses.main_verb(clause) == "be" and (child(predicate, "ADJP") or child(predicate, "SBAR"))
    effect = clauses.main_verb(clause) in (
        ("call", "know", "refer", "term") if clauses.is_passive(clause) else _COMMENTING
    )
    if not singular or not (effect or (judged and nouns.kind_of(head) != "name")) or nouns.is_person(head):
        raise Decline("the clause is about the noun phrase")
    if nouns.kind_of(head) == "name" and clauses.main_verb(clause) not in ("mean", "result", "lead"):
        raise Decline("the clause is about the noun phrase")


def final(site: Site, part: Node) -> None:
    """Nothing follows it in the sentence."""
    if any(word.text not in MARKS for word in site.words_after(part)):
        raise Decline("the sentence goes on after it")


def particular(site: Site, head: Node, clause: Node) -> None:
    """A restrictive clause describes one particular thing, which the sentence says is there."""
    antecedent(site, head, clause)
    word, kind, words = nouns.head_of(head), nouns.kind_of(head), words_of(nouns.base_of(head))
    if any(each.label in ("JJS", "RBS", "JJR") or each.lower in _SELECTING for each in words):
        raise Decline("the clause says among what the thing is picked")
    if word.lower in _MANNER_NOUNS or nouns.is_coordinated(head) or nouns.has_aside(head):
        raise Decline("the noun says little without its clause")
    if reason := scope.unreal_context(site.path):
        raise Decline(f"under {reason} the noun phrase may stand for nothing in particular")
    if scope.reported_depth(site.path) or any(node.label in ("SBAR", "ADJP", "ADVP") for node in site.path):
        raise Decline("the noun phrase is not in the main clause")
    subject, is_subject = subject_of(site.clause), site.path[-1].role == "SBJ"
    if subject is None or clauses.is_negated(*clauses.own_words(site.clause)):
        raise Decline("the sentence does not say that there is such a thing")
    if not is_subject:
        final(site, clause)
        if nouns.kind_of(subject) not in ("name", "definite", "pronoun", "bare"):
            raise Decline("it may differ for each one that the subject stands for")
    if clauses.main_verb(site.clause) in ("be", "become", "remain") and site.path[-2].label == "VP":
        _check_definition(site, subject, head)
    elif not _is_episode(site.clause) or clauses.main_verb(site.clause) == "have":
        raise Decline("the clause may pick out a kind of thing")
    elif clauses.tense_of(clause) == "modal" or (is_subject and not _is_episode(clause)):
        raise Decline("the clause may pick out a kind of thing")
    elif kind != "indefinite":
        someone = kind == "definite" and site.trigger.lower == "who" and words[0].lower == "the"
        if not someone or is_subject or nouns.is_plural(head) or clauses.tense_of(clause) != "past":
            raise Decline("the clause is needed to say which is meant")


def _is_episode(clause: Node) -> bool:
    verbs = verbs_of(clause)
    perfect = len(verbs) > 1 and lemma(verbs[0].lower) == "have" and verbs[1].label == "VBN"
    habitual = clauses.is_hedged(*clauses.own_words(clause)) or "always" in lowered(clause)
    return (clauses.tense_of(clause) == "past" or perfect) and not habitual


def _check_definition(site: Site, subject: Node, head: Node) -> None:
    """ "Asthma is a disease that ..." says two things of asthma; "A widow is a woman who ..." does not."""
    topic = nouns.head_of(subject)
    if (
        nouns.kind_of(head) != "indefinite"
        or nouns.kind_of(subject) == "indefinite"
        or topic.lower in ("it", "there")
    ):
        raise Decline("the clause is the point of the sentence")
    if nouns.head_of(head).lower in _EMPTY_NOUNS or (
        length(head) < 3 and nouns.kind_of(subject) == "pronoun"
    ):
        raise Decline("the noun says little without its clause")


def describes(site: Site, head: Node, description: Node) -> None:
    """The second noun phrase says what the first is: it is no list item, place, date or form of address."""
    head = nouns.without_asides(head)
    first, second = nouns.kind_of(head), nouns.kind_of(description)
    opening = first_word(description)
    if second == "name" or description.role in ("TMP", "VOC", "ADV", "LOC") or nouns.is_time(head):
        raise Decline("the second noun phrase may be a place, a date or a list item")
    if first in ("pronoun", "counted") or nouns.is_coordinated(head) or child(description, "CONJP"):
        raise Decline("it is unclear what the second noun phrase describes")
    is_role = (
        second == "bare"
        and first == "name"
        and nouns.is_person(description)
        and not nouns.is_plural(description)
    )
    is_one_of = lowered(description)[:2] in (["one", "of"], ["part", "of"])
    if not (is_role or is_one_of or second in ("indefinite", "definite")) or opening.lower in (
        "that",
        "this",
        "these",
    ):
        raise Decline("the second noun phrase may be a list item")
    if (
        first != "name"
        and second == "definite"
        and not any(each.label in ("JJS", "RBS") for each in words_of(description))
    ):
        if first != "bare" or opening.lower != "the":
            raise Decline("the second noun phrase may be a list item")
    if first != "name" and nouns.is_person(head) != nouns.is_person(description) and not is_one_of:
        raise Decline("a person and a thing cannot be the same")
    if first == "name" and nouns.is_person(head) and nouns.is_thing(description) and not is_one_of:
        raise Decline("a person and a thing cannot be the same")
    sorts = nouns.is_partitive(description) or nouns.is_listed(nouns.head_of(description), "group-nouns")
    both_roles = nouns.is_coordinated(description) and not nouns.head_of(description).label.endswith("S")
    if nouns.is_plural(head) != (nouns.is_plural(description) and not both_roles) and not sorts:
        raise Decline("the noun phrases differ in number")
    if (
        any(each.label in ("VP", "S", "ADJP") for each in description.children[1:2])
        and opening.label == "PRP$"
    ):
        raise Decline("the second noun phrase may have a predicate of its own")
    not_listed(site)


def not_listed(site: Site) -> None:
    """The matched noun phrase is not the start of a list."""
    parent, following = site.path[-2], site.words_after(site.path[-1])
    if parent.label == "NP" and (
        child(parent, "CC") or sum(each.label == "NP" for each in parent.children) > 1
    ):
        is_age = parent.children[-1].label == "NP" and first_word(parent.children[-1]).text.isdecimal()
        if not is_age and not any(each.text == ";" for each in parent.children):
            raise Decline("the noun phrases may be items of a list")
    if following and following[0].text not in SEPARATORS and site.trigger.text == ",":
        raise Decline("no comma closes the aside")
    if any(
        nouns.has_aside(node) and node.children[2].label == "NP" for node in right_edge(site.path[-1])[1:]
    ):
        if nouns.kind_of(site.path[-1].children[-1]) == "bare" and not nouns.is_person(
            site.path[-1].children[-1]
        ):
            raise Decline("the noun phrases may be items of a list")


def names(site: Site, description: Node, name: Node) -> None:
    """The second noun phrase is the name of the one person or thing that the first describes."""
    if nouns.kind_of(name) != "name" or nouns.is_coordinated(name) or nouns.is_time(name):
        raise Decline("the second noun phrase is not a name")
    is_person, kind = nouns.is_person(description), nouns.kind_of(description)
    owned = any(word.label in ("POS", "PRP$", "JJS") for word in words_of(nouns.base_of(description)))
    nameable = owned or nouns.is_listed(nouns.head_of(description), "thing-nouns")
    if kind not in ("definite", "indefinite") or not (is_person or (kind == "definite" and nameable)):
        raise Decline("the first noun phrase does not describe something with a name")
    if nouns.is_plural(description) or nouns.is_coordinated(description) or nouns.has_aside(description):
        raise Decline("the first noun phrase does not describe just one")
    if nouns.is_name(last_word(description)) and (length(name) < 2 or not is_person):
        raise Decline("the name may be that of a place")
    if first_word(description).lower in ("my", "your") and length(description) < 3 and site.quotations:
        raise Decline("the name may be that of the hearer")
    not_listed(site)


def is_age(site: Site, head: Node, number: Node) -> None:
    """A number after a person's name is an age."""
    text, core = first_word(number).text, nouns.without_asides(head)
    named = nouns.kind_of(core) == "name" and not nouns.is_time(core) and nouns.is_name(last_word(core))
    if not (text.isdecimal() and len(text) <= 3 and 0 < int(text) < 115) or nouns.is_plural(core):
        raise Decline("the number is no age")
    if not (nouns.is_person(core) or (named and (site.path[-1].role == "SBJ" or length(core) > 1))):
        raise Decline("the noun phrase may not be a person")


def is_place(site: Site, head: Node) -> None:
    """ "There" can stand for the noun phrase."""
    parent, kind = site.path[-2], nouns.kind_of(nouns.without_asides(head))
    if kind in ("quantified", "universal") or nouns.is_time(head) or nouns.is_coordinated(head):
        raise Decline("the noun phrase is not one place")
    if kind != "name" and not (kind in ("definite", "indefinite") and parent.label == "PP"):
        raise Decline("the noun phrase may not be a place")
    if kind != "name" and (
        first_word(parent).lower not in _PLACES or nouns.head_of(head).lower in _MANNER_NOUNS
    ):
        raise Decline("the noun phrase may not be a place")
    if kind == "indefinite" and (reason := scope.unreal_context(site.path)):
        raise Decline(f"under {reason} the noun phrase may stand for nothing in particular")
    if length(*site.words_after(site.path[-1])) > 6:
        raise Decline("'there' would stand too far from its place")


def is_time(site: Site, head: Node) -> None:
    if not nouns.is_time(head) or nouns.kind_of(head) not in ("name", "counted", "definite", "bare"):
        raise Decline("the noun phrase is not a date")


def is_origin(site: Site, head: Node, phrase: Node) -> None:
    """ "From" names where a person lives."""
    head, place = nouns.without_asides(head), phrase.children[-1]
    someone = nouns.is_person(head) or (nouns.kind_of(head) == "name" and site.path[-1].role == "SBJ")
    if not someone or nouns.kind_of(place) != "name" or nouns.is_time(place):
        raise Decline("the phrase does not say where a person is from")


def is_biography(site: Site, head: Node) -> None:
    """The sentence says who the named person was."""
    complement = child(clauses.lowest_verb_phrase(site.clause), "NP")
    said_who = (
        clauses.main_verb(site.clause) == "be" and complement and nouns.kind_of(complement) == "indefinite"
    )
    if nouns.kind_of(head) != "name" or not (said_who and complement and nouns.is_person(complement)):
        raise Decline("the dates may not be those of a person's life")


def classifies(site: Site, head: Node) -> None:
    """The noun phrase says what the subject is, as in "Emma is a short novel"."""
    if length(head) < 3 or nouns.head_of(head).lower in _EMPTY_NOUNS or not defined_subject(head, site):
        raise Decline("the phrase is needed to say which is meant")
    if scope.reported_depth(site.path) or any(node.label == "SBAR" for node in site.path):
        raise Decline("the noun phrase is not in the main clause")


def several(site: Site, head: Node) -> None:
    """It stands for several particular things, which "these" can then pick up."""
    if (
        not nouns.is_plural(head)
        or nouns.is_coordinated(head)
        or nouns.has_aside(head)
        or nouns.is_partitive(head)
    ):
        raise Decline("the noun phrase is not a plain plural")
    if nouns.kind_of(head) in ("quantified", "universal", "pronoun") or scope.unreal_context(site.path):
        raise Decline("the noun phrase may stand for nothing in particular")
    if scope.reported_depth(site.path) and not site.quotations:
        raise Decline("the phrase may be part of what is reported")


def modifies(site: Site, head: Node, phrase: Node) -> None:
    """A participle describes the noun phrase before it, and not the subject or the event."""
    core = nouns.without_asides(head)
    is_subject = site.path[-1].role == "SBJ"
    if (
        nouns.is_time(core)
        or nouns.is_coordinated(core)
        or (nouns.kind_of(core) == "pronoun" and not is_subject)
    ):
        raise Decline("it is unclear what the participle describes")
    if (
        verbs_of(phrase)[0].label == "VBG"
        and not is_subject
        and clauses.main_verb(phrase) not in word_list("state-verbs")
    ):
        raise Decline("the participle may go with the subject")
    _check_list(site)


TESTS = (
    is_biography,
    classifies,
    is_time,
    is_origin,
    several,
    modifies,
    antecedent,
    comments,
    final,
    particular,
    describes,
    not_listed,
    names,
    is_age,
    is_place,
)
