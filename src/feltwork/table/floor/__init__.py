"""A tournament of many tables. Its roster keeps the entrants, and ordinary tables deal the hands."""
