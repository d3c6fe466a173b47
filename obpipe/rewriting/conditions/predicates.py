"""Whether two joined verb phrases can each have a sentence."""

from collections.abc import Callable
from itertools import pairwise

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.clauses import subject_of, tense_of, verbs_of
from obpipe.rewriting.conditions.conjuncts import (
    SEQUENCERS,
    check_both,
    has_object,
    last_conjunct,
    needs_no_object,
)
from obpipe.rewriting.evidence import is_sure
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import (
    Decline,
    Word,
    child,
    first_word,
    last_word,
    length,
    lowered,
    right_edge,
    spelling,
    word_set,
    words_of,
)
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma, may_be_participle

_SERIAL_VERBS = frozenset({"try", "go", "wait"})
_TO_AND_FRO = ({"come", "go"}, {"rise", "fall"}, {"ebb", "flow"}, {"toss", "turn"}, {"wax", "wane"})
_TWO_WAY = word_set("appoint award elect name recover rename return teach tell withdraw")
"""Verbs whose passive tells of another event than their active does."""
_PENALTIES = word_set("damage die earn face feel forfeit lose receive risk ruin suffer win")
_UNSURE = clauses.GUESSES | word_set("certainly perhaps seem seems unlikely")
_POSTURES = word_set("bend get jump lean look reach set stand step turn wake")
_PRESENTING = word_set("be come hang lie rise sit stand")
_CHANGING = word_set("change convert transform turn")


def independent_predicates(site: Site, left: Node, right: Node) -> None:
    """Both verb phrases are whole, have the same subject, and nothing in one reaches over the other."""
    previous = last_conjunct(site, left)
    ours, theirs = verbs_of(previous), verbs_of(right)
    if not ours or not theirs:
        raise Decline("one part lacks its verb")
    is_infinitive = theirs[0].label == "TO" and len(theirs) > 1
    if not clauses.is_known_verb(theirs[1] if is_infinitive else theirs[0]):
        raise Decline(f"'{theirs[0].text}' may be no verb")
    _check_verb_comes_first(site, right, theirs[0])
    last = last_word(previous)
    alone = last is ours[-1] and (len(ours) > 1 or last.label == "VBN" or not needs_no_object(last.lower))
    alone = alone or (
        last.label == "RP"
        and length(previous) == len(ours) + 1
        and has_object(right)
        and (site.tense != "past" or not _stands_alone(ours[-1], last))
    )
    wants_object = last.label != "VBN" and lemma(last.lower) not in word_list("active-verbs") | {"try"}
    is_contrast = site.trigger.lower == "but" and not (
        wants_object and has_object(clauses.lowest_verb_phrase(right))
    )
    is_apart = is_contrast or (last.label == "VBN" and _is_later(site, left is previous))
    if (alone and not is_apart) or last.label in ("IN", "TO", "MD") or last.lower in ("be", "been"):
        raise Decline("the first verb may share the object of the second")
    if (
        lemma(ours[-1].lower) in _SERIAL_VERBS
        and length(previous) <= len(ours) + 1
        and site.trigger.lower == "and"
    ):
        raise Decline("the two verbs form one expression")
    if length(previous) == 1 and {clauses.main_verb(previous), clauses.main_verb(right)} in _TO_AND_FRO:
        raise Decline("the two verbs form one expression")
    if first_word(previous).quotations != first_word(right).quotations and first_word(site.clause).quotations:
        raise Decline("the subject of the second verb may stand outside the quotation")
    if length(right) == 1 and not needs_no_object(theirs[0].lower):
        raise Decline("the second verb may share the object of the first")
    if lowered(right)[-1] in ("not", "n't", "n’t") and site.trigger.lower == "and":
        raise Decline("the second part leaves its verb unsaid")
    if site.word_before(right).text.istitle():
        raise Decline("the word before the second verb may be its subject")
    if clauses.is_negated(*clauses.own_words(right)[:3]) and first_word(
        subject_of(site.clause) or right
    ).lower in ("all", "every"):
        raise Decline("the negation would seem to cover 'all'")
    is_correction = not {"never", "no"}.isdisjoint(lowered(*clauses.own_words(previous)[:3])) or (
        site.tense == "base" and clauses.is_negated(*clauses.own_words(previous)[:3])
    )
    if is_correction and site.trigger.lower == "but" and len(theirs) == 1:
        raise Decline("'but' means 'instead' here")
    if "not" in lowered(right)[:1] or "not" in lowered(left)[:1]:
        raise Decline("'not' contrasts the two parts")
    has_setting = not has_object(right) and any(
        each.label == "ADVP" or each.role == "TMP" for each in right.children[1:]
    )
    if last is ours[-1] and not is_apart and (length(right) < 3 or has_setting or last.label != "VBD"):
        raise Decline("the two verbs may form one expression")
    _check_second_verb(site, previous, right, theirs[0])
    _check_forms(site, ours, theirs, previous, right)
    if site.trigger.lower == "and":
        _check_consequence(site, right, lemma(theirs[0].lower))
    if "or" in map(spelling, previous.children) and site.trigger.lower == "and":
        raise Decline("the second part may belong to one of the alternatives")
    if (
        last.label.startswith("VB")
        and site.word_before(last).label == "CC"
        and has_object(right)
        and site.tense != "past"
    ):
        raise Decline("the first verb may share the object of the second")
    check_both(site, left, previous, right)
    hedged = site.trigger.lower == "and" and clauses.is_hedged(*clauses.own_words(previous)[:3])
    opening = clauses.own_words(previous)[:4]
    if site.trigger.lower == "but" and any(
        clauses.is_hedged(word) and clauses.is_negated(after) for word, after in pairwise(opening)
    ):
        raise Decline("the hedge in the first part may cover the second")
    hedged = hedged or " ".join(lowered(previous)[1:3]) in word_list("hedging-phrases")
    hedged = hedged or "all but" in " ".join(lowered(*site.words[: site.words.index(ours[-1])][-2:]))
    is_changed = (
        clauses.main_verb(previous) in _CHANGING and ours[-1].label == "VBN" and child(previous, "PP")
    )
    if is_changed and theirs[0].label == "VBN":
        raise Decline("the second part may be about what the subject became")
    before = site.word_before(left)
    is_modal = theirs[0].label == "MD" and clauses.is_frequency(before)
    if before.label == "RB" and clauses.is_hedged(before) and len(theirs) > len(ours) and not is_modal:
        raise Decline("the hedge may cover only the first part")
    is_guess = not _UNSURE.isdisjoint(lowered(*opening)) and theirs[0].lower not in ("may", "might", "could")
    is_rare = not {"hardly", "rarely", "seldom"}.isdisjoint(lowered(*opening)) and len(theirs) == 1
    is_covered = site.trigger.lower == "and" and (is_guess or is_rare)
    if (is_covered or (hedged and theirs[0].label != "MD")) and not clauses.is_hedged(right):
        raise Decline("the hedge in the first part may cover the second")


