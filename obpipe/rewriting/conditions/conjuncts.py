"""What may reach from one conjunct over the other, be they clauses or verb phrases."""

from itertools import pairwise

from obpipe.rewriting import clauses, nouns, scope
from obpipe.rewriting.clauses import tense_of, verbs_of
from obpipe.rewriting.conditions.open_clauses import check_open_clause, check_open_report, may_follow_speaker
from obpipe.rewriting.site import Site
from obpipe.rewriting.speakers import comma_before_attribution, commas_before_inner_speakers
from obpipe.rewriting.words import Decline, child, first_word, lowered, right_edge, word_set, words_of
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma

_PAIRED = (
    "not only",
    "not just",
    "not merely",
    "no sooner",
    "not so much",
    "n't only",
    "n't just",
    "n’t only",
    "n’t just",
)
_REPEATING = word_set("daily every intervals once regularly times twice weekly")
_OBJECTING = word_set("deny disagree dispute insist reject")
_LIMITING = word_set("during even only")
_FINITE = ("past", "present", "modal")
SEQUENCERS = word_set("eventually finally later subsequently then")


def last_conjunct(site: Site, left: Node) -> Node:
    return left if left in site.path[-1].children else left.children[-1]


def has_object(phrase: Node) -> bool:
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


def needs_no_object(verb: str) -> bool:
    return lemma(verb) in word_list("objectless-verbs")


def has_unquoted_speaker(part: Node) -> bool:
    """As "it rained, she says" has, where no mark shows whether her words go on."""
    words = words_of(part)
    comma = None if words[0].quotations else comma_before_attribution(words)
    speaker = words[words.index(comma) + 1 :] if comma else []
    return 0 < len(speaker) < 6 and speaker[0].lower != "according"


def _has_inner_speaker(part: Node) -> bool:
    words = words_of(part)
    return any(not words[words.index(comma) - 1].quotations for comma in commas_before_inner_speakers(words))


def check_both(site: Site, left: Node, previous: Node, right: Node) -> None:
    _check_list_complete(previous, right, is_closed=site.is_set_off)
    text = " ".join(lowered(left))
    if (
        has_unquoted_speaker(left)
        or _has_inner_speaker(left)
        or (right.label == "VP" and comma_before_attribution(words_of(left)))
    ):
        raise Decline("the speaker in the first part may have said both")
    if right.label == "VP" and child(left, ":") and left is not previous:
        raise Decline("the list before 'and' would be left open")
    is_excepted = site.trigger.lower == "but" and (
        text.endswith((" none", " all", " anything", " no one", "t know", "doubt not"))
        or "nothing" in text.split()[-3:]
    )
    if is_excepted or (site.trigger.text != ";" and any(pair in text for pair in _PAIRED)):
        raise Decline("the first part sets up the second")
    if site.trigger.lower == "and":
        _check_pair(site, previous, right)
    if site.trigger.lower in ("and", "but", ","):
        check_open_clause(site, previous, right)
    if site.trigger.text == ";" and not site.quotations:
        check_open_report(previous, right)
    if left is not previous and right.label != "VP" and left.children[0].label == "S":
        check_open_report(left.children[0], right)
    if site.trigger.lower == "and" or ", according to" in " ".join(lowered(right)):
        check_final_adverbials(site, previous, right)
    if (
        not {"more", "less", "fewer"}.isdisjoint(lowered(previous))
        and "than" in lowered(right)
        and "than" not in text
    ):
        raise Decline("the comparison at the end may cover both parts")
    ending = words_of(right)[-2:]
    if ending[0].text == "," and clauses.is_hedged(ending[1]):
        raise Decline("the hedge at the end may cover both parts")
    depth = scope.reported_depth(site.path)
    if not depth or (site.quotations and first_word(site.path[depth - 2]).quotations != site.quotations):
        return
    is_loose = (
        site.trigger.text == ";"
        or tense_of(previous) != tense_of(right) != "modal"
        or (site.is_set_off and right.label != "VP" and site.trigger.lower == "and")
    )
    # After "he said A, but", a plain past tense is as often what the writer knows better.
    may_rebut = (
        site.trigger.lower == "but"
        and site.is_set_off
        and right.label == "S"
        and site.path[depth - 1].label == "SBAR"
    )
    if may_rebut and tense_of(site.path[depth - 2]) != "present" and tense_of(right) == "past":
        raise Decline("the second part may lie outside what is reported")
    if (
        clauses.main_verb(right) in word_list("speech-verbs")
        or (clauses.main_verb(right) in _OBJECTING and right.label == "S")
        or (
            is_loose
            and site.path[depth - 1].label == "SBAR"
            and first_word(site.path[depth - 1]).lower != "that"
        )
        or (site.trigger.text == ";" and site.path[depth - 1].label == "SBAR")
        or may_follow_speaker(site, depth, right)
    ):
        raise Decline("the second part may lie outside what is reported")


