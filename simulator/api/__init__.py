"""What users call from Python, and the results that they hold."""
