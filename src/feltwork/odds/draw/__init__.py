"""The odds of five-card draw, in plain Python."""

from feltwork.odds.draw.outcomes import final_odds
from feltwork.protocol import Hint, View

__all__ = ["final_odds", "hint"]


def hint(view: View) -> Hint:
    """For a viewer who is asked to act. It blocks for some hundredths of a second."""
    # This name is public here, but its words are the coach's, and the coach imports this package.
    from feltwork.coach.draw import hints

    return hints.hint(view)
