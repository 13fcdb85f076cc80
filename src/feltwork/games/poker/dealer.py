"""A hand while a move is worked through, and where its cards come from."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import filterfalse
from typing import TypeAlias

from msgspec.structs import force_setattr, replace

from feltwork.cards import HIDDEN, Card
from feltwork.errors import RecordError
from feltwork.games.chance import Chance, drawn
from feltwork.games.poker.betting import limits_of_actor
from feltwork.games.poker.state import Cards, Holding, Round, Step
from feltwork.games.poker.variant import Variant

# From the cards that are out already, and who is to get the next (a seat, or None for the board), to those.
Supply: TypeAlias = Callable[[Sequence[Card], Sequence[int | None]], Sequence[Card]]


def by_chance(variant: Variant, chance: Chance) -> Supply:
    """Each card is drawn as it is dealt, so nothing that is kept can tell of those to come."""
    return partial(_draw, variant, chance)


def _draw(variant: Variant, chance: Chance, out: Sequence[Card], to: Sequence[int | None]) -> Sequence[Card]:
    return drawn(chance, list(filterfalse(set(out).__contains__, variant.deck)), len(to))


class Dealer:
    """A scratch copy of a round. It changes in place, and nobody sees it until it is `finished`."""

    def __init__(self, round: Round, supply: Supply) -> None:
        self.round, self._supply = round, supply
        self._deck, self.dealt, self.muck = round.deck, round.dealt, round.muck
        self.players, self.steps, self.holdings = round.players.copy(), round.steps, round.holdings
        self.boards, self.betting, self.pots = round.boards, round.betting, round.pots
        self.phase, self.street, self.actor, self.shows = round.phase, round.street, round.actor, round.shows

    def finished(self, actions: tuple[str, ...]) -> Round:
        round = self.round
        round = Round(
            round.variant,
            round.rules,
            round.opening_stacks,
            round.positions,
            self._deck,
            self.players,
            self.betting,
            self.phase,
            self.dealt,
            self.holdings,
            self.street,
            self.boards,
            self.actor,
            self.steps,
            actions,
            self.pots,
            self.muck,
            round.site,
            self.shows,
        )
        if self.actor is not None:  # nobody holds the round yet
            force_setattr(round, "legal", limits_of_actor(round, self.actor))
        return round

    def note(
        self, kind: str, seat: int | None, amount: int = 0, cards: tuple[Card, ...] = (), pot: int = 0
    ) -> None:
        self.steps += (
            Step(kind, seat, amount, cards, pot, self.phase, self.boards, tuple(self.players.values())),
        )

    def take(self, to: Sequence[int | None], out: Cards | None = None) -> Cards:
        """`out` are the cards that cannot come; by default, all that were ever dealt."""
        start, self.dealt = self.dealt, self.dealt + len(to)
        if lacking := to[len(self._deck) - start :]:
            self._deck += tuple(
                self._supply(self._deck if out is None else out + self._deck[start:], lacking)
            )
        return self._deck[start : self.dealt]

    def deal_hands(self) -> None:
        variant, seats = self.round.variant, list(self.players)
        street = variant.streets[0]
        cards = self.take(seats * (variant.cards + street.down + street.up))
        self.holdings = {seat: Holding(cards[place :: len(seats)]) for place, seat in enumerate(seats)}
        if variant.is_stud:
            for seat in seats:
                self._note_dealt("deal", seat, len(cards) // len(seats))
        else:
            unseen, players = (HIDDEN,) * variant.cards, tuple(self.players.values())
            self.steps += tuple(
                [Step("deal", seat, 0, unseen, 0, self.phase, self.boards, players) for seat in seats]
            )

    def next_street(self, boards: Sequence[int]) -> None:
        """Deal its cards: to each of these boards, and to the players."""
        self.street += 1
        variant = self.round.variant
        street = variant.streets[self.street]
        for board in boards if street.board else ():
            self._deal_board(board, street.board)
        if count := street.down + street.up:
            seats = self.standing()
            if count * len(seats) > len(variant.deck) - self.dealt:
                self._deal_board(0, count)
            else:
                self._deal_more(seats, count)

    def _deal_board(self, board: int, count: int) -> None:
        cards, boards = self.take([None] * count), list(self.boards)
        boards[board] += cards
        self.phase, self.boards = self.round.variant.streets[self.street].name, tuple(boards)
        self.note("second_board" if board else "board", None, cards=cards)

    def _deal_more(self, seats: list[int], count: int) -> None:
        cards = self.take(seats * count)
        self.phase, self.holdings = self.round.variant.streets[self.street].name, self.holdings.copy()
        for place, seat in enumerate(seats):
            self.holdings[seat] = Holding(self.holdings[seat].cards + cards[place :: len(seats)])
            self._note_dealt("deal_more", seat, count)

    def _note_dealt(self, kind: str, seat: int, count: int) -> None:
        seen: Cards = (HIDDEN,) * count
        if self.round.variant.is_stud:
            showing = self.round.variant.as_others_see(self.holdings[seat].cards)
            self.players[seat], seen = replace(self.players[seat], showing=showing), showing[-count:]
        self.note(kind, seat, cards=seen)

    def exchange(self, seat: int, thrown: Cards) -> None:
        is_short = self.dealt + len(thrown) > len(self.round.variant.deck)
        drawn = self._take_with_muck(seat, len(thrown)) if is_short else self.take([seat] * len(thrown))
        own = self.holdings[seat]
        kept = list(own.cards)
        for card in thrown:
            kept.remove(card)
        self.holdings = self.holdings | {seat: Holding((*kept, *drawn), thrown, own)}
        self.muck += thrown
        if is_short:
            self._check_dealt_again(drawn)

    def _take_with_muck(self, seat: int, count: int) -> Cards:
        """If the deck runs out, the muck is the new deck. The seat's discards join it only afterwards."""
        held = sum([own.cards for own in self.holdings.values()], self.boards[0])
        left = len(self.round.variant.deck) - len(held) - len(self.muck)
        drawn = self.take([seat] * min(count, left), held + self.muck)
        if count > left:
            self.muck = ()
            self.note("reshuffle", seat)
            drawn += self.take([seat] * (count - left), held + drawn)
        return drawn

    def _check_dealt_again(self, drawn: Cards) -> None:
        live = [card for seat in self.standing() for card in self.holdings[seat].cards]
        for card in drawn:
            if card != HIDDEN and live.count(card) > 1:
                raise RecordError(f"{card} is dealt while a player holds it. Only a discard can come again.")

    def standing(self) -> list[int]:
        """The seats that have not folded, in turn."""
        return [seat for seat, player in self.players.items() if not player.folded]
