"""The tags on which treebanks differ, though the word alone settles them."""


def conventional(word: str, tag: str) -> str:
    """Penn's tag for a number and for "which". MASC has years as nouns, and "which" as ``WP``."""
    if tag == "WP" and word.lower() == "which":
        return "WDT"
    return "CD" if tag == "NN" and word.isdecimal() else tag
