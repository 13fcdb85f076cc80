"""Poker drills, with the same spaced repetition as blackjack's."""
