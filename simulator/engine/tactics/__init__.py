"""The choices that a DM or a player would make. Nothing here throws dice or does harm."""
