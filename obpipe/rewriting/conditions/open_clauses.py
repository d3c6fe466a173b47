"""Whether a second conjunct may go on with a clause that ends the first."""

from itertools import pairwise

from obpipe.rewriting import clauses, nouns
from obpipe.rewriting.clauses import CLAUSES, subject_of, tense_of, verbs_of
from obpipe.rewriting.evidence import is_sure
from obpipe.rewriting.site import Site
from obpipe.rewriting.words import Decline, first_word, right_edge, word_set
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma

_TELLING = word_set("add argue believe claim conclude estimate find insist note predict report say tell warn")


def may_follow_speaker(site: Site, depth: int, right: Node) -> bool:
    """In "Athens says the name is a threat and has objected", either subject could have objected."""
    subject = subject_of(site.path[depth])
    if (
        right.label != "VP"
        or site.path[-2].label != "S"
        or subject is None
        or (nouns.kind_of(subject) == "pronoun" and not site.is_set_off)
    ):
        return False
    outer = next((node for node in site.path[depth - 1 :: -1] if node.label in CLAUSES), site.path[0])
    return site.path[depth - 1].label == "SBAR" and tense_of(outer) == tense_of(right)


def check_open_clause(site: Site, left: Node, right: Node) -> None:
    """A clause at the end of the first part may be what the second part really continues."""
    edge = right_edge(left)
    for parent, node in pairwise(edge):
        opening, is_bare_and = first_word(node).lower, site.trigger.lower == "and" and not site.is_set_off
        may_go_on = is_bare_and and right.label != "VP" and not is_sure(site)
        if node.label == "PP" and opening in ("as", "since", "until") and may_go_on:
            raise Decline(f"'{opening}' may start a clause whose subject goes on after 'and'")
        if (
            node.label == "SBAR"
            and opening in ("as", "because", "since")
            and site.trigger.lower == "and"
            and right.label != "VP"
        ):
            site.doubt("the second part may be a further reason")
        if node.label != "SBAR" and not (
            node.label == "S" and parent.label == "VP" and clauses.is_statement(node)
        ):
            continue
        if first_word(node).quotations != site.quotations:
            return
        is_relative = parent.label == "NP" and node.children[0].label.startswith("WH")
        if is_relative and is_bare_and and node.children[0].label == "WHPP":
            raise Decline("the second part may continue the relative clause")
        if tense_of(node) == "none" or (is_relative and right.label != "VP"):
            continue
        verb = clauses.own_verb(parent) if parent.label == "VP" else ""
        if clauses.main_verb(right) in word_list("speech-verbs") and verb in word_list("reporting-verbs"):
            return
        if site.trigger.lower == "but" and right.label == "S" and clauses.is_own_view(left):
            return
        if _may_go_on_speaking(parent, right):
            raise Decline("the second part may be more of what is reported")
        lacks_subject = is_relative and not subject_of(node.children[-1])
        is_description = clauses.main_verb(right) == "be" and clauses.main_verb(left) != "be"
        if lacks_subject and is_description and first_word(node).lower == "which":
            raise Decline("the second part may continue the relative clause")
        takes_verb = lacks_subject and not nouns.has_aside(parent)
        if verb == "mean" or (takes_verb and tense_of(node) == tense_of(right)):
            raise Decline(
                f"the second part may continue the clause that starts with '{first_word(node).text}'"
            )
        doubtful = verb in word_list("intensional-verbs") or clauses.is_condition(node, site.tense)
        backshifted = verb and any(each.lower in ("would", "had", "could") for each in verbs_of(right)[:1])
        is_apart = site.is_set_off or (
            is_sure(site) and (site.trigger.lower == "but" or (right.label == "VP" and parent.label == "S"))
        )
        is_claim = opening in ("as", "that", "whether") or not (node.role or node.children[0].label[0] == "W")
        is_held = (doubtful or is_claim) and not is_apart and not clauses.is_own_view(left)
        if is_held or (doubtful and site.trigger.lower == "and"):
            raise Decline(
                f"the second part may continue the clause that starts with '{first_word(node).text}'"
            )
        if not is_apart or backshifted:
            site.doubt("the second part may continue an inner clause")


def check_open_report(first: Node, last: Node) -> None:
    """In "the report finds A, B and C", the whole list may be what it finds."""
    for parent, node in pairwise(right_edge(first)):
        if parent.label == "VP" and node.label == "SBAR" and _may_go_on_speaking(parent, last):
            raise Decline("the second part may be more of what is reported")


def _may_go_on_speaking(phrase: Node, right: Node) -> bool:
    """After "she says A", a further clause is hers as often as not, and nothing shows whether it is."""
    verb = next((each for each in phrase.children if each.label.startswith("VB")), None)
    if verb is None or lemma(verb.text.lower()) not in _TELLING:
        return False
    if right.label == "VP":
        is_attitude = clauses.is_saying(clauses.main_verb(right)) or clauses.is_unreal(
            clauses.main_verb(right)
        )
        return not (is_attitude or verb.label == verbs_of(right)[0].label == "VBD")
    subject = first_word(subject_of(right) or right).lower
    is_speech = clauses.main_verb(right) in _TELLING or clauses.main_verb(right) in word_list("speech-verbs")
    is_story = verb.label == "VBD" and tense_of(right) == "past" and first_word(right).lower != "that"
    return not (is_story or subject in ("i", "we") or is_speech)
