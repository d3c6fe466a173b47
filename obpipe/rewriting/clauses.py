"""What a clause is like: its subject, verbs, tense and polarity."""

from typing import Literal

from obpipe.rewriting.nouns import is_thing
from obpipe.rewriting.words import Word, child, first_word, lowered, spelling, word_set, words_of
from obpipe.shipped import word_list
from obpipe.tree import Node
from obpipe.verbs import lemma

Tense = Literal["past", "present", "modal", "base", "none"]
CLAUSES = frozenset({"S", "SINV"})
NEGATIONS = word_set(
    "barely cannot hardly n't neither never no no-one nobody none nor not nothing nowhere n’t rarely",
    "scarcely seldom unable unlikely",
)
CONDITIONS = frozenset({"if", "unless", "provided", "providing", "whenever", "whether", "except", "lest"})
OCCASIONS = frozenset({"when", "once", "until", "till", "while", "whilst", "wherever", "before", "after"})
"""Outside a story in the past tense, these set a condition too."""
_FREQUENCIES = word_set(
    "commonly frequently generally mainly mostly normally occasionally often sometimes typically usually"
)
_TENSES: dict[str, Tense] = {"VBD": "past", "VBZ": "present", "VBP": "present", "MD": "modal", "VB": "base"}
FINITE_TAGS = word_set("MD VBD VBP VBZ")
_VERB_TAGS = frozenset({*_TENSES, "VBN", "VBG", "TO"})
_LONG_CONDITIONS = (
    "on condition",
    "on the condition",
    "subject to",
    "save as",
    "save for",
    "save where",
    "in the case of",
    "as long as",
    "so long as",
    "in case",
    "in the event",
    "in the absence of",
    "even if",
    "only if",
    "only when",
    *("among those ", "for those ", "in those with ", "in those who "),
)
_SUPPOSING = word_set(
    "assume assuming barring failing imagine presuming provided providing suppose supposing"
)
_OWN_VIEWS = word_set("agree believe feel know realise realize think understand")
GUESSES = word_set("allegedly apparently likely possibly presumably probably reportedly supposedly")
AUXILIARIES = ("be", "have", "do")
ALSO_ACTIONS = word_set(
    "agree call charge continue cry feel hear hold know point protest reflect respond return rule"
)
"""Verbs that name a speaker only now and then."""


def subject_of(clause: Node) -> Node | None:
    for each in clause.children:
        if each.role == "SBJ":
            return each
    return None


def verbs_of(node: Node) -> list[Word]:
    """The auxiliaries and the main verb of a clause or verb phrase; of the first, if several are joined."""
    verbs: list[Word] = []
    while True:
        verb = phrase = clause = None
        for each in node.children:
            label = each.label
            if label == "VP":
                phrase = phrase or each
            elif label in _VERB_TAGS:
                verb = verb or each
            elif label == "S":
                clause = clause or each
        if verb and isinstance(verb, Word):
            verbs.append(verb)
        below = phrase or (clause if node.label in ("S", "SBAR", "ROOT") else None)
        if below is None:
            return verbs
        node = below


def main_verb(node: Node) -> str:
    """The base form of the main verb."""
    verbs = verbs_of(node)
    return lemma(verbs[-1].lower) if verbs else ""


def own_verb(phrase: Node) -> str:
    """The base form of the verb that stands directly in a verb phrase."""
    return next((lemma(spelling(each)) for each in phrase.children if each.label.startswith("VB")), "")


def lowest_verb_phrase(node: Node) -> Node:
    while below := child(node, "VP"):
        node = below
    return node


def tense_of(node: Node) -> Tense:
    verbs = verbs_of(node)
    return _TENSES.get(verbs[0].label, "none") if verbs else "none"


def takes_plural(verb: Word) -> bool | None:
    """Whether a finite verb has a plural subject, if its form shows that."""
    if verb.label == "VBZ" or verb.lower == "was":
        return False
    return True if verb.label == "VBP" or verb.lower == "were" else None


def has_other_number(node: Node, *, plural: bool) -> bool:
    """Whether its first verb shows a number, and not the given one."""
    return any(takes_plural(verb) not in (None, plural) for verb in verbs_of(node)[:1])


def is_passive(node: Node) -> bool:
    verbs = verbs_of(node)
    return len(verbs) > 1 and verbs[-1].label == "VBN" and lemma(verbs[-2].lower) in ("be", "get")


def is_statement(clause: Node) -> bool:
    """Whether it has a subject and a finite English verb, or joins clauses that do."""
    if clause.label not in CLAUSES:
        return False
    if not child(clause, "VP"):
        inner = [
            each for each in clause.children if each.label in CLAUSES and not each.role.startswith("ADV")
        ]
        return any(map(is_statement, inner))
    verbs = verbs_of(clause) if subject_of(clause) else []
    return bool(verbs) and _TENSES.get(verbs[0].label, "base") != "base" and is_known_verb(verbs[0])


def is_command(clause: Node) -> bool:
    if clause.label != "S" or subject_of(clause):
        return False
    verbs = verbs_of(clause)
    return any(
        verb.label in ("VB", "VBP") and verb.lower not in ("am", "are") and is_known_verb(verb)
        for verb in verbs[:1]
    )


def direct_objects(phrase: Node) -> list[Node]:
    return [each for each in phrase.children if each.label == "NP" and not each.role]


def is_sentence(clause: Node) -> bool:
    return is_statement(clause) or is_command(clause)


