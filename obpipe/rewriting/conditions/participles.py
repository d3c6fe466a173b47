"""Whether a participial phrase states a fact, and of whom."""

from collections.abc import Callable

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.clauses import subject_of, tense_of, verbs_of
from obpipe.rewriting.conditions.adverbials import affirmed, closed, is_planned
from obpipe.rewriting.conditions.asides import may_end_early, unshared
from obpipe.rewriting.mentions import defined_subject
from obpipe.rewriting.site import Site
from obpipe.rewriting.timing import is_accomplished, is_dated
from obpipe.rewriting.words import (
    Decline,
    child,
    first_word,
    last_word,
    lowered,
    right_edge,
    word_set,
    words_of,
)
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma

_LASTING = word_set(
    "born built called covering extending founded known located lying situated spanning stretching"
)
_FORESEEN = word_set("due expected forecast likely planned predicted scheduled set unlikely")
_OF_THINGS = word_set("aimed built designed developed intended planned published released written")
_SIGNIFYING = word_set("exceed give indicate reflect represent suggest")
_CONDITIONAL = word_set(
    "add administer apply combine do give handle keep leave mix place see take treat use view"
)
_MEETING = word_set(
    "arrest catch chase detain discover find get hear notice pull receive rescue see spot stop watch"
)
"""Verbs whose object is likelier than their subject to do what a last participle tells."""
_SUBORDINATING = word_set("after although before though")
_STOPPING = word_set("arrest capture catch injure kill shoot stop wound")


def participle(site: Site, phrase: Node) -> None:
    """It starts with a true participle, which says something of a subject."""
    verbs, words = verbs_of(phrase), words_of(phrase)
    if not verbs or verbs[0].label not in ("VBG", "VBN") or not lemma(verbs[0].lower) or len(words) < 2:
        raise Decline("the phrase does not start with a participle")
    verb, before = verbs[0], words[: words.index(verbs[0])]
    is_plain = all(word.label[:2] == "RB" or word.lower == "best" for word in before)
    if not is_plain or clauses.is_negated(*before) or not _SUBORDINATING.isdisjoint(lowered(*before)):
        raise Decline("the phrase does not start with a participle")
    if verb.lower in word_list("prepositional-participles") and lowered(phrase)[:2] != ["based", "in"]:
        raise Decline(f"'{verb.text}' works as a preposition")
    after = words[words.index(verb) + 1 :]
    if (
        verb.label == "VBN"
        and lemma(verb.lower) in word_list("objectless-verbs")
        and lowered(*after[:1]) != ["by"]
    ):
        raise Decline("the participle is not passive")
    if verb.label == "VBG" and after and after[0].label == "NN" and after[0].lower in word_list("titles"):
        raise Decline(f"'{verb.text}' is part of a title")
    if lowered(phrase)[-3:-2] == ["as"] and lemma(words[-1].lower) == "be":
        raise Decline("the phrase makes a concession")
    if child(phrase, "CC") and any(
        own.label != verb.label for each in phrase.children for own in verbs_of(each)[:1]
    ):
        raise Decline("the participles differ in kind")


