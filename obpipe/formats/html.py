"""The review page, as an output format."""

from obpipe.review.page import review_page as write

__all__ = ["write"]
