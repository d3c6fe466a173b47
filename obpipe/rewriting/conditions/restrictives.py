"""Whether a modifier with no comma before it only describes, and does not pick out."""

from collections.abc import Callable
from itertools import pairwise

from obpipe.rewriting import clauses, nouns, reality, scope
from obpipe.rewriting.clauses import subject_of, tense_of, verbs_of
from obpipe.rewriting.conditions.relatives import antecedent, final
from obpipe.rewriting.evidence import is_sure
from obpipe.rewriting.mentions import defined_subject
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, child, first_word, length, lowered, right_edge, word_set, words_of
from obpipe.shipped import word_list
from obpipe.tree import Node

_SELECTING = word_set("another first kind last next only other right same sole sort very")
_SORTING = word_set("accept allow ban bar cover exclude exempt forbid permit prohibit punish reject")
_FACTUAL = word_set("after because when")
_EMPTY_NOUNS = word_set("boy fellow girl guy man person place subject thing woman")


def particular(site: Site, head: Node, clause: Node) -> None:
    """A clause with no comma describes particular things, which the sentence says are there."""
    kind, is_subject = nouns.kind_of(head), site.path[-1].role == "SBJ"
    known_person = (
        site.trigger.lower == "who" and first_word(head).lower == "the" and not nouns.is_plural(head)
    )
    known_person = known_person and kind == "definite"
    is_new = kind in ("indefinite", "counted") or (
        kind == "bare" and nouns.is_plural(head) and not is_subject
    )
    if not (known_person or is_new):
        raise Decline("the clause is needed to say which is meant")
    is_kind = kind == "bare" and (length(head) < 2 or site.word_before(head).lower in ("for", "of"))
    if (is_kind and not defined_subject(head, site)) or (
        site.word_before(head).lower == "with" and not nouns.is_person(head)
    ):
        site.doubt("the noun says little without what follows")
    if (
        any(each.role == "PRP" for each in right_edge(clause))
        and site.path[-2].label == "VP"
        and site.path[-1].role != "PRD"
    ):
        raise Decline("the aim at the end may be that of the main clause")
    is_hearer = clauses.own_verb(site.path[-2]) in ("assure", "inform", "remind", "tell", "warn")
    if (is_hearer and site.trigger.lower == "that") or lowered(head)[:2] == ["one", "of"]:
        raise Decline("the clause may not be about this noun phrase")
    is_loose = kind == "bare" or site.path[-2].label != "NP"
    if is_loose and site.word_before(head).text == "," and not is_subject:
        raise Decline("the noun says little without what follows")
    is_likeness = site.word_before(head).lower == "of" and kind == "indefinite" and nouns.is_person(head)
    if is_likeness and site.trigger.lower == "who" and length(head) < 3:
        raise Decline("the clause may pick out a kind of person or thing")
    _check_head(head)
    _check_asserted(site, clause)
    if not is_subject and any(
        word.label == "CC" and (after.lower in ("the", "a", "an") or after.label == "VBG")
        for word, after in pairwise(words_of(clause))
    ):
        site.doubt("the clause may end before 'and'")
    if clauses.main_verb(site.clause) in ("be", "become", "remain") and site.path[-2].label == "VP":
        _check_definition(site, head)
    elif known_person or is_subject:
        is_one = kind == "indefinite" and tense_of(clause) == "present" and site.tense == "past"
        is_told = (clauses.is_episode(clause) or is_one) and not _is_anyone(site, head)
        if (known_person and is_subject) or not (
            is_told and (known_person or clauses.is_episode(site.clause))
        ):
            raise Decline("the clause is needed to say which is meant")
    elif tense_of(clause) == "modal" and verbs_of(clause)[0].lower not in ("will", "can"):
        raise Decline("the clause may say what kind of thing is wanted")
    elif not clauses.is_episode(site.clause) and (
        nouns.is_person(head) or kind != "indefinite" or _is_rule(site.clause)
    ):
        raise Decline("the clause may pick out a kind of person or thing")
    antecedent(site, head, clause)


def _is_rule(clause: Node) -> bool:
    """As "the policy covers ..." and "surgeons remove ..." are, which hold of any thing of a kind."""
    subject = subject_of(clause) or clause
    is_generic = nouns.kind_of(subject) == "bare" and nouns.is_person(subject)
    return is_generic or clauses.main_verb(clause) in _SORTING


def _is_anyone(site: Site, head: Node) -> bool:
    """In "a sailor who fell in had little chance", a state is told of whoever fits the clause."""
    verb = clauses.main_verb(site.clause)
    is_state = clauses.is_stative(verb) and not clauses.is_passive(site.clause)
    return nouns.kind_of(head) == "indefinite" and nouns.is_person(head) and (is_state or verb == "lose")