def factual(site: Site, phrase: Node, subject: Node) -> None:
    """The phrase states a fact, and not a condition as in "Taken daily, it helps"."""
    if nouns.is_person(subject) and not _OF_THINGS.isdisjoint(lowered(*verbs_of(phrase)[:1])):
        raise Decline("the phrase may not describe the subject")
    if site.path[-1].label == "S" and _may_dangle(phrase, subject):
        raise Decline("the phrase may not describe the subject")
    if (
        site.path[-1].label == "S"
        and lowered(phrase)[0] in ("judged", "seen", "viewed")
        and "as" not in lowered(phrase)[:3]
        and "by" not in lowered(phrase)[:3]
    ):
        raise Decline("the phrase may give a condition")
    if site.path[-1].label == "S":
        _check_finished(site, phrase)
    if "since" in lowered(phrase) and verbs_of(phrase)[0].lower != "having":
        raise Decline("'since' needs a tense that the participle does not show")
    named = nouns.kind_of(subject) == "name" or nouns.head_of(subject).lower in ("he", "she")
    dated = is_dated(phrase)
    lasting = any(verb.lower in _LASTING for verb in verbs_of(phrase))
    if (
        site.tense != "past"
        and site.path[-1].label == "S"
        and not lasting
        and verbs_of(phrase)[0].label == "VBG"
    ):
        raise Decline("the phrase may only be a comment")
    is_object = site.path[-1].label == "NP" and site.path[-1].role != "SBJ"
    if not is_object and site.tense != "past" and any(verb.label == "VBN" for verb in verbs_of(phrase)[:1]):
        is_manner = last_word(phrase).lower.endswith("ly") or clauses.main_verb(phrase) in _CONDITIONAL
        is_bare = all(word.label in ("VBN", "VBD", "CC") for word in words_of(phrase))
        if is_bare or (not is_accomplished(phrase) and (is_manner or not named)):
            raise Decline("the phrase may give a condition")
    plain = site.tense == "present" and (named or is_object or clauses.main_verb(site.clause) == "be")
    is_told = (
        site.tense == "present"
        and nouns.kind_of(subject) == "definite"
        and any(
            (is_accomplished(phrase) if verb.label == "VBN" else site.path[-1].label == "NP")
            and lemma(verb.lower) not in _CONDITIONAL
            for verb in verbs_of(phrase)[:1]
        )
    )
    if not (site.tense == "past" or dated or lasting or plain or is_told):
        raise Decline("the phrase may give a condition")


def _may_dangle(phrase: Node, subject: Node) -> bool:
    """As in "Walking up the lane, the church came into view"."""
    verb = verbs_of(phrase)[0]
    is_action = (
        verb.label == "VBG"
        and verb.lower not in _LASTING
        and not clauses.is_stative(clauses.main_verb(phrase))
    )
    head = nouns.head_of(subject)
    is_body = nouns.is_listed(head, "group-nouns") and not nouns.is_listed(head, "place-nouns")
    return is_action and nouns.is_thing(subject) and not (is_body or nouns.is_name(head))


def _check_finished(site: Site, phrase: Node) -> None:
    """Someone who drowned "swimming to the shore" never swam to it."""
    is_action = any(verb.label == "VBG" and verb.lower != "having" for verb in verbs_of(phrase)[:1])
    is_lasting = clauses.is_stative(clauses.main_verb(phrase))
    verb = clauses.main_verb(site.clause)
    is_stopped = verb in ("die", "drown") or (verb in _STOPPING and clauses.is_passive(site.clause))
    if is_action and is_stopped and not is_lasting:
        raise Decline("what the participle tells may have been cut short")


def modifies(site: Site, head: Node, phrase: Node) -> None:
    """A participle describes the noun phrase before it, and not the subject or the event."""
    core, is_subject = nouns.without_asides(head), site.path[-1].role == "SBJ"
    joined = nouns.is_coordinated(core) and nouns.is_plural(core)
    if joined or nouns.is_time(core) or (nouns.kind_of(core) == "pronoun" and not is_subject):
        raise Decline("it is unclear what the participle describes")
    is_action = verbs_of(phrase)[0].label == "VBG" and clauses.main_verb(phrase) not in word_list(
        "state-verbs"
    )
    is_manner = site.path[-2].label == "PP" and first_word(site.path[-2]).lower in ("as", "like", "with")
    if (is_action or is_manner) and not (is_subject or defined_subject(core, site)):
        raise Decline("the participle may go with the subject")
    unshared(site)


