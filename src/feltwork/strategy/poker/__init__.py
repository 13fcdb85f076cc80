"""Hands, ranges and prizes at poker, and the rules of thumb (`thumb`) that are built on them.

A range is an array with a weight for each hand. Most modules need NumPy; none needs Numba.
"""
