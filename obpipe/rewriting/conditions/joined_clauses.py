"""Whether two joined clauses can each stand alone."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.clauses import CLAUSES, subject_of, tense_of, verbs_of
from obpipe.rewriting.conditions.conjuncts import check_both, has_object, last_conjunct, needs_no_object
from obpipe.rewriting.conditions.unjoined_clauses import check_unjoined
from obpipe.rewriting.openers import is_gradual, is_proviso, is_source
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import (
    Decline,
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
from obpipe.verbs import lemma, may_be_past_tense

_TIME_OPENERS = (["each", "time"], ["every", "time"], ["the", "moment"], ["the", "minute"], ["now", "that"])
_REMARKS = frozenset({"afraid", "believe", "hope", "said", "seemed", "seems", "suppose", "think"})
_TAKING_CLAUSES = word_set(
    "argue believe claim confirm estimate hope indicate mean predict reveal say show suggest think"
)
_VERDICTS = word_set(
    "accepted agreed apparent certain clear doubtful established evident known likely obvious plain possible",
    "probable true uncontested undeniable undisputed unlikely",
)
"""Words after which "it" may stand for a clause that is still to come."""
_LIMITING = word_set("aboard among beyond during for in inside outside over under with within without")
_SUFFICING = ("all you ", "all it takes", "it takes just", "it takes only", "it only takes")
_SUPPOSING = word_set("assume had imagine should suppose were")
_PERCEIVING = word_set("hear let see watch")


def independent_clauses(site: Site, left: Node, right: Node) -> None:
    """Both are whole clauses, and nothing in one reaches over the other."""
    previous = last_conjunct(site, left)
    if not (clauses.is_sentence(previous) and clauses.is_sentence(right)):
        raise Decline("one part is not a whole clause")
    if any(map(_is_concession, (previous, right))):
        raise Decline("one part is a subordinate clause")
    if any(
        each.children[0].label in ("IN", "WRB", "WHADVP") and spelling(each.children[0]) not in ("so", "for")
        for each in (previous, right)
    ):
        raise Decline("one part is a subordinate clause")
    if site.trigger.lower == "and":
        _check_second_verb(previous, right)
        if not site.is_set_off:
            _check_shared_complement(previous, right)
    if site.trigger.label == "CC" and not site.is_set_off:
        _check_shared_object(previous, right)
    if not clauses.agrees(right) or _has_doubtful_subject(right):
        raise Decline("the second part may have no subject or no verb")
    if (
        lowered(previous)[:2] in _TIME_OPENERS
        or lowered(previous)[-2:] == ["you", "know"]
        or last_word(previous).lower == "however"
    ):
        raise Decline("the first part only opens the second")
    joiner = site.trigger.lower
    is_saying = clauses.main_verb(previous) in _TAKING_CLAUSES and right_edge(previous)[-1].label == "NP"
    is_saying = is_saying or "way" in lowered(previous)[-4:-1]
    perceives = any(
        clauses.own_verb(each) in _PERCEIVING for each in right_edge(previous) if each.label == "VP"
    )
    if joiner == "and" and perceives and _may_be_infinitive(right):
        raise Decline("the second verb may be a second infinitive")
    if joiner == "and" and is_saying and not site.is_set_off:
        site.doubt("the noun phrases around 'and' may be the subject of what was said")
    if (
        first_word(right).lower in ("how", "whereupon")
        or lowered(right)[1:2] == ["which"]
        or (first_word(right).lower == "yet" and {"though", "although"} & {*lowered(left)})
    ):
        raise Decline("one part is a subordinate clause")
    if lowered(left)[0] in _SUPPOSING and joiner == "and":
        raise Decline(f"'{first_word(left).text}' may cover both clauses")
    if joiner == "but" and lowered(right)[0] == "so" and lowered(right)[1:2] != ["far"]:
        raise Decline("'so' would be taken for 'therefore'")
    if joiner == "and" and clauses.is_command(previous) and not clauses.is_command(right):
        raise Decline("the command may be a condition of what follows")
    is_shared = joiner == "and" or (joiner == ";" and "would" in lowered(*verbs_of(previous)))
    if is_shared and clauses.is_command(right) and not clauses.is_command(previous):
        raise Decline("the second part may lack its subject")
    if joiner == "and" and " ".join(lowered(previous)).startswith(_SUFFICING):
        raise Decline("the first part may be a condition of the second")
    if joiner == "and" and verbs_of(previous) and verbs_of(right):
        _check_certainty(previous, right)
        if not site.is_set_off:
            _check_consequence(previous, right)
    if joiner == ",":
        check_unjoined(site, previous, right)
    if left is not previous and joiner in ("and", ",") and left.children[-2].text == ",":
        # The comma becomes "and", so the clauses around it must be equals.
        earlier = left.children[-3]
        if clauses.is_command(earlier) != clauses.is_command(previous) or clauses.is_attribution(earlier):
            raise Decline("the list of joined parts is unclear")
        if clauses.main_verb(previous) in word_list("speech-verbs") and length(previous) < 4:
            raise Decline("one part only names a speaker")
    if (clauses.is_attribution(previous) and not _has_own_speech(previous)) or clauses.is_attribution(right):
        raise Decline("one part only names a speaker")
    has_complement = any(each.label == "SBAR" and lowered(each)[0] == "that" for each in right_edge(previous))
    if lowered(right)[0] == "that" and has_complement and words_of(right)[1].label[0] in "JN":
        raise Decline("the second part may be a further that-clause")
    if lowered(right)[0] in ("or", "nor", "that", "which", "who") and not subject_of(right):
        raise Decline("the second part is no main clause")
    check_both(site, left, previous, right)
    if joiner in ("and", "but", ",", "so", ";") or tense_of(right) in ("base", "modal"):
        _check_openers(site, left, right)
    if lowered(right)[:2] in (["so", "many"], ["so", "much"], ["so", "few"], ["so", "little"]):
        raise Decline("'so' would be read with the word after it")
    if joiner == ";" and lowered(right)[0] == "only" and words_of(right)[1].lower not in ("a", "an", "one"):
        raise Decline("'only' would be read with the words after it")
    if lowered(right)[:2] == ["so", "that"] and subject_of(right) is not right.children[1]:
        raise Decline("the second part is a purpose or a result")


def _is_concession(clause: Node) -> bool:
    """As "however hard she tried" and "whatever doubts he had" are."""
    first, *rest = words_of(clause)
    opens = first.lower == "whatever" or (first.lower == "however" and rest[0].label in ("JJ", "RB"))
    return opens and "," not in lowered(clause)


def _check_consequence(left: Node, right: Node) -> None:
    """ "You press it and you get a ticket" means "if you press it"."""
    ours, theirs = (first_word(subject_of(each) or each).lower for each in (left, right))
    is_last_straw = not {"one more", "another", "again", "once more"}.isdisjoint(
        [*lowered(left), *map(" ".join, pairwise(lowered(left)))]
    )
    is_step = ours == "you" or (is_last_straw and len(verbs_of(left)) == 1 and ours != theirs)
    if tense_of(left) == "present" and is_step and clauses.main_verb(left) != "be":
        raise Decline("the first part may be a condition of the second")
    is_unsure = clauses.is_habitual(left) or verbs_of(left)[0].lower in ("could", "would", "might")
    is_plain = verbs_of(right)[0].lower not in ("could", "would", "might", "may") and not clauses.is_habitual(
        right
    )
    if is_unsure and is_plain and tense_of(right) != "past" and theirs in ("it", "they", "you"):
        raise Decline("the hedge in the first part may cover the second")


def _check_certainty(left: Node, right: Node) -> None:
    """In "it may rain, and the match will be off", the second part is as unsure as the first."""
    ours, theirs = (lowered(*clauses.own_words(each)) for each in (left, right))
    is_guess = verbs_of(left)[0].lower in ("may", "might") or not clauses.GUESSES.isdisjoint(ours)
    if is_guess and verbs_of(right)[0].lower == "will" and clauses.GUESSES.isdisjoint(theirs):
        raise Decline("the hedge in the first part may cover the second")
    has_purpose = any(
        lowered(each)[:2] == ["so", "that"] for each in right_edge(left) if each.label == "SBAR"
    )
    if has_purpose and tense_of(right) == "modal":
        raise Decline("the second part is a purpose or a result")


def _has_own_speech(clause: Node) -> bool:
    """As '"It rained," she said' has, whose marks show where the speech ends."""
    speech = first_word(clause).quotations
    return scope.is_framed(clause) and bool(speech) and not last_word(clause).quotations


def _may_be_infinitive(clause: Node) -> bool:
    """As "the profits go" is, after "watch the control and"."""
    verbs, subject = verbs_of(clause), subject_of(clause)
    is_bare = (
        len(verbs) == 1
        and verbs[0].label == "VBP"
        and verbs[0].lower not in ("am", "are")
        and verbs[0].text[0].isalpha()
    )
    return is_bare and subject is not None and nouns.kind_of(subject) != "pronoun"


def _check_shared_complement(left: Node, right: Node) -> None:
    """Both verbs may have one object: "the plan that we drew up and they thought wise"."""
    verb, phrase = clauses.main_verb(right), clauses.lowest_verb_phrase(right)
    ends_in_relative = any(
        parent.label == "NP" and node.label == "SBAR" and subject_of(node.children[-1])
        for parent, node in pairwise(right_edge(left))
    )
    is_complete = verb == "be" or clauses.is_passive(right) or needs_no_object(verb)
    if ends_in_relative and not (is_complete or child(phrase, "NP") or child(phrase, "SBAR")):
        raise Decline("the second part may continue the relative clause")
    are_passive = clauses.is_passive(left) and clauses.is_passive(right)
    if are_passive and last_word(left).label == "VBN" and child(phrase, "PP"):
        raise Decline("what ends the second part may be said of both")
    words = lowered(left)
    if "it" in words and words[-1] in _VERDICTS and child(phrase, "SBAR"):
        raise Decline("the clause at the end may complete both parts")


def _check_shared_object(left: Node, right: Node) -> None:
    """As in "Mum grows and Dad cooks the vegetables"."""
    subject, last = subject_of(left) or left, last_word(left)
    is_agent = nouns.is_person(subject) or nouns.kind_of(subject) == "name"
    lacks_object = last in verbs_of(left) and not (needs_no_object(last.lower) or clauses.is_passive(left))
    if (
        is_agent
        and lacks_object
        and child(clauses.lowest_verb_phrase(right), "NP")
        and tense_of(left) == tense_of(right)
    ):
        raise Decline("both verbs may share the object")


def _check_second_verb(left: Node, right: Node) -> None:
    verbs = verbs_of(right)
    if (
        len(verbs) == 1
        and verbs[0].label == "VBD"
        and not may_be_past_tense(verbs[0].lower)
        and verbs[0].lower.endswith("n")
    ):
        raise Decline("the second part may have no subject or no verb")
    is_bare = last_word(right) in verbs and any(
        word.label == "VBN" or word.lower == "got" for word in words_of(left)
    )
    if (clauses.is_passive(left) or is_bare) and verbs and _may_lack_auxiliary(right):
        raise Decline("the auxiliary may cover both verbs")


def _has_doubtful_subject(clause: Node) -> bool:
    """An opening phrase, or a remark such as "I am afraid,", may have been taken for the subject."""
    subject, words = subject_of(clause), lowered(clause)[:4]
    if "," in words[1:] and words[words.index(",", 1) - 1] in _REMARKS and subject is clause.children[0]:
        return True
    if subject is None:
        return False
    # As in "I think can be trusted", whose real subject is that of the first part.
    report = child(clauses.lowest_verb_phrase(clause), "SBAR")
    if report and report.children[0].label == "S" and first_word(report).label in clauses.FINITE_TAGS:
        return True
    if subject.label == "S" and first_word(subject).label == "VBG" and _is_of_people(clause):
        return True
    has_comma = clause.children[clause.children.index(subject) + 1 :][:1] == [child(clause, ",")]
    return (
        first_word(subject).label == "IN"
        or (
            length(subject) == 1
            and first_word(subject).label in ("VBG", "VBN")
            and tense_of(clause) == "past"
        )
        or (_is_date(subject) and clauses.main_verb(clause) not in ("be", "see", "mark", "bring"))
        or first_word(subject).lower.endswith("self")
        or (subject.label != "NP" and has_comma)
    )


def _is_of_people(clause: Node) -> bool:
    """As "was surprised" and "told him" are, which an action cannot be the subject of."""
    verb = clauses.main_verb(clause)
    is_felt = verb in word_list("reaction-verbs") and clauses.is_passive(clause)
    return is_felt or verb in word_list("speech-verbs") or verb in ("see", "find", "hear", "go", "walk")


def _is_date(subject: Node) -> bool:
    words = lowered(subject)
    return words in (["yesterday"], ["today"]) or (
        len(words) == 2 and words[0] in ("this", "last", "next", "one") and nouns.is_time(subject)
    )


def _may_lack_auxiliary(clause: Node) -> bool:
    """As "staff told to leave" does, after "schools were closed"."""
    verbs = verbs_of(clause)
    is_bare = len(verbs) == 1 and verbs[0].label == "VBD" and lemma(verbs[0].lower) not in ("be", "have")
    phrase = clauses.lowest_verb_phrase(clause)
    takes_more = has_object(phrase) or child(phrase, "SBAR") or needs_no_object(verbs[0].lower)
    takes_more = takes_more or lemma(verbs[0].lower) in word_list("active-verbs")
    return (
        is_bare and not takes_more and nouns.kind_of(subject_of(clause) or clause) not in ("name", "pronoun")
    )


def _check_openers(site: Site, left: Node, right: Node) -> None:
    """What opens the first clause, or names the speaker of the second, may be meant for both."""
    if child(right, "VP") and right.children[0].label == "S" and clauses.is_statement(right.children[0]):
        raise Decline("the speaker at the end may have said both parts")
    if site.trigger.lower == "and" and any(
        each.label == "PRN" and clauses.is_attribution(each) for each in left.children
    ):
        raise Decline("the speaker in the first part may have said both")
    if right.children[0].label in ("SBAR", "PP") and first_word(left).lower != "according":
        return
    if site.trigger.lower == "and" and clauses.is_hedged(first_word(left)):
        raise Decline(f"'{first_word(left).text}' may cover both clauses")
    for part in _openers(left):
        if site.trigger.lower in ("and", ";") and _may_limit(site, part, tense_of(left)):
            raise Decline(f"'{first_word(part).text}' may cover both clauses")
        if site.trigger.lower == "and" and tense_of(left) != "past" and is_gradual(part):
            raise Decline("'as' may cover both clauses")
        hedges = (
            part.label in ("ADVP", "RB")
            and (clauses.is_hedged(part) or clauses.is_negated(part))
            and not (site.trigger.lower == "but" and clauses.is_frequency(part))
        )
        if (
            hedges
            or clauses.is_condition(part, tense_of(left))
            or is_proviso(part, tense_of(left))
            or clauses.is_attribution(part)
            or is_source(part)
        ):
            raise Decline(f"'{first_word(part).text}' may cover both clauses")


def _may_limit(site: Site, opener: Node, tense: clauses.Tense) -> bool:
    """Whether it may say where, when or for whom its clause holds."""
    words = lowered(opener)
    is_phrase = opener.label == "PP" or (opener.label == "ADVP" and child(opener, "PP") is not None)
    if not is_phrase or " ".join(words) in word_list("discourse-openers"):
        return False
    noun = opener.children[-1]
    is_condition = noun.label == "NP" and (
        nouns.is_listed(nouns.head_of(noun), "condition-nouns")
        or words[-1] == "account"
        or (words[0] == "in" and nouns.kind_of(noun) == "bare" and nouns.is_plural(noun))
    )
    if is_condition or tense == "past":
        return is_condition or words[0] in ("under", "without")
    return words[0] in _LIMITING or opener.label == "ADVP" or (opener.role == "TMP" and not site.is_set_off)


def _openers(clause: Node) -> Iterator[Node]:
    for part in clause.children:
        if part.role == "SBJ" or part.label == "VP":
            return
        if part.label in CLAUSES and clauses.is_sentence(part):
            yield from _openers(part)
            return
        yield part


TESTS: tuple[Callable[..., None], ...] = (independent_clauses,)