def precedes(site: Site, phrase: Node, subject: Node) -> None:
    """Someone did one thing, and then what the main verb tells."""
    verb = verbs_of(phrase)[0]
    is_someone = nouns.is_person(subject) or nouns.kind_of(subject) == "name"
    if site.tense != "past" or verb.label != "VBG" or verb.lower == "being" or not is_someone:
        raise Decline("the participle tells no earlier event")
    is_speech = clauses.main_verb(site.clause) in word_list("speech-verbs")
    if is_speech or lemma(verb.lower) in word_list("lasting-actions"):
        raise Decline("the participle tells what went on at the same time")
    if clauses.is_habitual(site.clause):
        raise Decline("the hedge may cover the participle")


def topic(site: Site, subject: Node) -> None:
    """The subject is someone or something of which a phrase before it can be said."""
    word = nouns.head_of(subject)
    owned = any(each.label in ("POS", "PRP$") for each in words_of(nouns.base_of(subject)))
    empty = word.label == "EX" or (
        word.lower == "it" and child(clauses.lowest_verb_phrase(site.path[-1]), "SBAR")
    )
    # In "Born deaf, doctors gave her a year", it is she who was born.
    is_body = nouns.is_plural(subject) or nouns.is_listed(word, "group-nouns")
    is_other = is_body and word.label != "PRP" and not {"him", "her"}.isdisjoint(lowered(site.path[-1]))
    if owned or empty or is_other or nouns.kind_of(subject) not in ("name", "definite", "pronoun", "bare"):
        raise Decline("the phrase may not describe the subject")


def agent(site: Site, phrase: Node, subject: Node) -> None:
    """The subject, and not the event, is what does the participle's action."""
    verb, head = lemma(verbs_of(phrase)[0].lower), nouns.head_of(subject)
    someone = nouns.is_person(subject) or head.lower in ("they", "we")
    if verb == "have" and len(verbs_of(phrase)) > 1 and head.label != "EX" and not _has_object_clause(site):
        return
    if _makes_so(phrase):
        raise Decline("the participle may tell the result of the event")
    main = Node("S", site.path[-1].children[:-2])
    _check_doer(site, phrase, subject, main)
    if verb in word_list("result-verbs") or (verb in word_list("agent-or-result-verbs") and not someone):
        raise Decline("the participle may tell the result of the event")
    is_state = verb in word_list("state-verbs") or nouns.kind_of(subject) == "name"
    speaks = verbs_of(phrase)[0].lower in word_list("speaking-participles") and (
        nouns.is_listed(head, "group-nouns") or head.lower == "it"
    )
    if (
        verb in _SIGNIFYING
        or head.label == "EX"
        or (site.tense != "past" and not (someone or is_state or speaks))
    ):
        raise Decline("the participle may tell the result of the event")
    if verb in word_list("speech-verbs") and scope.reported_depth(site.path):
        raise Decline("the participle may go with the speaker")
    if not clauses.is_saying(verb):
        closed(site, main)
    has_agent = clauses.is_passive(main) and (
        any(first_word(each).lower == "by" for each in right_edge(main))
        or bool(child(clauses.lowest_verb_phrase(main), "NP"))
    )
    if child(clauses.lowest_verb_phrase(main), "NP"):
        keeps = clauses.main_verb(main) in ("keep", "leave", "show") and verb in word_list("active-verbs")
        has_agent = has_agent or keeps or clauses.main_verb(main) in _MEETING
    last = [each for each in right_edge(main.children[-1]) if each.label == "NP"][:1]
    has_rival = any(
        verb in ("stand", "sit", "lie", "hang")
        or (not someone and nouns.is_person(each))
        or (nouns.is_listed(nouns.head_of(each), "group-nouns") and not someone)
        for each in last
    )
    if has_rival or nouns.is_time(subject) or head.quotations != verbs_of(phrase)[0].quotations:
        raise Decline("the participle may go with another noun")
    is_acted_on = clauses.is_passive(main) and not someone and nouns.kind_of(subject) != "name"
    if (
        has_agent
        or is_acted_on
        or clauses.main_verb(main) == "spend"
        or (verb in ("use", "start", "total") and not someone)
        or verb in ("range", "vary")
    ):
        raise Decline("the participle may go with another noun")


