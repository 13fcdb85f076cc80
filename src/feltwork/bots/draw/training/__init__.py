"""Builds and checks `expert`'s strategy file. It needs NumPy and Numba, which playing does not."""
