"""Which seat is the player's, in the hands of an import."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from feltwork.errors import RecordError
from feltwork.games.narration import listed
from feltwork.history.sites.transcript import Transcript

NOT_DEALT_IN = "You were not dealt in."
NO_HERO = "The file does not say which player you are."
_ANOTHERS = "The file is another player's record of that hand."
_MOST_CANDIDATES = 10
_MOST_COUNTED = 100_000  # names, among which the candidates are found
_UNNAMED = re.compile(r"p\d+")  # as PHH calls anyone


class Heroes:
    """Earlier names serve only where a file has no hero, since a rival may have one of them."""

    def __init__(self, me: str, earlier_names: Iterable[str]) -> None:
        self._me = me
        self._earlier = {name.casefold() for name in earlier_names if not _UNNAMED.fullmatch(name)}
        self._seated = Counter[str]()  # in the hands that were left without a hero
        self.begin_file()

    def begin_file(self) -> None:
        self._found, self._met = set[str](), set[str]()

    def candidates(self) -> tuple[str, ...]:
        return tuple([name for name, _ in self._seated.most_common(_MOST_CANDIDATES)])

    def learn(self, hand: Transcript) -> bool:
        """Whether the file has had a hero yet. A rival's record is refused, as it would keep the own out."""
        if self._me and (seat := _seat_of(hand, self._me, {self._me.casefold()})) is not None:
            if hand.hero not in (None, seat):
                raise RecordError(_ANOTHERS)
            hand.hero = seat
        self._met |= self._earlier.intersection(map(str.casefold, hand.names.values()))
        if hand.hero is not None:
            self._found.add(hand.names[hand.hero].casefold())
        return bool(self._found)

    def settle(self, hand: Transcript) -> None:
        """It is then the player's, or one that they watched."""
        names = self._found or self._met
        if hand.hero is None:
            hand.hero = _seat_of(hand, "", names)
        if hand.hero is None and (hand.own_cards or not names):
            if len(self._seated) < _MOST_COUNTED:
                self._seated.update([hand.names[seat] for seat in sorted(hand.dealt_in)])
            raise RecordError(NOT_DEALT_IN if self._me and not hand.own_cards else NO_HERO)
        if hand.hero not in hand.dealt_in:
            hand.hero, hand.own_cards = None, ()


def who_text(candidates: Sequence[str]) -> str:
    return f"Those seated most are {listed(candidates)}."


def _seat_of(hand: Transcript, me: str, names: set[str]) -> int | None:
    """Letter case matters only between two players whose names differ in nothing else."""
    seats = [seat for seat, name in hand.names.items() if name == me] or [
        seat for seat, name in hand.names.items() if name.casefold() in names
    ]
    return seats[0] if len(seats) == 1 else None
