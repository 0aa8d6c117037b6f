"""Pandemonium: a balance simulator for house rules in Holmes Basic D&D."""
