"""Quick sums for any poker game, in plain Python: the computer players and the hints share them."""
