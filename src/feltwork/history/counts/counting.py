"""A finished hand as the store sums it."""

from collections.abc import Mapping

from feltwork.chips import Chips
from feltwork.errors import printable
from feltwork.games.poker import Round
from feltwork.history.counts.conduct import SEATS, conduct_in
from feltwork.history.counts.luck import has_luck, luck_in
from feltwork.history.counts.starting_hands import UNKNOWN, code_of_cards
from feltwork.history.played_round import OUR_SITE, PlayedHand
from feltwork.store import NewRound
from feltwork.store.poker_counts import OWN, HandCount, SeatCount, Stakes

OUR_CHIPS, TOURNAMENTS = "chips", "tournament chips"
_LONGEST_NAME = 60


def count_hand(new: NewRound, played: PlayedHand, round: Round, *, quickly: bool = False) -> HandCount:
    """Counted `quickly`, an all-in has no luck yet, and its hand waits to be counted again."""
    if (hero := played.hand.hero) is None:
        return HandCount()
    luck: Mapping[int, Chips] = {} if quickly else luck_in(round, hero)
    blind, start, seats = round.rules.smallest_bet, _start(round, hero), []
    for seat, did in conduct_in(round).items():
        player, lucky = round.players[seat], luck.get(seat, 0)
        decided = seat == hero and did.moves and start != UNKNOWN
        seats.append(
            SeatCount(
                seat=SEATS.index(did.seat),
                opponent=OWN if seat == hero else _name(played, seat),
                chances=did.chances,
                taken=did.taken,
                net=player.net,
                luck=lucky,
                net_blinds=player.net / blind,
                luck_blinds=lucky / blind,
                staked_blinds=player.staked / blind if decided else None,
                graded=0 if decided else None,
            )
        )
    waits = quickly and has_luck(round, hero)
    return HandCount(_stakes(new, round), start, tuple(seats), counted=None if waits else True)


def _stakes(new: NewRound, round: Round) -> Stakes:
    rules = round.rules
    if new.tournament is not None:
        return Stakes(TOURNAMENTS, new.game, rules.limit, 0, 0)
    small = rules.small_blind if rules.big_blind else 0
    return Stakes(new.unit or OUR_CHIPS, new.game, rules.limit, rules.smallest_bet, small)


def _start(round: Round, hero: int) -> int:
    variant, first = round.variant, round.variant.streets[0]
    return code_of_cards(round.holdings[hero].as_dealt[: variant.cards + first.up + first.down])


def _name(played: PlayedHand, seat: int) -> str:
    """The same name at two sites is two people."""
    name = printable(played.hand.names[seat].strip()[:_LONGEST_NAME]) or f"Seat {seat + 1}"
    return f"{name} ({played.origin.site})" if played.origin and played.origin.site != OUR_SITE else name
