"""The fields of a hand in the Poker Hand History format (phh.readthedocs.io), and the table they describe."""

from decimal import Decimal
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field

from feltwork.errors import RecordError, quoted
from feltwork.games.catalog import find_poker
from feltwork.games.narration import listed
from feltwork.games.poker.positions import Positions, in_turn, starting_at
from feltwork.games.settings import parse_settings
from feltwork.protocol import RuleValue

_Item = TypeVar("_Item")

# The game and the limit of each code. The format has none for the others.
CODES = {
    "NT": ("holdem", "no"),
    "FT": ("holdem", "fixed"),
    "NS": ("shortdeck", "no"),
    "PO": ("omaha", "pot"),
    "FO/8": ("omaha8", "fixed"),
    "F7S": ("stud", "fixed"),
    "F7S/8": ("stud8", "fixed"),
    "FR": ("razz", "fixed"),
    "N2L1D": ("deuce", "no"),
    "F2L3D": ("tripledraw", "fixed"),
    "FB": ("badugi", "fixed"),
}
_MOST_SEATS = 23


class Fields(Struct, frozen=True, kw_only=True):
    """Those that a replay needs. The format leaves names that start with `_` to each program."""

    variant: str
    antes: list[Decimal]
    blinds_or_straddles: list[Decimal] = []
    bring_in: Decimal | None = None
    small_bet: Decimal | None = None
    big_bet: Decimal | None = None
    min_bet: Decimal | None = None
    starting_stacks: list[Decimal]
    finishing_stacks: list[Decimal] = []
    actions: list[str]
    players: list[str] = []
    seats: list[int] = []
    seat_count: int = 0
    hand: int | str = 0
    hero: int | None = field(default=None, name="_hero")  # the player who knew this much, from 1
    button: int | None = field(default=None, name="_button")  # its seat, if no player has it
    own_rules: str = field(default="", name="_rules")  # those that PHH cannot say: "run_twice=true"

    @property
    def game(self) -> str:
        return CODES[self.variant][0]

    def seating(self) -> list[int]:
        """Each player's seat. Seat numbers count only if they go round the table in the players' order."""
        seats = [seat - 1 for seat in self.seats]
        usable = len(seats) == len(self.starting_stacks) and 0 <= min(seats) <= max(seats) < _MOST_SEATS
        return seats if usable and seats == in_turn(set(seats), seats[0]) else list(range(len(self.antes)))

    def table_size(self) -> int:
        return max(max(self.seating()) + 1, min(self.seat_count, _MOST_SEATS))

    def positions(self) -> Positions:
        seats, posts = self.seating(), self._blind_posters()
        button = seats[-1]
        if self.button and in_turn(seats, self.button)[0] == seats[0]:
            button = self.button - 1
        if not posts:
            return msgspec.structs.replace(starting_at(seats[0], seats), button=button)
        if len(posts) == 1:
            return Positions(button, button, seats[posts[0]])
        return Positions(button, seats[posts[0]], seats[posts[1]])

    def rules(self) -> dict[str, RuleValue]:
        limit = CODES[self.variant][1]
        bet = self.small_bet if limit == "fixed" else self.min_bet
        if bet is None:
            raise RecordError(f"The hand has no {'small_bet' if limit == 'fixed' else 'min_bet'}. Add it.")
        if limit == "fixed" and self.big_bet != 2 * bet:
            raise RecordError("Its big_bet is not twice its small_bet. Feltwork deals no other fixed limit.")
        rules = {"limit": limit, "ante": min(self.antes)}
        if self.bring_in is None:
            rules |= self._blinds(bet)
        else:
            rules |= {"bring_in": self.bring_in, "min_bet": bet}
        if any(ante != min(self.antes) for ante in self.antes):
            rules["big_blind_ante"] = self._big_blind_ante()
        return rules | parse_settings(self.own_rules.split())

    def _in_order(self, amounts: list[_Item]) -> list[_Item]:
        """Heads-up, the format lists forced bets in reverse."""
        return amounts[::-1] if len(amounts) == 2 else amounts

    def _posts(self) -> dict[int, Decimal]:
        """By player, in the order posted."""
        players = self._in_order(list(range(len(self.blinds_or_straddles))))
        return {at: amount for at, amount in zip(players, self.blinds_or_straddles, strict=True) if amount}

    def _blind_posters(self) -> list[int]:
        """Who posts the small blind, if anyone does, and who the big."""
        posts = self._posts()
        return list(posts)[: 1 if self._is_straddle_alone(list(posts.values())) else 2]

    def _is_straddle_alone(self, amounts: list[Decimal]) -> bool:
        """Whether they are a big blind and a straddle, with no small blind before them."""
        bet = self.small_bet or self.min_bet or 0
        return len(self.antes) > 2 and amounts == [bet, 2 * bet]

    def _blinds(self, bet: Decimal) -> dict[str, RuleValue]:
        posts = self._posts()
        first, *_ = *posts, 0
        in_a_row = len(self.antes) == 2 or list(posts) == list(range(first, first + len(posts)))
        match list(posts.values()) if in_a_row else None:
            case []:
                return {"small_blind": 0, "big_blind": 0, "min_bet": bet}
            case [big] if big == bet:
                return {"small_blind": 0, "big_blind": big}
            case [small, big] if big == bet:
                return {"small_blind": small, "big_blind": big}
            case [big, straddle] if self._is_straddle_alone([big, straddle]):
                return {"small_blind": 0, "big_blind": big, "straddle": True}
            case [small, big, straddle] if straddle == 2 * big and bet in (big, straddle):
                return {"small_blind": small, "big_blind": big, "straddle": True}
        raise RecordError(
            "Feltwork does not deal such blinds. It takes a small blind, a big one that is the smallest bet, "
            "and one straddle of twice that."
        )

    def _big_blind_ante(self) -> Decimal:
        least = min(self.antes)
        extra = {at: ante - least for at, ante in enumerate(self._in_order(self.antes)) if ante > least}
        if list(extra) != self._blind_posters()[-1:]:
            raise RecordError("Feltwork does not deal such antes. Only the big blind may ante more.")
        return max(extra.values())


