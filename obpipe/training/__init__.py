"""Rebuild the shipped models."""