def is_name(site: Site, head: Node) -> None:
    """It is a name, which needs no clause to pick it out, so a comma after it was only left out."""
    words = words_of(nouns.base_of(head))
    is_titled = site.trigger.lower == "who" and len(words) > 3 and all(map(nouns.is_name, words[-2:]))
    if site.trigger.lower == "which" and words[0].lower == "the" and len(words) > 3:
        words = words[1:]
    if (
        nouns.kind_of(head) != "name"
        or nouns.is_plural(head)
        or not (is_titled or all(map(nouns.is_name, words)))
    ):
        raise Decline("the clause may be needed to say which is meant")


def classifies(site: Site, head: Node, phrase: Node) -> None:
    """The noun phrase says what the subject is, as in "Emma is a short novel"."""
    if not defined_subject(head, site):
        raise Decline("the phrase is needed to say which is meant")
    _check_head(head)
    _check_asserted(site, phrase)
    _check_definition(site, head)


def reduced(site: Site, head: Node, phrase: Node) -> None:
    """The participle tells more of one new thing in an event, as in "She joined a firm based in York"."""
    if nouns.kind_of(head) != "indefinite" or site.path[-1].role in ("SBJ", "PRD") or not is_sure(site):
        raise Decline("the phrase is needed to say which is meant")
    if not clauses.is_episode(site.clause) or clauses.main_verb(site.clause) in ("be", "become", "remain"):
        raise Decline("the phrase may pick out a kind of person or thing")
    _check_head(head)
    _check_asserted(site, phrase)


def _check_head(head: Node) -> None:
    words = words_of(nouns.base_of(head))
    if any(word.label in ("JJS", "RBS", "JJR") or word.lower in _SELECTING for word in words):
        raise Decline("what follows says among what the thing is picked")
    if (
        nouns.is_listed(nouns.head_of(head), "vague-nouns")
        or (nouns.is_coordinated(head) and nouns.is_plural(head))
        or nouns.has_aside(head)
    ):
        raise Decline("the noun says little without what follows")


def _check_asserted(site: Site, modifier: Node) -> None:
    if any(clauses.own_verb(node) in ("range", "vary") for node in site.path if node.label == "VP"):
        raise Decline("the clause may end before 'to'")
    if clauses.main_verb(site.clause) in word_list("unsettling-verbs") and tense_of(modifier) == "none":
        raise Decline("what the phrase tells may no longer hold")
    within = site.path[scope.reported_depth(site.path) :]
    is_told = site.tense == "past" and is_sure(site)
    if any(
        node.label in ("SBAR", "ADJP", "ADVP") and not (is_told and first_word(node).lower in _FACTUAL)
        for node in within
    ):
        raise Decline("the noun phrase is not in the main clause")
    if any(
        node.label == "NP" and nouns.is_listed(nouns.head_of(node), "vague-nouns") for node in within[:-1]
    ):
        raise Decline("the noun phrase only describes a manner")
    if (
        any(
            node.label == "NP" and (nouns.has_aside(node) or nouns.kind_of(node) == "definite")
            for node in within[:-1]
        )
        and site.trigger.lower != "who"
    ):
        raise Decline("the clause may be needed for a larger noun phrase")
    if (
        site.path[-2].label == "NP"
        and (child(site.path[-2], ",") or child(site.path[-2], "CC"))
        and not nouns.has_aside(site.path[-2])
    ):
        raise Decline("the list may go on after the clause")
    reality.check_real(site.path, told=tense_of(modifier) == site.tense == "past")
    subject = subject_of(site.clause)
    if subject is None or clauses.is_negated(*clauses.own_words(site.clause)):
        raise Decline("the sentence does not say that there is such a thing")
    if subject is not site.path[-1]:
        final(site, modifier)
        is_fixed = nouns.kind_of(subject) in ("name", "definite", "pronoun", "bare")
        is_fixed = is_fixed or (nouns.kind_of(subject) == "indefinite" and clauses.is_episode(site.clause))
        if not (is_fixed or defined_subject(site.path[-1].children[0], site)):
            raise Decline("it may differ for each one that the subject stands for")


def _check_definition(site: Site, head: Node) -> None:
    """Unlike "A widow is a woman who ...", "Asthma is a disease that ..." makes two claims."""
    subject = subject_of(site.clause) or head
    # With "it", only a long noun phrase shows that the sentence is no cleft.
    opening = nouns.head_of(subject).lower
    may_be_cleft = opening == "there" or (opening == "it" and (site.tense == "past" or length(head) < 4))
    may_be_cleft = may_be_cleft or subject.label == "SBAR" or child(subject, "SBAR") is not None
    if not (nouns.kind_of(head) == "indefinite" or defined_subject(head, site)) or may_be_cleft:
        raise Decline("the clause is the point of the sentence")
    if nouns.head_of(head).lower in _EMPTY_NOUNS or (
        length(head) < 3 and nouns.kind_of(subject) == "pronoun"
    ):
        raise Decline("the noun says little without what follows")


TESTS: tuple[Callable[..., None], ...] = (particular, is_name, classifies, reduced)
