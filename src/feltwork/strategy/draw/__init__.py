"""How five-card draw is played: the textbook draw, the classes of hand, and the trained strategy."""
