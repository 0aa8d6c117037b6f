"""Resolves batches of fights."""