def _is_later(site: Site, is_pair: bool) -> bool:
    """As in "was arrested, and later charged with theft", where the two verbs share nothing."""
    following = site.words[site.words.index(site.trigger) + 1]
    return (is_pair and site.is_set_off) or following.lower in SEQUENCERS


def _stands_alone(verb: Word, particle: Word) -> bool:
    """As "sat down" and "looked up" do, unlike "tracked down" and "filled in"."""
    base = lemma(verb.lower)
    is_moving = base in word_list("active-verbs") or needs_no_object(base)
    return is_moving or (base in _POSTURES and particle.lower != "off")


def _check_consequence(site: Site, right: Node, verb: str) -> None:
    """As in "you may pay and stay" and "double the dose and risk a stroke"."""
    subject, before = subject_of(site.clause), site.word_before(site.path[-1])
    if subject is None:
        is_suffered = verb in ("be", "get") and any(
            word.label in ("JJ", "VBN") for word in words_of(right)[1:2]
        )
        follows = is_suffered or verb in _PENALTIES or last_word(right).lower in ("fine", "jail", "prison")
    else:
        is_open = before.lower in ("can", "could", "may", "might") or clauses.is_frequency(before)
        is_outcome = verb in word_list("consequence-verbs") or clauses.is_negated(right)
        is_anyone = before.lower in ("can", "could") and first_word(subject).lower in ("a", "an")
        follows = is_anyone or (is_open and is_outcome and nouns.is_person(subject))
    if follows:
        raise Decline("the first part may be a condition of the second")


