"""A club, as tables, lobbies and programs are told of it."""

from msgspec import Struct

from feltwork.chips import Amount


class ClubName(Struct, frozen=True, gc=False):
    id: str
    name: str


class ClubLink(Struct, frozen=True):
    id: str
    url: str


class ClubSummary(Struct, frozen=True):
    id: str
    name: str
    about: str  # what is on, in a few words


class ClubStanding(Struct, frozen=True, gc=False):
    rank: int
    name: str
    nights: int
    wins: int
    net: Amount  # in the unit of most of the season's nights
    points: int
    worth: str  # the net in words, in every unit
    places: str  # "1st ×2, 3rd"
