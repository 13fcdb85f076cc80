"""Hands, ranges and prizes at poker in general.

A range is an array with a weight for each hand. Most modules need NumPy; none needs Numba.
"""