def _check_verb_comes_first(site: Site, right: Node, verb: Word) -> None:
    """Only a short adverb reads well between the repeated subject and its verb."""
    lead = site.words[site.words.index(site.trigger) + 1 : site.words.index(verb)] if verb.token >= 0 else []
    if "opener" not in site.captures and any(word.label in ("VBG", "CD", "NN", "NNS") for word in lead[:4]):
        raise Decline("an adverbial stands before the verb")
    if lowered(*lead) == ["so"] and site.tense == "past" and not site.is_set_off:
        raise Decline("'so' may mean 'in that way'")
    is_placed = (
        bool(lead)
        and lead[0].label == "IN"
        and "," not in lowered(*lead)
        and not any(map(nouns.is_year, lead))
    )
    if is_placed and lemma(verb.lower) in _PRESENTING and child(right, "NP") and "opener" in site.captures:
        raise Decline("the subject may come after the verb")


def _check_second_verb(site: Site, left: Node, right: Node, verb: Word) -> None:
    if (
        verb.lower in ("said", "says")
        and len(right.children) == 2
        and nouns.kind_of(right.children[1]) == "name"
    ):
        raise Decline("the second part only names a speaker")
    has_agent = (
        lowered(right)[1:2] == ["by"]
        and right.children[1].children[-1:]
        and right.children[1].children[-1].label == "NP"
    )
    if has_agent and verb.label == "VBD" and not needs_no_object(verb.lower) and site.path[-2].label != "VP":
        raise Decline("the second verb may be a passive participle")
    if (
        verb.lower in word_list("content-nouns")
        and lowered(right)[1:2] == ["that"]
        and not clauses.is_saying(clauses.main_verb(left))
        and not nouns.is_person(subject_of(site.clause) or left)
    ):
        raise Decline(f"'{verb.text}' may be no verb")
    objects = [each.children[-1] for each in right_edge(left) if each.label == "PP"]
    is_plain = is_sure(site) and site.path[-2].label == "VP" and all(each.label == "NP" for each in objects)
    words = words_of(left)
    is_supposed = any(
        word.label in ("MD", "TO") and after.lower in ("have", "'ve") for word, after in pairwise(words)
    )
    if is_supposed and verb.label == "VBD" and may_be_participle(verb.lower):
        raise Decline("the auxiliary may cover both verbs")
    is_listed = (
        len(words) > 2
        and words[-2].text == ","
        and words[-3].label.startswith("VB")
        and lemma(words[-1].lower)
    )
    if is_listed:
        raise Decline("the first verb may share the object of the second")
    if verb.label == "VBG" and objects and not (site.is_set_off or is_plain):
        raise Decline("the second verb may follow the preposition")
    if (
        lowered(right)[0] == "do"
        and tense_of(left) == "modal"
        and "you" in lowered(subject_of(site.clause) or left)
    ):
        raise Decline("the second verb may be a command")
    if verb.label == "TO" and any(clauses.own_verb(each) == "be" for each in site.path[-3:-1]):
        raise Decline("the two may make up the subject together")
    has_infinitive = any(
        each.label == "VP" and each.children[0].label in ("TO", "MD") for each in right_edge(left)
    )
    is_bare = verb.label == "VBP" and verb.lower not in ("are", "am") and len(verbs_of(right)) == 1
    has_rival = verb.label == "VB" and any(each.children[0].label == "VB" for each in right_edge(left)[2:])
    is_helped = any(clauses.own_verb(each) == "help" and not child(each, "PP") for each in right_edge(left))
    has_rival = has_rival or (is_helped and (is_bare or verb.label == "VB") and lemma(verb.lower) != "help")
    if ((has_infinitive and is_bare) or has_rival) and site.trigger.lower == "and":
        raise Decline("the second verb may be a second infinitive")


