"""From a `Setup` to the records that the rules read."""
