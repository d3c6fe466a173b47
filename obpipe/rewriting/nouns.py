"""What a noun phrase is like: its head, number, determiner, and whether it names a person."""

from itertools import pairwise
from typing import Literal

from obpipe.rewriting.words import (
    SEPARATORS,
    Word,
    child,
    first_word,
    last_word,
    lowered,
    spelling,
    with_children,
    word_set,
    words_of,
)
from obpipe.shipped import word_list
from obpipe.tree import Node

Kind = Literal["pronoun", "name", "definite", "universal", "indefinite", "counted", "bare", "quantified"]
DETERMINERS: dict[str, Kind] = {
    **dict.fromkeys(("the", "this", "that", "these", "those"), "definite"),
    **dict.fromkeys(("all", "every", "each", "both", "everyone", "everybody", "everything"), "universal"),
    **dict.fromkeys(("a", "an", "another"), "indefinite"),
    **dict.fromkeys(
        ("some", "many", "several", "various", "numerous", "multiple", "certain", "other", "others"),
        "counted",
    ),
    **dict.fromkeys(
        ("no", "zero", "none", "nobody", "nothing", "neither", "not", "few", "little"), "quantified"
    ),
    **dict.fromkeys(("any", "anyone", "anybody", "anything", "either", "only", "just"), "quantified"),
    **dict.fromkeys(
        ("most", "much", "more", "fewer", "less", "half", "up", "enough", "too", "such"), "quantified"
    ),
    **dict.fromkeys(("someone", "somebody", "something", "what", "whoever", "whatever"), "quantified"),
}
_PLURAL_WORDS = word_set(
    "both few many others people police several them these they those us we you",
    "algae bacteria cattle criteria fungi larvae nuclei phenomena stimuli",
)
_IRREGULAR_PLURALS = {"people": "person", "children": "child", "folk": "person", "police": "person"}
_SECOND_ARTICLES = frozenset(("and", article) for article in ("a", "an", "the"))
_INSTITUTIONS = word_set(
    "academy airport award bank bridge center centre club college company foundation fund group hall",
    "hospital inc inc. institute library ltd museum park prize road school society station street trust",
    "university",
)
TITLES = frozenset({"mr", "mrs", "ms", "miss", "dr", "sir", "prof", "lord", "lady", "madame", "dame", "rev"})
_PERSONAL_PRONOUNS = frozenset({"i", "me", "you", "he", "him", "she", "her", "we", "us"})
_ALMOST = word_set("almost hardly nearly practically virtually")
SHARES = word_set("few many most others several some")


def is_name(word: Node) -> bool:
    return word.label.startswith("NNP")


def _levels(phrase: Node) -> list[Node]:
    """The noun phrase, and those that head it in turn."""
    levels = [phrase]
    while len(phrase.children) > 1 or (phrase.children and phrase.children[0].label == "NP"):
        first = phrase.children[0]
        if first.label != "NP":
            break
        rest = phrase.children[1:]
        if last_word(first).label == "POS" or (rest and rest[0].label[:2] == "NN"):
            break
        # In "the poet Ann Lee" the name is the head.
        titled = (
            len(rest) == 1 and rest[0].label == "NP" and not rest[0].role and is_name(first_word(rest[0]))
        )
        phrase = rest[0] if titled else first
        levels.append(phrase)
    return levels


def base_of(phrase: Node) -> Node:
    """The noun phrase without what follows its head."""
    return _levels(phrase)[-1]


def head_of(phrase: Node) -> Word:
    base = base_of(phrase)
    for each in reversed(base.children):
        if each.label[:2] == "NN" or each.label == "NML":
            return last_word(each)
    return last_word(base)


def is_coordinated(phrase: Node) -> bool:
    return any(
        each.label in ("CC", "CONJP") or each.text == "and/or"
        for level in _levels(phrase)
        for each in level.children
    )


def has_aside(phrase: Node) -> bool:
    """Whether a comma or dash sets off its last part, as in "Ann, a baker"."""
    parts = phrase.children
    return phrase.label == "NP" and len(parts) == 3 and parts[0].label == "NP" and parts[1].text in SEPARATORS


def without_asides(phrase: Node) -> Node:
    """The noun phrase without brackets and set-off parts, which say more about it but do not pick it out."""
    if not phrase.children or phrase.label not in ("NP", "PP"):
        return phrase
    if has_aside(phrase) and not _is_place_or_date(phrase):
        return without_asides(phrase.children[0])
    parts = [without_asides(each) for each in phrase.children if each.label != "PRN"]
    if len(parts) == 1 and parts[0].label == phrase.label:
        return parts[0]
    return with_children(phrase, parts) if parts else phrase


def _is_place_or_date(phrase: Node) -> bool:
    words = words_of(phrase.children[2])
    return all(is_name(word) for word in words) and kind_of(phrase.children[0]) == "name"


def is_partitive(phrase: Node) -> bool:
    """Whether it is like "some of them" or "a type of cell", whose head alone would not do."""
    levels = _levels(phrase)
    if len(levels) < 2 or not any(first_word(each).lower == "of" for each in levels[-2].children[1:2]):
        return False
    head = head_of(phrase)
    return not head.label.startswith("NN") or head.lower in word_list("measure-nouns")


