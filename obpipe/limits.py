"""Limits that lie above real use and keep bad input from taking the machine with it."""

MAX_DOCUMENT_BYTES = 100_000_000
"""A larger file is refused before it is read."""

MAX_STANDOFF_BYTES = 1_000_000_000
"""The same for obpipe XML, GATE XML and Bdoc, whose annotations are many times longer than their text."""

MAX_JSON_DEPTH = 100
"""Lists and objects may nest this deep in a Bdoc file or a feature."""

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

MAX_INLINE_PARTS = 1_000_000
"""Cutting crossing annotations for inline XML may add this many elements. The need can be quadratic."""

MAX_PARSED_TOKENS = 120
"""A longer sentence gets no parse, and the rules work from its shallow chunks."""

MAX_XML_ATTRIBUTES = 1_000
"""An element of inline XML may have this many attributes. Reading them takes quadratic time."""
