"""The twelve court cards: double-headed figures, each put together from a head, a robe and an emblem."""
