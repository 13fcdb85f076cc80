"""Players for any poker game, and the reading of a view that all poker players share."""
