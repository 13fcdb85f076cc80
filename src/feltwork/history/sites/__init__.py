"""Reads other rooms' poker hands. Each reader fills in a `Transcript`, and `replaying` does the rest."""
