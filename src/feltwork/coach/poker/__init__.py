"""The coach for any poker game that has none of its own."""