def _check_doer(site: Site, phrase: Node, subject: Node, main: Node) -> None:
    head, words = nouns.head_of(subject), lowered(phrase)
    if words[0] == "being":
        raise Decline("the participle gives a reason")
    _check_finished(site, phrase)
    if head.lower in ("i", "we") and not {"his", "her"}.isdisjoint(words[:3]):
        raise Decline("the participle may go with another noun")
    if (head.lower, *words[1:2]) in (("i", "me"), ("we", "us")):
        raise Decline("the participle may go with another noun")
    can_speak = (
        nouns.is_person(subject)
        or nouns.kind_of(subject) in ("name", "pronoun")
        or any(nouns.is_listed(head, each) for each in ("group-nouns", "speech-occasions"))
    )
    if words[0] in word_list("speaking-participles") and not can_speak:
        raise Decline("the participle may go with another noun")
    if (
        is_planned(main)
        and not clauses.is_saying(lemma(words[0]))
        and words[0] not in word_list("speaking-participles")
    ):
        raise Decline("what the participle tells may be only planned")
    is_news = site.tense == "present" and clauses.is_perfect(verbs_of(main))
    if is_news and words[0] not in word_list("speaking-participles"):
        raise Decline("the tense of the participle is unclear")
    if clauses.is_habitual(main):
        raise Decline("the hedge may cover the participle")


def _has_object_clause(site: Site) -> bool:
    return any(each.label in ("S", "SBAR") for each in right_edge(site.path[-1].children[-3]))


def _makes_so(phrase: Node) -> bool:
    """As in "making him the youngest winner"."""
    return clauses.own_verb(phrase) == "make" and bool(child(phrase, "S"))


def result(site: Site, phrase: Node, clause: Node) -> None:
    """The participle tells an effect of the event."""
    verb, subject = verbs_of(phrase)[0], subject_of(clause)
    impersonal = (
        subject is not None
        and nouns.is_thing(subject)
        and "their" not in lowered(phrase)[:2]
        and lemma(verb.lower) in word_list("agent-or-result-verbs")
    )
    signifies = lemma(verb.lower) in ("indicate", "suggest") and bool(child(phrase, "SBAR"))
    signifies = signifies and not (
        (subject and nouns.kind_of(subject) in ("name", "pronoun"))
        or clauses.is_saying(clauses.main_verb(clause))
    )
    is_effect = signifies or lemma(verb.lower) in word_list("result-verbs") or impersonal or _makes_so(phrase)
    is_foreseen = not _FORESEEN.isdisjoint(lowered(*clauses.own_words(clause)))
    if (site.tense == "past" or clauses.is_perfect(verbs_of(clause))) and (is_foreseen or is_planned(clause)):
        raise Decline("the effect may be only foreseen")
    if may_end_early(phrase) and "or" in lowered(phrase):
        raise Decline("the phrase may end at a comma inside it")
    is_extent = (
        lemma(verb.lower) == "affect"
        and clauses.main_verb(clause) == "be"
        and bool(subject and nouns.is_plural(subject))
    )
    if is_extent or lowered(phrase)[1:2] == ["its"] or clauses.is_attribution(clause):
        raise Decline("the participle may go with the subject")
    if verb.label != "VBG" or not is_effect or scope.is_framed(clause):
        raise Decline("the participle tells no effect")


def is_described(site: Site, clause: Node) -> None:
    """It says what its subject is, or what was done to it, so a last participle goes on about the subject."""
    affirmed(site, clause)
    closed(site, clause)
    is_copular = clauses.main_verb(clause) == "be" and child(clauses.lowest_verb_phrase(clause), "NP")
    if not (is_copular or clauses.is_passive(clause)) or tense_of(clause) == "modal":
        raise Decline("the participle may describe another noun")


TESTS: tuple[Callable[..., None], ...] = (
    participle,
    factual,
    modifies,
    topic,
    agent,
    result,
    is_described,
    precedes,
)
