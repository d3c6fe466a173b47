"""How to mention something a second time: by its name or a short noun phrase."""

from collections.abc import Sequence

from obpipe.rewriting import clauses, nouns, reality, scope
from obpipe.rewriting.short_forms import SHORT, core, shortened, whole
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, Word, first_word, last_word, length, lowered, spelling, words_of
from obpipe.tree import Node

_PERSONAL = {"me": "I", "him": "he", "her": "she", "us": "we", "them": "they"}
_ADDING = (" as well as ", " along with ", " together with ")
_SCARCE = [
    [degree, amount] for degree in ("so", "too", "very") for amount in ("few", "little", "many", "much")
]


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
        return Node(subject.label, whole(subject), "SBJ")
    if nouns.head_of(subject).label == "EX":
        raise Decline("'there' cannot be said again")
    is_bare_this = (
        lowered(subject) == ["this"] and clauses.main_verb(clause) != "be" and not clauses.is_passive(clause)
    )
    if is_bare_this or (spelling(last_word(subject)) == "this" and last_word(subject).token < 0):
        raise Decline("a second 'this' would point to the sentence before it")
    if nouns.has_aside(subject) and nouns.is_plural(subject) and nouns.is_coordinated(subject.children[2]):
        raise Decline("the subject may be a list")
    is_stressed = last_word(subject).lower.endswith(("self", "selves"))
    if is_stressed or any(link in " ".join(lowered(subject)) for link in _ADDING):
        raise Decline("the subject has no short form")
    general = clauses.tense_of(clause) != "past"
    phrase = _without_description(subject)
    if nouns.kind_of(phrase) == "indefinite" and "would" in lowered(*clauses.verbs_of(clause)[:1]):
        raise Decline("the subject may stand for no one in particular")
    if length(phrase) == 1 and (last_word(phrase).label == "CD" or lowered(phrase) == ["one"]):
        raise Decline(f"a second '{last_word(phrase).text}' would stand for others")
    if nouns.kind_of(phrase) == "bare" and phrase is nouns.base_of(phrase) and length(phrase) <= SHORT:
        return Mention(phrase.children, subject, "SBJ")
    parts = shortened(phrase, site, general=general)
    shown = [clauses.takes_plural(verb) for verb in clauses.verbs_of(clause)[:1]]
    is_plural = nouns.is_plural(Node("NP", parts))
    is_cut = "and" in lowered(phrase) and "and" not in lowered(*parts) and not is_plural
    if is_plural != nouns.is_plural(phrase) or (shown == [True] and (is_cut or parts[0].text == "this")):
        raise Decline("the subject has no short form that agrees with the verb")
    return Mention(parts, subject, "SBJ")


def mention(head: Node, site: Site, *, general: bool, defining: bool) -> Mention:
    """The noun phrase that an aside is about.

    ``general`` says that the aside is in the present tense, and ``defining`` that it says what a thing is.
    """
    worded = _worded(head, site, general=general, defining=defining)
    if (first_word(worded).lower, first_word(worded).label) == ("even", "RB"):
        raise Decline("'even' belongs to the main clause alone")
    return worded


def _worded(head: Node, site: Site, *, general: bool, defining: bool) -> Mention:
    phrase = _without_description(head)
    kind, is_thing = nouns.kind_of(phrase), site.trigger.lower == "which"
    _check_uninterrupted(phrase, site)
    if last_word(phrase).label == "POS" or (
        kind == "definite" and nouns.head_of(phrase).lower in ("same", "that", "those")
    ):
        raise Decline("the noun phrase has no noun of its own")
    if kind in ("quantified", "universal") or lowered(phrase)[:2] in _SCARCE:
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
        is_term = (
            nouns.is_name(first_word(phrase)) or (length(phrase) == 1 and not general)
        ) and not nouns.is_plural(phrase)
        if (
            simple
            and kind == "bare"
            and (is_term or (site.path[-1].role == "SBJ" and site.trigger.lower == "which"))
        ):
            # Bare, it is true whether it stands for a kind or for some of that kind.
            return Mention(phrase.children, head, is_thing=is_thing)
        reality.check_real(site.path, general=general, told=not general)
    return Mention(shortened(phrase, site, general=general), head, is_thing=is_thing)


def _without_description(phrase: Node) -> Node:
    """Of "a baker, Ann Lee", the name is what to say again."""
    is_named = nouns.has_aside(phrase) and nouns.is_person(phrase) and nouns.kind_of(phrase) != "name"
    is_named = is_named and phrase.children[2].label == "NP" and nouns.kind_of(phrase.children[2]) == "name"
    return nouns.without_asides(phrase.children[2] if is_named else phrase)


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
    if lowered(subject) == ["here"]:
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
    return Mention([first_word(phrase).beside(word, "DT"), *core(phrase, site)], head)


def _as_subject(word: Word) -> Word:
    return word.inflect(_PERSONAL[word.lower], "PRP") if word.lower in _PERSONAL else word
