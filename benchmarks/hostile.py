"""Inputs that must end quickly, in a result or a clear refusal, and within a cap on memory."""

import random

MEMORY_CAP = 2 * 1024**3


def hostile_files() -> dict[str, bytes]:
    nested = "the lamp went out"
    for level in range(25):
        nested = f"clerk {level} said that the door was shut and that {nested}"
    chain = ", and ".join(f"clerk {level}, who was late, shut the door and left" for level in range(25))
    brief = ", and ".join(f"room {level} was cold" for level in range(25))
    entities = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(12))
    texts = {
        "sentence-of-30000-words.txt": "The bell rang, and " * 7500 + "we left.",
        "25-nested-coordinations.txt": f"The {nested}.",
        "25-chained-coordinations.txt": f"The {chain}.",
        "25-brief-coordinations.txt": f"{brief.capitalize()}.",
        "entity-bomb.xml": f'<!DOCTYPE p [<!ENTITY e0 "boom">{entities}]><p>&e12;</p>',
        "50000-deep.xml": "<p>" * 50_000 + "Deep." + "</p>" * 50_000,
    }
    return {name: text.encode() for name, text in texts.items()} | {
        "binary.txt": random.Random(0).randbytes(1 << 20)
    }
