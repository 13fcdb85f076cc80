"""Rules of thumb, for the spots that are not solved: a hold'em pot of three or more, Omaha, and draw.

`values` says what each move is worth to each hand, `shares` chooses among them, and `reading` narrows the
ranges by those choices. Hold'em and Omaha are in `board_games`.
"""

from feltwork.strategy.thumb.board_games import answer, ranges

__all__ = ["answer", "ranges"]
