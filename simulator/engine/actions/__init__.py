"""What a combatant can do in a round, a file to each."""
