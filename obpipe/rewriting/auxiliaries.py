"""Mend an auxiliary that a parser gave to only the first of two participles."""

from obpipe.rewriting import nouns
from obpipe.rewriting.clauses import AUXILIARIES, is_intransitive, is_passive, is_perfect, tense_of, verbs_of
from obpipe.rewriting.words import GUESSED, Word, child, first_word, last_word, with_children
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma, may_be_participle


def with_shared_auxiliary(phrase: Node) -> Node:
    """(VP (VP was built in 1902) and (VP widened in 1958)) has its auxiliary too low."""
    first, *links, second = phrase.children
    ours, theirs = verbs_of(first), verbs_of(second)
    if len(ours) != 2 or len(theirs) > 1 or theirs[0].label not in ("VBD", "VBN"):
        return phrase
    if first.children[-1].label != "VP" or lemma(theirs[0].lower) in AUXILIARIES:
        return phrase
    if not (
        _is_passive_too(second, ours[1])
        if is_passive(first)
        else is_perfect(ours) and _is_perfect_too(first, second)
    ):
        return phrase
    theirs[0].label = "VBN"
    both = Node("VP", [first.children[-1], *links, second], confidence=GUESSED)
    return with_children(phrase, [*first.children[:-1], both])


def _is_passive_too(phrase: Node, earlier: Word) -> bool:
    """A verb that wants an object and has none."""
    verb, rest = verbs_of(phrase)[0], phrase.children[1:]
    if any(each.label in ("NP", "ADJP", "S", "SBAR") and each.role != "TMP" for each in rest):
        return False
    if verb.label == "VBN" or any(first_word(each).lower == "by" for each in rest):
        return True
    base = lemma(verb.lower)
    # What is built or written is a thing, and does little of itself.
    is_done = not word_list("defining-participles").isdisjoint((verb.lower, earlier.lower))
    is_transitive = is_done or base in word_list("transitive-verbs")
    return is_transitive and may_be_participle(verb.lower) and not is_intransitive(base)


def _is_perfect_too(first: Node, second: Node) -> bool:
    """After "has finished her degree and", "found a job" needs a date to be in the past tense."""
    verb = verbs_of(second)[0]
    if len(first.children) > 2 or not child(second, "NP") or first_word(second) is not verb:
        return False
    is_dated = any(each.role == "TMP" or nouns.is_year(last_word(each)) for each in second.children)
    is_alike = tense_of(first) == "present" and verb.lower.endswith("ed")
    return not is_dated and (verb.label == "VBN" or is_alike)
