"""Whether two conjuncts can each stand alone."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.clauses import CLAUSES, subject_of, tense_of, verbs_of
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import (
    SEPARATORS,
    Decline,
    Word,
    child,
    first_word,
    last_word,
    length,
    lowered,
    right_edge,
    spelling,
    words_of,
)
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma

_PAIRED = ("not only", "not just", "not merely", "no sooner", "n't only", "n't just", "n’t only", "n’t just")
_FINITE = ("past", "present", "modal")
_SERIAL_VERBS = frozenset({"try", "go", "wait"})


def independent_clauses(site: Site, left: Node, right: Node) -> None:
    """Both are whole clauses, and nothing in one reaches over the other."""
    previous = _last_conjunct(site, left)
    if not (clauses.is_sentence(previous) and clauses.is_sentence(right)):
        raise Decline("one part is not a whole clause")
    if any(
        each.children[0].label in ("IN", "WRB") and spelling(each.children[0]) not in ("so", "for")
        for each in (previous, right)
    ):
        raise Decline("one part is a subordinate clause")
    if site.trigger.lower == "and" and clauses.is_passive(previous) and _may_lack_auxiliary(right):
        raise Decline("the auxiliary may cover both verbs")
    if not clauses.agrees(right):
        raise Decline("the second part may have no verb")
    joiner = site.trigger.lower
    if joiner == "and" and clauses.is_command(previous) and not clauses.is_command(right):
        raise Decline("the command may be a condition of what follows")
    if joiner == "and" and clauses.is_command(right) and not clauses.is_command(previous):
        raise Decline("the second part may lack its subject")
    if joiner == ",":
        _check_unjoined(site, previous, right)
    if clauses.is_attribution(previous) or clauses.is_attribution(right):
        raise Decline("one part only names a speaker")
    if lowered(right)[0] in ("or", "nor", "that", "which", "who") and not subject_of(right):
        raise Decline("the second part is no main clause")
    _check_both(site, left, previous, right)
    if joiner in ("and", "but", ","):
        _check_openers(site, left, right)
    if lowered(right)[0] == "so" and tense_of(right) == "modal" and not _is_set_off(site) | (joiner == ","):
        raise Decline("the second part may be a purpose")


def _may_lack_auxiliary(clause: Node) -> bool:
    """As "staff told to leave" does, after "schools were closed"."""
    verbs = verbs_of(clause)
    is_bare = len(verbs) == 1 and verbs[0].label == "VBD" and lemma(verbs[0].lower) not in ("be", "have")
    phrase = clauses.lowest_verb_phrase(clause)
    takes_more = _has_object(phrase) or child(phrase, "SBAR") or _needs_no_object(verbs[0].lower)
    return (
        is_bare and not takes_more and nouns.kind_of(subject_of(clause) or clause) not in ("name", "pronoun")
    )


def independent_predicates(site: Site, left: Node, right: Node) -> None:
    """Both verb phrases are whole, have the same subject, and nothing in one reaches over the other."""
    previous = _last_conjunct(site, left)
    ours, theirs = verbs_of(previous), verbs_of(right)
    if not ours or not theirs:
        raise Decline("one part lacks its verb")
    last = last_word(previous)
    alone = last is ours[-1] and (len(ours) > 1 or last.label == "VBN" or not _needs_no_object(last.lower))
    if (alone and site.trigger.lower != "but") or last.label in ("IN", "TO", "MD"):
        raise Decline("the first verb may share the object of the second")
    if (
        lemma(ours[-1].lower) in _SERIAL_VERBS
        and length(previous) <= len(ours) + 1
        and site.trigger.lower == "and"
    ):
        raise Decline("the two verbs form one expression")
    if length(right) == 1 and not _needs_no_object(theirs[0].lower):
        raise Decline("the second verb may share the object of the first")
    if "not" in lowered(right)[:1] or "not" in lowered(left)[:1]:
        raise Decline("'not' contrasts the two parts")
    if last is ours[-1] and site.trigger.lower == "and" and (length(right) < 3 or last.label != "VBD"):
        raise Decline("the two verbs may form one expression")
    _check_forms(site, ours, theirs, previous, right)
    _check_both(site, left, previous, right)
    hedged = site.trigger.lower == "and" and clauses.is_hedged(*clauses.own_words(previous)[:3])
    if hedged and theirs[0].label != "MD" and not clauses.is_hedged(right):
        raise Decline("the hedge in the first part may cover the second")


def _needs_no_object(verb: str) -> bool:
    return lemma(verb) in word_list("objectless-verbs")


def _check_forms(site: Site, ours: list[Word], theirs: list[Word], left: Node, right: Node) -> None:
    """Refuse where the second verb may belong under an auxiliary of the first, or cannot share one."""
    parent = site.path[-2]
    under_auxiliary = parent.label == "VP" and any(
        each.label[:2] in ("VB", "MD", "TO") for each in parent.children
    )
    first, second = ours[0].label, theirs[0].label
    is_auxiliary = second == "MD" or lemma(theirs[0].text.lower()) in ("be", "have", "do")
    if under_auxiliary:
        alike = first == second or {first, second} in ({"VBN", "VBD"}, {"VB", "VBP"})
        if not alike or theirs[0].text.lower() in ("is", "was", "are", "were", "has", "did"):
            raise Decline("the second verb does not fit the auxiliary")
        passive = first != "VB" and first != "VBG" and clauses.own_verb(parent) == "be"
        if passive and (_has_object(right) or _needs_no_object(theirs[0].text.lower())):
            raise Decline("the second verb may be active")
    elif site.tense == "base":
        if second not in ("VB", "VBP"):
            raise Decline("the second verb is no command")
    elif tense_of(left) in ("none", "base") or tense_of(right) in ("none", "base"):
        raise Decline("one verb has no tense of its own")
    elif len(ours) > 1 and not is_auxiliary:
        if second == "VBP" and (first == "MD" or clauses.is_negated(*clauses.own_words(left)[:3])):
            raise Decline("the auxiliary may cover both verbs")
        agent = any(first_word(each).lower == "by" for each in right.children[1:3])
        if (
            second == "VBD"
            and ours[-1].label == "VBN"
            and (agent or first != "VBD")
            and not _has_object(right)
        ):
            raise Decline("the auxiliary may cover both verbs")
    subject = subject_of(site.clause)
    if subject and not under_auxiliary and {first, second} == {"VBZ", "VBP"}:
        raise Decline("the verbs have different subjects")
    number = clauses.takes_plural(theirs[0])
    if subject and number and nouns.head_of(subject).lower in ("he", "she", "it") and not under_auxiliary:
        raise Decline("the verbs have different subjects")
    if (
        subject
        and nouns.head_of(subject).label in ("NN", "NNS")
        and second != first
        and number is (not nouns.is_plural(subject))
    ):
        raise Decline("the verbs have different subjects")


def _has_object(phrase: Node) -> bool:
    naming = clauses.main_verb(phrase) in (
        "name",
        "rename",
        "call",
        "give",
        "award",
        "appoint",
        "elect",
        "make",
    )
    return not naming and any(each.label == "NP" and each.role != "TMP" for each in phrase.children)


def _last_conjunct(site: Site, left: Node) -> Node:
    return left if left in site.path[-1].children else left.children[-1]


def _is_set_off(site: Site) -> bool:
    return site.words[site.words.index(site.trigger) - 1].text in SEPARATORS


def _check_unjoined(site: Site, left: Node, right: Node) -> None:
    """With only a comma between them, one clause may be a comment on the other, or its condition."""
    if first_word(right).lower in ("so", "then", "yet", "however") or (
        site.quotations and len(words_of(right)) > 2
    ):
        return
    plain = all(
        clauses.is_statement(each) and each.label == "S" and length(each) > 3 for each in (left, right)
    )
    opening = lowered(left)[:2]
    plain = plain and first_word(right).lower != "only" and {"so", "such"}.isdisjoint(lowered(left)[1:])
    if (
        not plain
        or opening[0] in ("had", "were", "should", "whether")
        or opening[1] in ("more", "less", "matter")
    ):
        raise Decline("nothing but a comma joins the clauses, so one may depend on the other")


def _check_list_complete(left: Node, right: Node) -> None:
    """An earlier member of the list may have been taken for a part of its neighbour."""
    for node in (each for each in right_edge(left) if each.label == "VP" and not child(each, "CC")):
        for mark, following in pairwise(node.children):
            is_member = mark.text == "," and following.label in ("VP", "S") and tense_of(following) in _FINITE
            if is_member and first_word(following).quotations == first_word(node).quotations:
                raise Decline("the list of joined parts is unclear")
    words, tags = words_of(left), {verb.label for verb in verbs_of(right)[:1] if right.label == "VP"}
    hides_member = any(mark.text == "," and word.label in tags for mark, word in pairwise(words))
    if hides_member and not any(word.label in ("CC", "WDT", "WP") for word in words):
        raise Decline("the list of joined parts is unclear")
    phrase = clauses.lowest_verb_phrase(right)
    if (
        right.label == "VP"
        and child(phrase, "NP")
        and phrase.children[1:2]
        and phrase.children[1].text == ","
    ):
        raise Decline("both verbs may share the object")


def _check_both(site: Site, left: Node, previous: Node, right: Node) -> None:
    _check_list_complete(previous, right)
    text = " ".join(lowered(left))
    if any(pair in text for pair in _PAIRED):
        raise Decline("the first part sets up the second")
    if site.trigger.lower in ("and", "but", ","):
        _check_open_clause(site, previous, right)
    if site.trigger.lower == "and":
        _check_final_adverbials(site, previous, right)
    reports = clauses.main_verb(right) in word_list("speech-verbs")
    depth = 0 if site.quotations else scope.reported_depth(site.path)
    if depth and (
        reports
        or (site.trigger.text == ";" and site.path[depth - 1].label == "SBAR")
        or _may_follow_speaker(site, depth, right)
    ):
        raise Decline("the second part may lie outside what is reported")


def _may_follow_speaker(site: Site, depth: int, right: Node) -> bool:
    """In "Athens says the name is a threat and has objected", either subject could have objected."""
    subject = subject_of(site.path[depth])
    if (
        right.label != "VP"
        or site.path[-2].label != "S"
        or subject is None
        or nouns.kind_of(subject) == "pronoun"
    ):
        return False
    outer = next((node for node in site.path[depth - 1 :: -1] if node.label in CLAUSES), site.path[0])
    return site.path[depth - 1].label == "SBAR" and tense_of(outer) == tense_of(right)


def _check_open_clause(site: Site, left: Node, right: Node) -> None:
    """A clause at the end of the first part may be what the second part really continues."""
    edge = right_edge(left)
    for parent, node in pairwise(edge):
        if node.label != "SBAR" and not (
            node.label == "S" and parent.label == "VP" and clauses.is_statement(node)
        ):
            continue
        if first_word(node).quotations != site.quotations:
            return
        is_relative = parent.label == "NP" and node.children[0].label.startswith("WH")
        if tense_of(node) == "none" or (is_relative and right.label != "VP"):
            continue
        verb = clauses.own_verb(parent) if parent.label == "VP" else ""
        if clauses.main_verb(right) in word_list("speech-verbs") and verb in word_list("reporting-verbs"):
            return
        doubtful = verb in word_list("intensional-verbs") or clauses.is_condition(node, site.tense)
        backshifted = verb and any(each.lower in ("would", "had", "could") for each in verbs_of(right)[:1])
        if not _is_set_off(site) or backshifted or (doubtful and site.trigger.lower == "and"):
            raise Decline(
                f"the second part may continue the clause that starts with '{first_word(node).text}'"
            )


def _check_final_adverbials(site: Site, left: Node, right: Node) -> None:
    """A condition or a speaker at the end of the second part may be meant for the first as well."""
    if any(clauses.is_condition(node, site.tense) for node in right_edge(left)):
        return
    for node in right_edge(right)[1:]:
        timeless = first_word(node).lower in ("before", "after", "until", "while", "whether", "except")
        if (
            clauses.is_condition(node, site.tense)
            and not timeless
            and (right.label == "VP" or not _is_set_off(site))
        ):
            raise Decline("the condition at the end may cover both parts")
        if first_word(node).lower == "according" and "," in lowered(right):
            raise Decline("the source named at the end may cover both parts")


def _check_openers(site: Site, left: Node, right: Node) -> None:
    """What opens the first clause, or names the speaker of the second, may be meant for both."""
    if child(right, "VP") and right.children[0].label == "S" and clauses.is_statement(right.children[0]):
        raise Decline("the speaker at the end may have said both parts")
    if right.children[0].label in ("SBAR", "PP"):
        return
    for part in _openers(left):
        limits = part.label == "PP" and tense_of(left) != "past" and site.trigger.lower == "and"
        if (
            limits
            and lowered(part)[0] in ("in", "without", "among", "for", "with")
            and " ".join(lowered(part)) not in word_list("connectives")
        ):
            raise Decline(f"'{first_word(part).text}' may cover both clauses")
        hedges = (
            part.label in ("ADVP", "RB")
            and clauses.is_hedged(part)
            and not (site.trigger.lower == "but" and clauses.is_frequency(part))
        )
        if hedges or clauses.is_condition(part, tense_of(left)) or clauses.is_attribution(part):
            raise Decline(f"'{first_word(part).text}' may cover both clauses")


def _openers(clause: Node) -> Iterator[Node]:
    for part in clause.children:
        if part.role == "SBJ" or part.label == "VP":
            return
        if part.label in CLAUSES and clauses.is_sentence(part):
            yield from _openers(part)
            return
        yield part


def self_contained(site: Site, left: Node, right: Node) -> None:
    """The clause before a colon or dash is complete without the one after it."""
    verb, phrase = clauses.main_verb(left), clauses.lowest_verb_phrase(left)
    announces = verb in word_list("reporting-verbs") | word_list("speech-verbs") | {"read", "follow"}
    if (
        announces
        or len(phrase.children) < 2
        or not {"following", "follows", "this"}.isdisjoint(lowered(left)[-3:])
    ):
        raise Decline("the first clause only announces the second")
    if first_word(right).quotations != site.quotations or clauses.is_command(left):
        raise Decline("the first clause only announces the second")
    if tense_of(left) == "modal" or any(clauses.is_condition(each, "past") for each in right_edge(left)):
        raise Decline("the second clause may be only an example or a condition")


TESTS: tuple[Callable[..., None], ...] = (independent_clauses, independent_predicates, self_contained)
