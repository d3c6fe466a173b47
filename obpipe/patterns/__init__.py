"""The pattern language shared by rewrite rules, searches and annotators."""
