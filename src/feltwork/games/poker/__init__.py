"""One engine for every poker game. A game is a `Variant`: its cards, its streets and how a hand is made."""

from feltwork.games.poker.game import Poker
from feltwork.games.poker.rules import Rules
from feltwork.games.poker.state import Round
from feltwork.games.poker.variant import Street, Variant
from feltwork.games.poker.variants import FIVE_CARD_DRAW, OMAHA_HOLDEM, TEXAS_HOLDEM

__all__ = ["DRAW", "HOLDEM", "OMAHA", "Poker", "Round", "Rules", "Street", "Variant"]

DRAW, HOLDEM, OMAHA = Poker(FIVE_CARD_DRAW), Poker(TEXAS_HOLDEM), Poker(OMAHA_HOLDEM)
