"""Tag and parse a file with spaCy's small English model and nothing else. Needs only spaCy."""

import sys
from pathlib import Path

import spacy

if __name__ == "__main__":
    nlp = spacy.load("en_core_web_sm", exclude=["attribute_ruler", "lemmatizer", "ner", "senter"])
    paragraphs = Path(sys.argv[1]).read_text(encoding="utf-8").split("\n\n")
    print(sum(len(doc) for doc in nlp.pipe(paragraphs)))
