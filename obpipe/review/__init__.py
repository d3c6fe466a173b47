"""HTML for people: the review page, a folder's index of such pages, and the view in a notebook."""
