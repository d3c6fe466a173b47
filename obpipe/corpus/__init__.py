"""Runs over many files, on one process, several or a cluster."""
