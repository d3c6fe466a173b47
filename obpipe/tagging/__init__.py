"""Part-of-speech tagging by transformation rules (Brill's method)."""
