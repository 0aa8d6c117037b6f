"""What the books say, as data."""
