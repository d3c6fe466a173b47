"""Lee and Don's method: which one span of a sentence should become a sentence of its own."""
