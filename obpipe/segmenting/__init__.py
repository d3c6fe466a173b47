"""Find the blocks, sentences and tokens of a text."""
