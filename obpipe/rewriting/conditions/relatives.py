"""Whether a relative clause that is set off may leave its noun phrase."""

from collections.abc import Callable
from itertools import pairwise

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.clauses import subject_of, tense_of, verbs_of
from obpipe.rewriting.conditions.adverbials import closed
from obpipe.rewriting.conditions.asides import RELATIVE_PRONOUNS, may_end_early, unshared
from obpipe.rewriting.site import Site
from obpipe.rewriting.speakers import comma_before_attribution
from obpipe.rewriting.words import (
    MARKS,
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

_INFERRING = word_set("explain imply indicate lead make mean result suggest")
_COMMENTING = _INFERRING | word_list("reaction-verbs") | word_set("allow cause enable force prompt")
_EFFECTS = word_set(
    "affect bring create damage decrease give happen harm help increase keep leave lower prevent put raise",
    "reduce",
)
"""What a noun or a whole event may equally well do."""
_NAMING = word_set("call know refer term")
_CHANGES = word_set("decrease disrupt impair increase lower raise reduce")
"""After these, "which" may stand for the change and not for what is changed."""


def antecedent(site: Site, head: Node, clause: Node) -> None:
    """The relative pronoun and the verb fit this noun phrase, and the clause is whole."""
    if tense_of(clause) in ("none", "base"):
        raise Decline("the relative clause has no finite verb")
    pronoun, core = site.trigger.lower, nouns.without_asides(head)
    word, plural_verb = nouns.head_of(core), clauses.takes_plural(verbs_of(clause)[0])
    is_group = nouns.is_listed(word, "group-nouns") and not (child(core, "PP") or word.label == "NNS")
    collective = pronoun in ("who", "whom") and is_group
    collective = collective or (pronoun == "who" and word.lower in ("crew", "personnel", "staff"))
    is_subject = not subject_of(clause) and pronoun in ("who", "which", "that")
    if is_subject and not collective and clauses.has_other_number(clause, plural=nouns.is_plural(core)):
        raise Decline("the verb of the relative clause does not agree with the noun phrase")
    if _may_be_cleft(site, head):
        raise Decline("the clause is the point of the sentence")
    personal = word.label == "PRP" or (nouns.is_name(word) and nouns.is_person(core))
    if (pronoun == "which" and personal) or (
        pronoun in ("who", "whom")
        and nouns.is_thing(core)
        and not (collective or nouns.is_listed(word, "group-nouns"))
        and not word.lower.removesuffix("s").endswith(("er", "hero", "ian"))
    ):
        raise Decline(f"'{pronoun}' does not fit '{word.text}'")
    if pronoun in RELATIVE_PRONOUNS and nouns.is_time(core) and nouns.kind_of(core) != "indefinite":
        raise Decline("a date is seldom what a relative clause describes")
    generic = pronoun == "who" and nouns.kind_of(core) == "bare" and site.tense != "past"
    if generic and site.is_set_off and site.path[-1].role != "SBJ":
        site.doubt("the clause may pick out some of them")
    elif generic or (word.label == "PRP" and (nouns.is_plural(core) or word.lower.endswith("self"))):
        raise Decline("the clause may pick out some of them")
    if nouns.is_coordinated(core) and nouns.is_plural(core) and not plural_verb:
        raise Decline("the clause may describe one of the joined noun phrases or all")
    if pronoun == "which" and is_subject and _may_be_of_event(site, core, clause):
        raise Decline("the clause may be about the event and not the noun phrase")
    _check_single(clause)
    _check_unconditional(site, clause)
    _check_own_predicates(site, clause)
    unshared(site)


def _may_be_cleft(site: Site, head: Node) -> bool:
    subject = subject_of(site.clause)
    if not subject or lowered(subject) not in (["it"], ["that"]) or clauses.main_verb(site.clause) != "be":
        return False
    if "not" in lowered(head) or site.word_before(head).lower == "not":
        return True
    is_picked = nouns.kind_of(head) in ("name", "definite", "pronoun") and site.path[-2].label == "VP"
    return is_picked and (
        site.trigger.lower != "which" or not nouns.has_aside(site.path[-1]) or child(head, ",") is not None
    )


def _may_be_of_event(site: Site, head: Node, clause: Node) -> bool:
    verb, following = clauses.main_verb(clause), site.words_after(site.path[-1])
    is_last = not following or following[0] is comma_before_attribution(site.words)
    if (
        _means_that(clause)
        or (is_last and _judges(clause))
        or (is_last and verb == "be" and verbs_of(clause)[0].lower == "would")
    ):
        return True
    is_single = nouns.kind_of(head) != "name" and not clauses.takes_plural(verbs_of(clause)[0])
    if is_last and is_single and clauses.is_negated(*clauses.own_words(site.clause)):
        return True
    is_changed = not _CHANGES.isdisjoint([clauses.main_verb(site.clause), lemma(first_word(head).lower)])
    if is_last and is_single and is_changed and not clauses.is_passive(clause) and verb != "be":
        return True
    is_reason = (
        site.word_before(head).lower == "for" and site.path[-3].label == "VP" and child(site.path[-3], "NP")
    )
    if is_last and is_single and (_tells_deed(site, head, clause) or (is_reason and verb != "be")):
        return True
    is_content = clauses.main_verb(site.clause) in ("be", "contain") and site.path[-1].role != "PRD"
    if is_content and nouns.kind_of(head) == "bare" and verb not in _INFERRING:
        return False
    effects = (_COMMENTING, _EFFECTS, word_list("result-verbs"))
    has_effect = verb in _NAMING if clauses.is_passive(clause) else any(verb in each for each in effects)
    return is_last and has_effect and is_single


def _tells_deed(site: Site, head: Node, clause: Node) -> bool:
    """In "knocked over the vase, which woke him", a lifeless thing would be the one that acts."""
    verbs = verbs_of(clause)
    is_deed = len(verbs) == 1 and verbs[0].label == "VBD" and not clauses.is_stative(lemma(verbs[0].lower))
    is_lifeless = nouns.is_thing(head) and not nouns.is_listed(nouns.head_of(head), "group-nouns")
    has_object = bool(clauses.direct_objects(clauses.lowest_verb_phrase(clause)))
    return is_deed and has_object and is_lifeless and not clauses.is_stative(clauses.main_verb(site.clause))


def _means_that(clause: Node) -> bool:
    return clauses.main_verb(clause) == "mean" and bool(child(clauses.lowest_verb_phrase(clause), "SBAR"))


def _check_pointer(site: Site, clause: Node) -> None:
    """After "prevents mumps" or "holds no mercury", "this causes deafness" would blame the wrong thing."""
    phrases = [each for each in site.path if each.label == "VP"] + [clauses.lowest_verb_phrase(site.clause)]
    has_harm = any(map(_remedies, phrases))
    has_harm = (has_harm and not clauses.is_passive(site.clause)) or "otherwise" in lowered(clause)[:3]
    is_denied = clauses.is_negated(*clauses.own_words(site.clause)) and site.path[-1].label == "NP"
    is_earlier = lowered(*verbs_of(clause)[:1]) == ["had"] and len(verbs_of(clause)) > 1
    is_general = is_denied and tense_of(clause) != "past" and lowered(clause)[1:2] != ["why"]
    is_general = is_general and clauses.main_verb(clause) not in ("explain", "make")
    if (has_harm or is_general or is_earlier) and not _means_that(clause):
        raise Decline("'this' would be taken for something else")
    if not clauses.GUESSES.isdisjoint(lowered(*site.words[: site.words.index(site.trigger)])):
        raise Decline("the hedge may cover the effect")
    _check_unconditional(site, clause)


def _remedies(phrase: Node) -> bool:
    has_target = (
        child(phrase, "NP") or child(phrase, "S") or not {"against", "from"}.isdisjoint(lowered(phrase))
    )
    return clauses.own_verb(phrase) in word_list("remedy-verbs") and bool(has_target)


def _check_unconditional(site: Site, clause: Node) -> None:
    """In "you may get a clot, which will need care", the need is as uncertain as the clot."""
    modals = lowered(*verbs_of(site.clause)[:1], *verbs_of(clause)[:1])
    if (
        site.path[-1].role != "SBJ"
        and modals[-1] in ("must", "will")
        and modals[0] in ("could", "may", "might")
    ):
        raise Decline("it may hold only under the condition")


def _check_own_predicates(site: Site, clause: Node) -> None:
    """In "found a pipe that was leaking and turned off the gas", the last verb is the main subject's."""
    parts = (child(clause, "VP") or clause).children
    if site.path[-1].role == "SBJ" or subject_of(clause) or not parts[0].label == parts[-1].label == "VP":
        return
    first, second, main = (verbs_of(each) for each in (parts[0], parts[-1], site.clause))
    is_state = bool(first) and lemma(first[0].lower) in ("be", "have")
    is_deed = (
        bool(second)
        and not clauses.is_passive(parts[-1])
        and not clauses.is_stative(clauses.main_verb(parts[-1]))
    )
    is_parallel = len(second) == 1 and len(main) == 1 and second[0].label == main[0].label == "VBD"
    is_told = clauses.main_verb(site.clause) != "be" and (is_parallel or parts[1].text == ",")
    if is_state and is_deed and is_told:
        raise Decline("the last verb may be that of the main clause")


def _judges(clause: Node) -> bool:
    """As "which was kind of them" and "which is a pity" do."""
    predicate = lowered(*clauses.lowest_verb_phrase(clause).children[1:])[:3]
    is_single = clauses.takes_plural(verbs_of(clause)[0]) is not True
    is_copular = clauses.main_verb(clause) in ("be", "seem")
    is_sort = predicate[:3] == ["a", "kind", "of"]
    return (
        is_single and is_copular and not is_sort and not word_list("verdicts-on-events").isdisjoint(predicate)
    )


def comments(site: Site, head: Node, clause: Node) -> None:
    """The relative clause ends the main clause, and is about the event and not the noun phrase."""
    final(site, clause)
    _check_pointer(site, clause)
    verb, verbs, predicate = clauses.main_verb(clause), verbs_of(clause), clauses.lowest_verb_phrase(clause)
    if nouns.kind_of(head) == "name":
        about_event = verb in ("result", "lead") or _means_that(clause)
    elif verb in ("be", "seem"):
        about_event = bool(child(predicate, "SBAR")) or _judges(clause)
    elif verb == "make" and not clauses.is_passive(clause):
        about_event = bool(child(predicate, "S") or child(predicate, "ADJP"))
    elif clauses.is_passive(clause):
        about_event = verb in _NAMING
    else:
        about_event = verb in _COMMENTING and not (
            verb == "cause" and verbs[0].label == "MD" and not nouns.is_plural(head)
        )
    if not about_event or clauses.takes_plural(verbs[0]):
        raise Decline("the clause is about the noun phrase")
    if clauses.main_verb(site.clause) in ("believe", "think"):
        raise Decline("the hedge may cover the effect")
    if any(node.label == "SBAR" for node in site.path):
        raise Decline("the event is not that of the main clause")


def detached(site: Site, main: Node, clause: Node) -> None:
    """The last clause is the writer's own, and holds whatever becomes of what the main clause ends in."""
    is_factual = tense_of(clause) != "modal" or verbs_of(clause)[0].lower == "can"
    inner = [each for each in right_edge(main)[1:] if each.label == "SBAR"]
    if not is_factual or scope.is_reported(site) or any(each.role != "TMP" for each in inner):
        closed(site, main)


def pointed(site: Site, before: Node, clause: Node) -> None:
    """ "This" or "these" can stand for "which", and leaves it just as open what is meant."""
    final(site, clause)
    _check_pointer(site, clause)
    verbs = verbs_of(clause)
    if tense_of(clause) in ("none", "base"):
        raise Decline("the relative clause has no finite verb")
    last = [each for each in right_edge(before) if each.label == "NP" and not nouns.is_time(each)]
    has_plural = any(map(nouns.is_plural, last)) or (not last and clauses.takes_plural(verbs[0]))
    is_effect = clauses.main_verb(clause) in _COMMENTING or clauses.main_verb(clause) in word_list(
        "result-verbs"
    )
    if (
        clauses.takes_plural(verbs[0]) is None
        and has_plural
        and not (is_effect and not clauses.is_passive(clause))
    ):
        raise Decline("the verb does not show whether the clause is about one thing or several")
    if last and nouns.kind_of(last[-1]) in ("quantified", "universal"):
        raise Decline("the clause may pick out some of them")
    is_agent = last and (
        nouns.is_name(last_word(before)) or nouns.is_listed(last_word(before), "group-nouns")
    )
    if is_agent and not (
        is_effect or clauses.is_passive(clause) or clauses.main_verb(clause) in _EFFECTS | {"be"}
    ):
        raise Decline("'this' would be taken for something else")
    if scope.is_reported(site) and site.path[-1].label == "NP":
        raise Decline("the clause may be part of what is reported")
    is_listed = site.path[-1].label == "NP" and (nouns.is_coordinated(before) or child(site.path[-2], "CC"))
    if site.tense == "base" or nouns.has_aside(before) or (is_listed and clauses.takes_plural(verbs[0])):
        raise Decline("'this' would be taken for something else")
    _check_single(clause)
    if may_end_early(clause):
        raise Decline("the aside may end at a comma inside it")


def _check_single(clause: Node) -> None:
    if any(
        word.label == "CC" and after.lower in {*RELATIVE_PRONOUNS, "where"}
        for word, after in pairwise(words_of(clause))
    ):
        raise Decline("another relative clause is joined to it")


def final(site: Site, part: Node) -> None:
    """Nothing follows it in the sentence."""
    if any(word.text not in MARKS for word in site.words_after(part)):
        raise Decline("the sentence goes on after it")


TESTS: tuple[Callable[..., None], ...] = (antecedent, comments, pointed, final, detached)
