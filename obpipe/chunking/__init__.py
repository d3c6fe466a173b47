"""Shallow trees from part-of-speech tags and signs, without a parser."""