def kind_of(phrase: Node) -> Kind:
    base, head = base_of(phrase), head_of(phrase)
    first = first_word(base)
    if head.label in ("PRP", "EX") or (first is head and head.lower in ("this", "that", "these", "those")):
        return "pronoun"
    if head.text.istitle() and first is not head and all(word.text[0].isupper() for word in words_of(base)):
        return "indefinite" if first.lower in ("a", "an") else "name"
    if is_name(head) and (is_name(first) or DETERMINERS.get(first.lower, "definite") == "definite"):
        return "counted" if first.label == "CD" and head.label == "NNPS" else "name"
    if (
        first_word(phrase).lower in ("exactly", "not", "only", "precisely")
        or (first.lower == "at" and lowered(base)[1:2] == ["most"])
        or (
            first_word(phrase).lower in _ALMOST and words_of(phrase)[1:2] and _is_extreme(words_of(phrase)[1])
        )
        or [*map(spelling, base.children[:2])] == ["many", "a"]
        or (head.lower in ("%", "percent", "cent"))
    ):
        return "quantified"
    if any(last_word(each).label == "POS" for each in base.children[:-1]):
        owner = DETERMINERS.get(first.lower)
        return owner if owner in ("quantified", "universal", "indefinite") else "definite"
    if first.lower in DETERMINERS and not (first.lower in ("more", "up") and child(base, "QP")):
        return DETERMINERS[first.lower]
    if first.label == "PRP$":
        return "definite"
    if "another" in map(spelling, base.children[:2]):
        return "indefinite"
    counted = any(each.label in ("CD", "QP", "$") for each in base.children[:3]) and not is_name(first)
    return "counted" if counted or is_partitive(phrase) else "bare"


def _is_extreme(determiner: Word) -> bool:
    return DETERMINERS.get(determiner.lower) in ("quantified", "universal")


def is_plural(phrase: Node) -> bool:
    head = head_of(phrase)
    if head.lower in ("species", "series") and first_word(phrase).lower in ("this", "that", "a"):
        return False
    parts = base_of(phrase).children
    if (
        head.label == "NNPS"
        and is_person(phrase)
        and not is_coordinated(phrase)
        and not is_listed(head, "person-nouns")
    ):
        return False
    if first_word(phrase).lower in ("these", "those") or (
        len(parts) == 3
        and spelling(parts[1]) == "and"
        and parts[0].label == head.label
        and head.label in ("NN", "NNP")
    ):
        return True
    if head.lower in ("crew", "personnel", "staff") and parts and parts[0].label in ("CD", "QP"):
        return True
    if head.label == "CD":
        return head.lower not in ("one", "1") and not is_year(head) and not is_name(first_word(phrase))
    if is_coordinated(phrase) and len(_levels(phrase)) > 1:
        # "A poet and painter" is one person.
        words = [word.lower for word in words_of(phrase)]
        return words[0] not in ("a", "an") or any(pair in _SECOND_ARTICLES for pair in pairwise(words))
    return head.label in ("NNS", "NNPS") or head.lower in _PLURAL_WORDS


def is_year(word: Node) -> bool:
    return len(word.text) == 4 and word.text.isdecimal() and word.text[0] in "12"


def is_listed(word: Word, list_name: str) -> bool:
    """Whether a noun, in the singular, is in a word list."""
    nouns, text = word_list(list_name), word.lower.rpartition("-")[2]
    if not word.label.endswith("S") and text not in _IRREGULAR_PLURALS:
        return text in nouns
    singulars = (text[:-1], text[:-2], text[:-3] + "y", text[:-2] + "an", text[:-3] + "fe", text)
    return _IRREGULAR_PLURALS.get(text) in nouns or not nouns.isdisjoint(singulars)


def is_person(phrase: Node) -> bool:
    """Whether its words show that it is a person, or people. A surname alone shows nothing."""
    head = head_of(phrase)
    if is_name(head):
        words = words_of(base_of(phrase))
        titled = any(
            word.lower.rstrip(".") in TITLES or is_listed(word, "person-nouns") for word in words[:-1]
        )
        titled = titled or (len(words) > 1 and words[0].lower in word_list("given-names"))
        return titled and spelling(words[0]) != "the" and head.lower not in _INSTITUTIONS
    if head.lower in ("head", "chair"):
        return _leads_body(phrase)
    return head.lower in _PERSONAL_PRONOUNS or (is_listed(head, "person-nouns") and not is_partitive(phrase))


def _leads_body(phrase: Node) -> bool:
    """As "the head of the agency" does."""
    body = child(phrase, "PP")
    words = words_of(body) if body and first_word(body).lower == "of" else []
    return any(is_name(word) or is_listed(word, "group-nouns") for word in words) or (
        bool(words) and kind_of(phrase) == "bare"
    )


def is_thing(phrase: Node) -> bool:
    """Whether its words show that it is no person."""
    head = head_of(phrase)
    if is_name(head):
        first, *rest = words_of(base_of(phrase))
        is_plain = all(
            word.text[0].isupper()
            and not is_listed(word, "person-nouns")
            and word.lower.rstrip(".") not in TITLES
            for word in rest
        )
        return first.lower == "the" and is_plain
    # New words for people tend to be made with these endings, and are missing from the list.
    human = head.lower.removesuffix("s").endswith(
        ("ist", "person", "man", "men", "maker", "writer", "ee", "head")
    )
    human = human or head.lower in ("chair", "one") or head.text in ("MP", "MEP", "CEO", "GP")
    return head.label.startswith("NN") and not human and not is_listed(head, "person-nouns")


def is_time(phrase: Node) -> bool:
    head = head_of(phrase)
    if head.text[0].isdecimal():
        return is_year(head) or head.lower.endswith("0s")
    return head.lower.rstrip(".") in word_list("days-and-months") or (
        not is_name(head) and is_listed(head, "time-nouns")
    )
