"""How to mention something a second time: by its name or a short noun phrase."""

from collections.abc import Sequence
from itertools import pairwise

from obpipe.rewriting import clauses, nouns, scope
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
_PERSONAL = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}


class Mention(Node):
    """A noun phrase that repeats an earlier one, and that a pronoun may yet replace."""

    __slots__ = ("antecedent", "is_thing")

    def __init__(
        self, children: Sequence[Node], antecedent: Node, role: str = "", is_thing: bool = False
    ) -> None:
        super().__init__("NP", children, role)
        self.antecedent: Node = antecedent.antecedent if isinstance(antecedent, Mention) else antecedent
        self.is_thing = is_thing or nouns.is_thing(antecedent)

    def in_role(self, role: str) -> "Mention":
        return Mention(self.children, self.antecedent, role, self.is_thing)


def repeated_subject(subject: Node, site: Site, clause: Node) -> Node:
    """The subject of a clause, for a second sentence that goes on about it."""
    if isinstance(subject, Mention):
        return subject
    if subject.label != "NP":
        return Node(subject.label, _whole(subject), "SBJ")
    if nouns.head_of(subject).label == "EX":
        raise Decline("'there' cannot be said again")
    if spelling(last_word(subject)) == "this" and last_word(subject).token < 0:
        raise Decline("a second 'this' would point to the sentence before it")
    if nouns.has_aside(subject) and nouns.is_plural(subject) and nouns.is_coordinated(subject.children[2]):
        raise Decline("the subject may be a list")
    is_stressed = last_word(subject).lower.endswith(("self", "selves"))
    if is_stressed or " as well as " in " ".join(lowered(subject)):
        raise Decline("the subject has no short form")
    general = clauses.tense_of(clause) != "past"
    phrase = nouns.without_asides(subject)
    if length(phrase) == 1 and (last_word(phrase).label == "CD" or lowered(phrase) == ["one"]):
        raise Decline(f"a second '{last_word(phrase).text}' would stand for others")
    if nouns.kind_of(phrase) == "bare" and phrase is nouns.base_of(phrase) and length(phrase) <= SHORT:
        return Mention(phrase.children, subject, "SBJ")
    parts = _shortened(phrase, site, general=general)
    shown = [clauses.takes_plural(verb) for verb in clauses.verbs_of(clause)[:1]]
    if nouns.is_plural(Node("NP", parts)) != nouns.is_plural(phrase) or (
        shown == [True] and parts[0].text == "this"
    ):
        raise Decline("the subject has no short form that agrees with the verb")
    return Mention(parts, subject, "SBJ")


def mention(head: Node, site: Site, *, general: bool, defining: bool) -> Mention:
    """The noun phrase that an aside is about.

    ``general`` says that the aside is in the present tense, and ``defining`` that it says what a thing is.
    """
    is_named = nouns.has_aside(head) and nouns.is_person(head) and nouns.kind_of(head) != "name"
    is_named = is_named and head.children[2].label == "NP" and nouns.kind_of(head.children[2]) == "name"
    phrase = nouns.without_asides(head.children[2] if is_named else head)
    kind, is_thing = nouns.kind_of(phrase), site.trigger.lower == "which"
    _check_uninterrupted(phrase, site)
    if last_word(phrase).label == "POS" or (
        kind == "definite" and nouns.head_of(phrase).lower in ("same", "that", "those")
    ):
        raise Decline("the noun phrase has no noun of its own")
    if kind in ("quantified", "universal"):
        raise Decline(f"the noun phrase is quantified by '{first_word(phrase).text}'")
    if kind == "pronoun":
        return Mention([_as_subject(word) for word in words_of(phrase)], head)
    if kind in ("indefinite", "counted", "bare"):
        simple = length(phrase) <= SHORT and len(words_of(nouns.base_of(phrase))) == len(words_of(phrase))
        is_topic = site.path[-1].role == "SBJ" and site.tense != "past" and len(site.path) < 4
        if (
            general
            and simple
            and (defining or is_topic)
            and (kind == "bare" or (is_topic and defining and first_word(phrase).lower in ("a", "an")))
        ):
            return Mention(phrase.children, head, is_thing=is_thing)
        if simple and kind == "bare" and site.path[-1].role == "SBJ" and site.trigger.lower == "which":
            # Bare, it is true whether it stands for a kind or for some of that kind.
            return Mention(phrase.children, head, is_thing=is_thing)
        scope.check_real(site.path, general=general, told=not general)
    return Mention(_shortened(phrase, site, general=general), head, is_thing=is_thing)


def _check_uninterrupted(phrase: Node, site: Site) -> None:
    """A sentence about someone else must not come between a person and a later "he" or "she"."""
    last = max(word.token for word in site.words)
    following = [word.lower for word in site.source.words if word.token > last][:4]
    is_someone = nouns.is_person(phrase) or (
        nouns.kind_of(phrase) == "name" and site.trigger.lower != "which"
    )
    if is_someone and site.path[-1].role != "SBJ" and not {"he", "she", "his", "her"}.isdisjoint(following):
        raise Decline("a later pronoun would be taken for this person")
    if site.path[-1].role != "SBJ" and _goes_on_about_it(following):
        raise Decline("a later pronoun would be taken for this thing")


