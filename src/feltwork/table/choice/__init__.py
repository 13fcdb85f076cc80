"""Dealer's choice: which poker game is dealt next, and what makes one hand unlike the others."""