def is_known_verb(verb: Word) -> bool:
    return verb.label == "MD" or bool(lemma(verb.lower)) or verb.lower.endswith("ed") or verb.lower[1:] == "d"


def is_negated(*nodes: Node) -> bool:
    return not NEGATIONS.isdisjoint(lowered(*nodes))


def own_words(node: Node) -> list[Word]:
    """The words of a clause or phrase, without those of the finite clauses inside it."""
    if isinstance(node, Word):
        return [node]
    return [word for each in node.children if each.label not in ("SBAR", "PRN") for word in own_words(each)]


def is_hedged(*nodes: Node) -> bool:
    return not word_list("hedges").isdisjoint(lowered(*nodes))


def is_frequency(adverb: Node) -> bool:
    return lowered(adverb)[-1] in _FREQUENCIES


def is_habitual(clause: Node) -> bool:
    words = own_words(clause)
    return is_hedged(*words) or "always" in lowered(*words)


def is_perfect(verbs: list[Word]) -> bool:
    return len(verbs) > 1 and lemma(verbs[0].lower) == "have" and verbs[1].label == "VBN"


def is_episode(clause: Node) -> bool:
    """Whether it tells of something that has happened, in the past or the perfect tense."""
    return (tense_of(clause) == "past" or is_perfect(verbs_of(clause))) and not is_habitual(clause)


def is_condition(node: Node, tense: Tense) -> bool:
    """Whether an adverbial limits when its clause, in the given tense, holds."""
    label = node.label
    if label not in ("SBAR", "PP", "ADVP", "SINV", "SQ"):
        if label not in ("S", "VP"):
            return False
        first = first_word(node).lower
        opens = first in _SUPPOSING or (first in ("once", "subject") and tense != "past")
        return opens and tense_of(node) == "none"
    words = lowered(node)
    opening = " ".join(words[:6])
    if (
        words[0] in CONDITIONS
        or opening.startswith(_LONG_CONDITIONS)
        or opening in word_list("hedging-phrases")
    ):
        return True
    if words[0] in _SUPPOSING or (label not in ("PP", "ADVP") and words[0] in ("should", "had", "were")):
        return True
    if (words[0] == "in" and _is_unreal_setting(words)) or (
        words[0] == "where" and node.role and tense != "past"
    ):
        return True
    if words[1:3] == ["far", "as"] and (label == "SBAR" or child(node, "SBAR")):
        return True
    is_occasion = words[0] in OCCASIONS and (label != "ADVP" or bool(child(node, "SBAR")))
    return tense != "past" and (is_occasion or opening.startswith("as soon as"))


def _is_unreal_setting(words: list[str]) -> bool:
    """As "in her dream" and "in a fairer world" are."""
    noun = words[-1].removesuffix("s")
    return len(words) < 6 and (
        noun in word_list("unreal-nouns") or (noun == "world" and words[1] in ("a", "an"))
    )


def is_stative(verb: str) -> bool:
    """Whether a base form tells how things are."""
    return verb == "be" or verb in word_list("state-verbs")


def is_intransitive(verb: str) -> bool:
    """Whether a base form is common in the active voice with no object."""
    return any(verb in word_list(name) for name in ("active-verbs", "objectless-verbs", "intransitive-verbs"))


def is_unreal(verb: str) -> bool:
    """Whether a base form leaves it open, or denies, that what follows it came about."""
    return verb in word_list("intensional-verbs") or verb in word_list("unsettling-verbs")


def is_saying(verb: str) -> bool:
    """Whether a base form names a speaker or thinker."""
    return verb in word_list("speech-verbs") or verb in word_list("reporting-verbs")


def is_own_view(clause: Node) -> bool:
    """As "I think ..." is: the writer stands behind what follows, whether or not it lies in that clause."""
    subject, verbs = subject_of(clause), verbs_of(clause)
    is_plain = len(verbs) == 1 and verbs[0].lower in _OWN_VIEWS and not is_negated(*own_words(clause))
    return is_plain and subject is not None and lowered(subject) == ["i"]


def is_attribution(node: Node) -> bool:
    """Whether it is "according to ..." or a "she said" with nothing after it to be said."""
    if node.label != "PRN" and node.label not in CLAUSES:
        return first_word(node).lower == "according"
    clause = child(node, "S") or child(node, "SINV") or node if not child(node, "VP") else node
    verb, phrase = main_verb(clause), lowest_verb_phrase(clause)
    if not is_saying(verb):
        return False
    if any(each.label in ("S", "SBAR", "ADJP") for each in phrase.children) or is_passive(clause):
        return False
    subject = subject_of(clause)
    if verb in ALSO_ACTIONS and subject and is_thing(subject):
        return False
    is_noise = verbs_of(clause)[-1].label == "VBG" and verb not in word_list("reporting-verbs")
    if (
        is_noise
        or is_negated(clause)
        or (tense_of(clause) == "modal" and verb not in word_list("reporting-verbs"))
    ):
        return False
    has_object = any(each.label == "NP" and not each.role for each in phrase.children) and verb != "tell"
    is_short = len(words_of(node)) < 6 and not child(phrase, "PP")
    return not has_object and (is_short or verb in ("say", "tell", "explain", "add", "report"))


def agrees(clause: Node) -> bool:
    """False for "a long drop back", whose noun was taken for a verb."""
    subject, verbs = subject_of(clause), verbs_of(clause)
    single = subject is not None and first_word(subject).lower in ("a", "an") and not child(subject, "PP")
    return not (single and verbs and verbs[0].label == "VBP")
