"""Train the parser: fine-tune a large teacher, then distil it into a small, fast student."""
