"""Feltwork: a card room that you run yourself. `docs/library.md` names the public API."""
