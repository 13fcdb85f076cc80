"""The rules of the games. Pure: no clock, no I/O, and no randomness but what is passed in."""

from feltwork.games.catalog import GAMES, find_game
from feltwork.games.chance import Chance, RandomChance
from feltwork.games.game import Game
from feltwork.games.records import Record, read_record
from feltwork.games.replay import Replay, replay

__all__ = [
    "GAMES",
    "Chance",
    "Game",
    "RandomChance",
    "Record",
    "Replay",
    "find_game",
    "read_record",
    "replay",
]