def code_of(variant: str) -> str:
    return variant.strip().upper()


def fields_of(table: Any) -> Fields:
    """Raises `RecordError`."""
    try:
        fields = msgspec.convert(table, Fields)
    except msgspec.ValidationError as error:
        raise RecordError(f"This is not a hand in PHH: {quoted(error, 100)}. Mend that field.") from None
    if (code := code_of(fields.variant)) not in CODES:
        raise RecordError(f"{quoted(fields.variant)} is no variant of PHH. Use {listed(list(CODES), 'or')}.")
    fields = msgspec.structs.replace(fields, variant=code)
    forced = "bring_in" if find_poker(fields.game).variant.is_stud else "blinds_or_straddles"
    if forced not in table:  # a misspelt name must not pass for a game without them
        raise RecordError(f"The hand has no {forced}. Add it, with 0 for what is not posted.")
    count = len(fields.starting_stacks)
    optional = (fields.blinds_or_straddles, fields.players)
    if not count or len(fields.antes) != count or any(len(each) not in (0, count) for each in optional):
        raise RecordError(
            "Its stacks, antes, blinds and players differ in number. List each for every player."
        )
    bets = (fields.bring_in, fields.small_bet, fields.big_bet, fields.min_bet)
    amounts = (*fields.starting_stacks, *fields.antes, *fields.blinds_or_straddles, *filter(None, bets))
    if not all(amount.is_finite() and 0 <= amount < 10**12 for amount in amounts):
        raise RecordError(
            "One of its stacks or forced bets is unknown or out of range. Give each as a number."
        )
    if fields.hero is not None and not 1 <= fields.hero <= count:
        raise RecordError(f"Its _hero is no player. Use 1 to {count}.")
    return fields
