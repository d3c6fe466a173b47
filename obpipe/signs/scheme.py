"""The signs and tags of Evans and Orăsan's annotation scheme."""

MARKS = (",", ";", ":")
CONJUNCTIONS = ("and", "but", "or")
SUBORDINATORS = ("that", "what", "when", "where", "which", "while", "who")

_LINKED = {
    "CEV": "two clauses",
    "CMV1": "two verb phrases",
    "CMV2": "two verb phrases, the second without its verb",
    "CMV3": "two verb phrases, the first without its complement",
    "CLV": "two bare verbs",
    "CMN1": "two noun phrases",
    "CMN2": "two modifiers of one noun",
    "CMN3": "two noun phrases, the first without its complement",
    "CMN4": "two noun phrases, one without its head noun",
    "CIN": "two modified nouns under one determiner",
    "CLN": "two bare nouns, pronouns or names",
    "CMA1": "two adjective phrases",
    "CLA": "two adjectives",
    "CPA": "two prefixes of one adjective",
    "CMAdv": "two adverb phrases or adverbial clauses",
    "CLAdv": "two adverbs",
    "CMP": "two prepositional phrases",
    "CLP": "two prepositions",
    "CLQ": "two numbers or quantifiers",
}
_BOUNDED = {
    "EV": "a finite subordinate clause",
    "MN": "a noun phrase that is set off",
    "MV": "a non-finite clause",
    "MA": "an adjective phrase or an age",
    "MP": "a prepositional phrase",
    "MAdv": "an adverb phrase",
    "CM": "direct speech",
    "MI": "an interjection or a form of address",
    "MX": "a constituent of unclear category",
}

EXPLANATIONS = {
    **{tag: f"links {conjoins}" for tag, conjoins in _LINKED.items()},
    **{
        prefix + category: f"{verb} {constituent}"
        for category, constituent in _BOUNDED.items()
        for prefix, verb in (("SS", "starts"), ("ES", "ends"))
    },
    "STQ": "starts a tag question",
    "COMBINATORY": "is part of a fixed phrase or a name",
    "SPECIAL": "links unlike parts, or neither links nor bounds anything",
}
"""What a sign with each tag does, worded to follow "This sign"."""

TAGS = tuple(EXPLANATIONS)

_OLD_SPELLINGS = {"CCV": "CEV", "SSCCV": "SSEV", "ESCCV": "ESEV", "SSMAdvP": "SSMAdv", "ESMAdvP": "ESMAdv"}


def canonical_tag(tag: str) -> str:
    """The present spelling of a tag. A tag from outside the scheme comes back as it is."""
    return _OLD_SPELLINGS.get(tag, tag)
