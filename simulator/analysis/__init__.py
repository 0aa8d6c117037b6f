"""From tallies to estimates and verdicts."""
