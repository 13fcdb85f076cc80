"""The numbers by which poker players know their game, from the counts that the store sums."""
