"""Limits that lie above real use and keep bad input from taking the machine with it."""

MAX_DOCUMENT_BYTES = 100_000_000
"""A larger file is refused before it is read."""

MAX_XML_DEPTH = 256
"""Elements may nest this deep. The XML parser, libxml2, enforces the same figure by default."""

MAX_ENTITY_EXPANSION = 5
"""Entities may make an XML file this many times longer, beyond its first megabyte, as libxml2 enforces."""

MAX_SENTENCE_TOKENS = 400
"""A longer sentence passes through whole, with the reason in its trace."""

MAX_OUTPUTS = 32
"""No further split is made that would turn one source sentence into more sentences than this."""

MAX_EXAMPLE_CHARACTERS = 5_000
"""A longer source or reference is refused in evaluation data, as aligning words takes quadratic time."""