def _check_pair(site: Site, left: Node, right: Node) -> None:
    """The "and" may be needed within the first part, or the end of the second may be meant for both."""
    words = words_of(left)
    texts = [word.lower for word in words]
    last_link = max((place for place, word in enumerate(words) if word.label == "CC"), default=-1)
    if "between" in texts[last_link + 1 :] and words[-1].label not in ("NNS", "NNPS", "PRP", "IN", "DT"):
        raise Decline("'between' needs the 'and'")
    if any(
        word.lower == "both" and after.lower in ("a", "an")
        for word, after in pairwise(words[last_link + 1 :])
    ):
        raise Decline("'both' needs the 'and'")
    has_degree = any(
        word.lower in ("so", "such") and after.label[:2] in ("JJ", "RB", "NN")
        for word, after in pairwise(words)
    )
    if has_degree and "that" in lowered(right, *site.words_after(right)) and "that" not in texts:
        raise Decline("the result at the end may complete both parts")
    for node in right_edge(left):
        members = [each for each in node.children if each.label == "NP" and not each.role]
        is_open_list = len(members) > 1 and child(node, ",") and node.children[-1] is members[-1]
        if (
            is_open_list
            and (last_link < 0 or (len(members) > 2 and not child(node, "CC")))
            and nouns.kind_of(members[-1]) == "bare"
            and not nouns.is_time(members[-1])
        ):
            raise Decline("the list before 'and' would be left open")
        if node.label == "ADJP" and child(node, ",") and not child(node, "CC"):
            raise Decline("the list before 'and' would be left open")
    following = site.words[site.words.index(site.trigger) + 1]
    if following.lower in SEQUENCERS or (right.label == "VP" and clauses.is_negated(*words_of(right)[:2])):
        return
    has_no_adverbial = not any(word.label in ("IN", "TO") for word in words)
    if (
        has_no_adverbial
        and site.tense != "past"
        and not site.is_set_off
        and any(map(_limits, (*right_edge(right), *clauses.lowest_verb_phrase(right).children)))
    ):
        raise Decline("the limit at the end may cover both parts")
    adverbials = [*clauses.lowest_verb_phrase(right).children[1:], right.children[-1]]
    is_rule = site.tense in ("base", "modal") and has_no_adverbial and not site.is_set_off
    if is_rule and any(_sets_occasion(each) for each in adverbials if each.label != "VP"):
        raise Decline("the limit at the end may cover both parts")
    if (len(words) < 5 or has_no_adverbial) and not site.is_set_off:
        ending = [
            each for each in clauses.lowest_verb_phrase(right).children[1:] if each.label != "NP" or each.role
        ]
        is_bare = (
            left.label == "S" and words[-1].label == "VBD" and not any(word.label == "PRP" for word in words)
        )
        times = [each for each in ending if each.role == "TMP"]
        is_habit = (
            len(words) < 3 and tense_of(left) == tense_of(right) == "present" and len(verbs_of(right)) == 1
        )
        is_limited = "each" in lowered(*times) or (site.tense == "modal" and "only" in lowered(*ending))
        if not _REPEATING.isdisjoint(lowered(*ending)) or is_limited or ((is_bare or is_habit) and times):
            raise Decline("the time at the end may cover both parts")


