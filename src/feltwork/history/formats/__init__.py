"""Reads and writes history files."""
