"""Blackjack: one engine, and a record of rules for each variant."""

from feltwork.games.blackjack.game import BLACKJACK
from feltwork.games.blackjack.library import Decision, Result, Wager, play
from feltwork.games.blackjack.rules import PRESETS, Rules
from feltwork.games.blackjack.settings import read_rules

__all__ = ["BLACKJACK", "PRESETS", "Decision", "Result", "Rules", "Wager", "play", "read_rules"]
