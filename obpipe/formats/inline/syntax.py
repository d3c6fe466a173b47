"""The XML that reader and writer must agree on.

Attributes in obpipe's own namespace carry what an element's name and attributes cannot.
"""

import re

PREFIX = "obpipe"
NAMESPACE = "urn:obpipe:inline"
DECLARATION = f"xmlns:{PREFIX}"

WRAPPER = f"{PREFIX}:document"
"""The root of a text that has none of its own. It is no annotation."""
SET = f"{PREFIX}:set"
ID = f"{PREFIX}:id"
TYPE = f"{PREFIX}:type"
FEATURES = f"{PREFIX}:features"
PART = f"{PREFIX}:part"

INITIAL, MEDIAL, FINAL = "IMF"
"""TEI's names for the parts of a broken element."""

COMMENT_OR_INSTRUCTION = r"<!--.*?-->|<\?.*?\?>"
_QUOTED = r""""[^"]*+"|'[^']*+'"""
_SUBSET = rf"""\[(?>{COMMENT_OR_INSTRUCTION}|{_QUOTED}|[^\]"'])*+\]"""
DOCTYPE_DECLARATION = re.compile(rf"""<!DOCTYPE(?>{_QUOTED}|{_SUBSET}|[^>\["'])*+>""", re.DOTALL)
