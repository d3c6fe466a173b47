"""Split long English sentences into short ones without changing what they say."""
