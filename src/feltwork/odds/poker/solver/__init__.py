"""A solver for two-player hold'em, from the flop, the turn or the river."""
