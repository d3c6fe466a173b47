"""Score stages and rewrites against gold data."""
