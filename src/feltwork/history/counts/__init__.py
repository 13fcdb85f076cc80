"""What is counted of one poker hand, for each of its seats."""