def _limits(phrase: Node) -> bool:
    """Whether it says for how long, for whom, on what condition or by what means something holds."""
    if phrase.label != "PP":
        return False
    link, noun = first_word(phrase).lower, phrase.children[-1]
    if link in _LIMITING or lowered(phrase) == ["for", "life"] or (link == "by" and child(phrase, "S")):
        return True
    if noun.label != "NP":
        return False
    if link != "to" and nouns.is_listed(nouns.head_of(noun), "condition-nouns"):
        return True
    is_period = link in ("for", "within") and any(
        nouns.is_listed(word, "time-nouns") for word in words_of(noun)
    )
    return is_period or (link in ("among", "in") and nouns.is_person(noun) and nouns.is_plural(noun))


def _sets_occasion(phrase: Node) -> bool:
    """In an instruction or a rule, "for bleeding" and "after it has stopped" say when it applies."""
    if not phrase.children or (phrase.label == "NP" and phrase.role != "TMP"):
        return False
    words = lowered(phrase)
    is_reason = words[0] == "for" and phrase.role == "PRP" and nouns.kind_of(phrase.children[-1]) == "bare"
    has_clause = phrase.role == "TMP" and any(each.label == "SBAR" for each in right_edge(phrase))
    return is_reason or has_clause or not {"after", "before", "without"}.isdisjoint(words[:4])


def _check_list_complete(left: Node, right: Node, *, is_closed: bool) -> None:
    """An earlier member of the list may have been taken for a part of its neighbour."""
    for node in (each for each in right_edge(left) if each.label == "VP" and not child(each, "CC")):
        for mark, following in pairwise(node.children):
            is_member = mark.text == "," and following.label in ("VP", "S") and tense_of(following) in _FINITE
            if is_member and first_word(following).quotations == first_word(node).quotations:
                raise Decline("the list of joined parts is unclear")
    words, tags = words_of(left), {verb.label for verb in verbs_of(right)[:1] if right.label == "VP"}
    # A past tense after a comma is easily taken for a participle.
    tags |= {"VBN"} if "VBD" in tags and not is_closed else set()
    hides_member = any(mark.text == "," and word.label in tags for mark, word in pairwise(words))
    if hides_member and not any(word.label in ("CC", "WDT", "WP") for word in words):
        raise Decline("the list of joined parts is unclear")
    phrase = clauses.lowest_verb_phrase(right)
    if child(phrase, "NP") and phrase.children[1:2] and phrase.children[1].text == ",":
        raise Decline("both verbs may share the object")


def check_final_adverbials(site: Site, left: Node, right: Node) -> None:
    """A condition or a speaker at the end of the second part may be meant for the first as well."""
    if any(node.label != "ADVP" and clauses.is_condition(node, site.tense) for node in right_edge(left)):
        return
    for node in right_edge(right)[1:]:
        timeless = first_word(node).lower in ("before", "after", "until", "while", "whether", "except")
        # In an instruction, "before" sets the time for each step.
        timeless = timeless and not (
            first_word(node).lower == "before"
            and node.children[-1].label == "S"
            and site.tense in ("base", "modal")
        )
        if (
            clauses.is_condition(node, site.tense)
            and not timeless
            and (right.label == "VP" or not site.is_set_off or site.word_before(node).text == ",")
        ):
            if (node.role or node.label != "SBAR") and not clauses.is_episode(site.clause):
                raise Decline("the condition at the end may cover both parts")
            site.doubt("the condition at the end may cover both parts")
        is_gradual = node.label == "SBAR" and first_word(node).lower == "as" and site.tense == "present"
        if is_gradual and right.label == "VP" and "," not in lowered(right):
            raise Decline("the condition at the end may cover both parts")
        if first_word(node).lower == "according" and "," in lowered(right):
            raise Decline("the source named at the end may cover both parts")
