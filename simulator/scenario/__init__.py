"""Reading: from what a DM types to a validated set-up."""
