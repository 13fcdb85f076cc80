"""The layout whose seats sit in a ring around the pot."""
