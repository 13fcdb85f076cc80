"""Hold'em before the flop, solved over the 169 starting hands. It needs NumPy, but not Numba."""

from feltwork.strategy.preflop.playing import play, ranges

__all__ = ["play", "ranges"]