def _goes_on_about_it(following: Sequence[str]) -> bool:
    rest = [word for word in following if word not in (",", ";", "and", "but")]
    return rest[:1] == ["it"] and following[0] != "it"


def defined_subject(head: Node, site: Site) -> Node | None:
    """After "Asthma is a disease", what is said of the disease is best said of asthma."""
    clause = site.clause
    subject, parent = clauses.subject_of(clause), site.path[-2] if len(site.path) > 1 else clause
    if subject is None or parent not in clause.children or clauses.own_verb(parent) != "be":
        return None
    kinds = ("bare", "counted") if nouns.is_plural(subject) else ("indefinite",)
    if nouns.kind_of(head) not in kinds or nouns.is_plural(subject) != nouns.is_plural(head):
        return None
    if (
        nouns.is_plural(subject)
        and nouns.kind_of(subject) == "bare"
        and nouns.base_of(subject) is not subject
    ):
        return None
    if clauses.is_negated(*clauses.own_words(clause)) or (
        nouns.is_partitive(head) and site.trigger.lower != "that"
    ):
        return None
    kind, term = nouns.kind_of(subject), nouns.without_asides(subject)
    if (
        kind == "indefinite"
        and site.tense == "present"
        and length(term) <= SHORT
        and not nouns.is_person(head)
    ):
        return Mention(term.children, subject, "SBJ")
    is_named = kind in ("name", "bare") or nouns.head_of(subject).lower in ("he", "she", "it", "they")
    return repeated_subject(subject, site, clause) if is_named else None


def demonstrative(head: Node, site: Site) -> Mention:
    """ "That flat", for a noun phrase that only the relative clause picked out."""
    phrase = nouns.without_asides(head)
    word = "those" if nouns.is_plural(phrase) else "that"
    if site.tense != "past":
        word = "these" if nouns.is_plural(phrase) else "this"
    elif word == "that" and scope.is_reported(site):
        # After "said", it would be read as a conjunction.
        word = "the"
    return Mention([first_word(phrase).beside(word, "DT"), *_core(phrase, site)], head)


def _as_subject(word: Word) -> Word:
    return word.inflect(_PERSONAL[word.lower], "PRP") if word.lower in _PERSONAL else word


def _shortened(phrase: Node, site: Site, *, general: bool) -> Sequence[Node]:
    kind, head, words = nouns.kind_of(phrase), nouns.head_of(phrase), words_of(phrase)
    if kind in ("pronoun", "universal") or len({word.quotations for word in words}) > 1:
        if kind not in ("pronoun", "universal", "name", "definite"):
            raise Decline("the noun phrase is partly quoted")
        return _whole(phrase)
    if len(words) == 1 and head.lower in nouns.DETERMINERS:
        raise Decline(f"a second '{head.text}' would stand for others")
    if nouns.is_coordinated(phrase) or (kind == "bare" and "and" in lowered(nouns.base_of(phrase))):
        if kind not in ("name", "definite", "bare") or not {"a", "an", "or"}.isdisjoint(lowered(phrase)):
            raise Decline("the joined noun phrases have no short form")
        return _whole(phrase)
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
            return _whole(phrase)
        if first_word(base).label != "DT" or base.children[0].children:
            return _whole(base if length(phrase) > LONGEST else phrase)
        if not head.label.startswith("NN"):
            return _whole(phrase)
        # Without what picked it out, "the patients" could be taken for all of them.
        widened = general and (plural or nouns.is_person(phrase)) and length(base) < length(phrase)
        return [near if widened else first_word(base), *_core(phrase, site)]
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
        return _whole(with_children(phrase, [Node("NP", [near, head]), *phrase.children[1:2]]))
    is_subject = site.path[-1].role == "SBJ" or site.path[-1].label != "NP"
    pointed = (kind != "indefinite" and (general or kind == "counted")) or (general and not is_subject)
    return [near if pointed else words[0].beside("the", "DT"), *_core(phrase, site)]


def _whole(phrase: Node) -> Sequence[Node]:
    if length(phrase) > LONGEST or "SBAR" in (each.label for each in phrase.children):
        raise Decline("the noun phrase is too long to repeat and has no short form")
    return phrase.children


def _name(phrase: Node) -> Sequence[Node]:
    """A name without the description before it: "Ann Lee" for "the team's new coach Ann Lee"."""
    if not {",", "and"}.isdisjoint(lowered(phrase)):
        return _whole(phrase)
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
        return parts[titles[-1] + 1 :] if len(parts) - titles[-1] == 3 else _whole(phrase)
    if before and start < len(parts) and before[-1].text.islower() and _is_title(before[-1]):
        return parts[start:]
    described = base is not phrase.children[0] and base is not phrase
    return (
        base.children
        if described and len(phrase.children) == 2 and phrase.children[1] is base
        else _whole(phrase)
    )


def _is_title(word: Word) -> bool:
    return nouns.is_listed(word, "person-nouns") and word.lower not in word_list("given-names")


def _core(phrase: Node, site: Site) -> list[Word]:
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
    if start and words[start - 1].label == "JJ" and (stop - start > 1 or "/" in words[start].text):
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
