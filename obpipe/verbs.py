"""English verb forms."""

from functools import cache, lru_cache

from obpipe.shipped import word_list

_AUXILIARIES = {
    **dict.fromkeys(("am", "is", "are", "was", "were", "been", "being", "'m", "'re", "'s"), "be"),
    **dict.fromkeys(("has", "'ve"), "have"),
    **{"does": "do", "lying": "lie", "lay": "lie", "singing": "sing"},
}
_VOWELS = "aeiou"


@cache
def _irregular() -> dict[str, list[str]]:
    return {forms[0]: forms[1:] for forms in map(str.split, sorted(word_list("irregular-verbs")))}


@cache
def _irregular_bases() -> dict[str, str]:
    return {form: base for base, forms in _irregular().items() for form in forms} | _AUXILIARIES


@lru_cache(maxsize=20_000)
def lemma(word: str) -> str:
    """The base form of a verb given in lower case, or nothing if it is no known verb."""
    word = word.replace("’", "'").replace("ﬁ", "fi").replace("ﬂ", "fl").strip("_")
    prefix, hyphen, word = word.rpartition("-")
    verbs = word_list("verbs")
    known = [each for each in _bases(word) if each in verbs]
    # The irregular verbs are the common ones: "putting" is seldom from "putt".
    common = (each for each in known if each in _irregular() and word.endswith(each[-1] * 2 + "ing"))
    base = _irregular_bases().get(word) or next(common, known[0] if known else "")
    return base and prefix + hyphen + base


def _bases(word: str) -> list[str]:
    if word.endswith(("ies", "ied")):
        return [word[:-3] + "y", word[:-1]]
    if word.endswith("s"):
        return [word[:-1], word[:-2], word]
    for ending in ("ing", "ed"):
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1:
            # A short vowel would have doubled the consonant: "hoping" is not from "hop".
            silent_e = len(stem) > 2 and stem[-2] in _VOWELS and stem[-3] not in _VOWELS
            stems = [stem + "e", stem] if silent_e else [stem, stem + "e"]
            undoubled = [stem[:-1]] if stem[-1] == stem[-2] else []
            return [*([stem[0] + "ie"] if stem[1:] == "y" else []), *stems, *undoubled, word]
    return [word]


def may_be_past_tense(word: str) -> bool:
    forms = _irregular().get(lemma(word))
    return word == forms[0] if forms else word.endswith("ed")


def may_be_participle(word: str) -> bool:
    forms = _irregular().get(lemma(word))
    return word == forms[-1] if forms else word.endswith("ed")


def past_tense(participle: str, *, plural: bool) -> str:
    """The past tense for an -ing form, which shows whether the last consonant doubles."""
    base = lemma(participle)
    if base == "be":
        return "were" if plural else "was"
    prefix, hyphen, root = base.rpartition("-")
    if root in _irregular():
        return prefix + hyphen + _irregular()[root][0]
    if base.endswith("e"):
        return base + "d"
    return base[:-1] + "ied" if _ends_in_consonant_y(base) else participle.removesuffix("ing") + "ed"


def past_participle(participle: str) -> str:
    """The past participle for an -ing form."""
    base = lemma(participle)
    if base == "be" or (base.endswith(("come", "run")) and base != "welcome"):
        return "been" if base == "be" else base
    prefix, hyphen, root = base.rpartition("-")
    forms = _irregular().get(root, [])
    return prefix + hyphen + forms[1] if len(forms) > 1 else past_tense(participle, plural=False)


def present_tense(participle: str, *, plural: bool) -> str:
    base = lemma(participle)
    if plural:
        return "are" if base == "be" else base
    if base in ("be", "have"):
        return "is" if base == "be" else "has"
    if _ends_in_consonant_y(base):
        return base[:-1] + "ies"
    return base + ("es" if base.endswith(("s", "x", "z", "ch", "sh", "go", "do", "cho", "eto")) else "s")


def _ends_in_consonant_y(base: str) -> bool:
    return base.endswith("y") and base[-2] not in _VOWELS
