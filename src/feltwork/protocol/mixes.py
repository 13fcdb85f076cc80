"""The poker games of one table, as everyone there sees them."""

from msgspec import Struct


class MixView(Struct, frozen=True, kw_only=True, gc=False):
    games: tuple[str, ...]  # the rotation, or what the button chooses from: "stud", "holdem:fixed"
    dealers_choice: bool
    next_game: str  # of the next hand, as things stand
    hands_left: int | None  # of a rotation's orbit, beside any that is being played
    chooser: int | None  # the seat that may name the next game
    lines: tuple[str, ...]  # the game that is on and what follows it, in a few words each
    primer: tuple[str, ...]  # a few lines of help, up to the end of a game's first hand here
