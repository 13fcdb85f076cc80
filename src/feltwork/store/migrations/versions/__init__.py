"""One migration to a file, numbered in order."""