def _check_forms(site: Site, ours: list[Word], theirs: list[Word], left: Node, right: Node) -> None:
    """Refuse where the second verb may belong under an auxiliary of the first, or cannot share one."""
    parent = site.path[-2]
    first, second = ours[0].label, theirs[0].label
    if parent.label == "VP" and any(each.label[:2] in ("VB", "MD", "TO") for each in parent.children):
        _check_shared_auxiliary(site, first, theirs[0], right)
    elif site.tense == "base":
        if second not in ("VB", "VBP"):
            raise Decline("the second verb is no command")
    elif not first == second == "TO":
        if tense_of(left) in ("none", "base") or tense_of(right) in ("none", "base"):
            raise Decline("one verb has no tense of its own")
        if len(ours) > 1 and second != "MD" and lemma(theirs[0].lower) not in clauses.AUXILIARIES:
            _check_own_auxiliary(ours, theirs[0], left, right)
        _check_agreement(site, first, theirs[0])
        if first != "VBD" and second == "VBD" and theirs[0].lower.endswith("ed"):
            _check_past_after_present(left, right)


def _check_shared_auxiliary(site: Site, first: str, verb: Word, right: Node) -> None:
    auxiliary = clauses.own_verb(site.path[-2])
    alike = first == verb.label or {first, verb.label} in ({"VBN", "VBD"}, {"VB", "VBP"})
    if (
        not alike
        or verb.lower in ("is", "was", "are", "were", "has", "did")
        or lowered(right)[:2] == ["had", "been"]
    ):
        raise Decline("the second verb does not fit the auxiliary")
    if (
        first not in ("VB", "VBG")
        and auxiliary == "be"
        and (has_object(right) or (needs_no_object(verb.lower) and lowered(right)[1:2] != ["into"]))
    ):
        raise Decline("the second verb may be active")
    has_complement = any(each.label in ("NP", "S", "SBAR", "VP", "ADJP", "PRT") for each in right.children)
    base = lemma(verb.lower)
    stands_alone = base == "be" or clauses.is_intransitive(base)
    if auxiliary == "have" and not (has_complement or stands_alone):
        raise Decline("the second verb may be passive")
    is_unsure = lowered(site.path[-2])[0] in ("may", "might") and site.is_set_off
    if is_unsure and site.trigger.lower == "but" and nouns.is_plural(subject_of(site.clause) or right):
        raise Decline("the modal may cover only the first part")
    if first == "VB" and site.trigger.lower == "but" and "you" in lowered(subject_of(site.clause) or right):
        raise Decline("the second verb may be a command")


def _check_own_auxiliary(ours: list[Word], second: Word, left: Node, right: Node) -> None:
    first = ours[0].label
    if second.label == "VBP" and (first == "MD" or clauses.is_negated(*clauses.own_words(left)[:3])):
        raise Decline("the auxiliary may cover both verbs")
    if second.label != "VBD" or ours[-1].label != "VBN" or has_object(clauses.lowest_verb_phrase(right)):
        return
    has_agent = any(first_word(each).lower == "by" for each in right.children[1:3])
    if has_agent or first != "VBD" or (clauses.is_passive(left) and _may_be_passive(second, right)):
        raise Decline("the auxiliary may cover both verbs")


def _may_be_passive(verb: Word, phrase: Node) -> bool:
    base = lemma(verb.lower)
    has_complement = any(
        each.label in ("NP", "S", "SBAR", "ADJP") and each.role in ("", "PRD") for each in phrase.children
    )
    is_active = has_complement or clauses.is_intransitive(base) or not may_be_participle(verb.lower)
    return base in _TWO_WAY or not is_active


def _check_past_after_present(left: Node, right: Node) -> None:
    """As in "are pale and marked with a cross", or "contains salt and refined oil"."""
    is_described = clauses.is_passive(left) or child(clauses.lowest_verb_phrase(left), "ADJP")
    has_bare_noun = any(word.label in ("NN", "NNS", "JJ") for word in words_of(right)[1:2])
    if (is_described or has_bare_noun) and not any(map(nouns.is_year, words_of(right))):
        raise Decline("the second verb may be a participle")


def _check_agreement(site: Site, first: str, verb: Word) -> None:
    subject, plural = subject_of(site.clause), clauses.takes_plural(verb)
    if subject is None:
        return
    head = nouns.head_of(subject)
    if (
        {first, verb.label} == {"VBZ", "VBP"}
        or (plural and head.lower in ("he", "she", "it"))
        or (verb.lower == "are" and lowered(subject) == ["i"])
        or (head.label in ("NN", "NNS") and verb.label != first and plural is (not nouns.is_plural(subject)))
    ):
        raise Decline("the verbs have different subjects")


TESTS: tuple[Callable[..., None], ...] = (independent_predicates,)
