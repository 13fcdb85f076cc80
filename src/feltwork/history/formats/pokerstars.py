"""A poker hand as PokerStars writes it, which is what trackers read. It is made from the player's view."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from feltwork.cards import RANK_NAMES, Card
from feltwork.chips import to_amount
from feltwork.display.playback import views_of
from feltwork.games.draw import Category, category, strength
from feltwork.games.narration import counted
from feltwork.games.poker.evaluate import ranks_of
from feltwork.history.played_round import read_played
from feltwork.protocol import Event, Seat, View
from feltwork.store.rounds import RoundRow

_PLAIN_MOVES = {"check": "checks", "fold": "folds", "pat": "stands pat", "muck": "mucks hand"}
_HAND_NAMES = {
    Category.HIGH_CARD: "high card {0}",
    Category.PAIR: "a pair of {0_s}",
    Category.TWO_PAIR: "two pair, {0_s} and {2_s}",
    Category.THREE_OF_A_KIND: "three of a kind, {0_s}",
    Category.STRAIGHT: "a straight, {4} to {0}",
    Category.FLUSH: "a flush, {0} high",
    Category.FULL_HOUSE: "a full house, {0_s} full of {3_s}",
    Category.FOUR_OF_A_KIND: "four of a kind, {0_s}",
    Category.STRAIGHT_FLUSH: "a straight flush, {4} to {0}",
}
_RANK_WORDS = {rank: word.title() for rank, word in RANK_NAMES.items()} | {"2": "Deuce"}
# Trackers find a line's meaning by its punctuation and its words, so a name must bring neither.
_PUNCTUATION = r":()\[\]*|#\""
_MISLEADING = re.compile(
    rf"[{_PUNCTUATION}]|^(Seat|Table|Dealt|Uncalled|Total|Board|PokerStars) "
    r"| (collected|showed|folded|mucked|said|joins|leaves|is|has|was|will)\b"
)


def write(row: RoundRow) -> str:
    final, finished_at = read_played(row).view, row.finished_at or 0
    seats = _safely_named({at: seat for at, seat in enumerate(final.seats) if seat and seat.net is not None})
    dealt = list(seats)
    button = dealt[next(place for place, at in enumerate(dealt) if seats[at].first) - 1]
    stakes = f"{final.rules['ante']}/{final.rules['min_bet']}"
    # A tracker drops a hand whose number it has seen, and ours start again after a wipe.
    number = f"{finished_at}{row.number % 100_000:05}"
    utc, eastern = (
        datetime.fromtimestamp(finished_at, zone).strftime("%Y/%m/%d %H:%M:%S")
        for zone in (UTC, ZoneInfo("America/New_York"))
    )
    lines = [
        f"PokerStars Hand #{number}:  5 Card Draw No Limit ({stakes}) - {utc} UTC [{eastern} ET]",
        f"Table 'Feltwork' {len(final.seats)}-max (Play Money) Seat #{button + 1} is the button",
        *(f"Seat {at + 1}: {s.name} ({s.stack - (s.net or 0)} in chips)" for at, s in seats.items()),
        *_play(final, seats),
        "*** SUMMARY ***",
        f"Total pot {final.pot}{_pot_sizes(final)} | Rake 0",
        *(
            f"Seat {at + 1}: {seat.name}{' (button)' * (at == button)} {_fate(final, at, seat)}"
            for at, seat in seats.items()
        ),
    ]
    return "\n".join(lines) + "\n\n\n"


def _safely_named(seats: dict[int, Seat]) -> dict[int, Seat]:
    """`Zed: folds` becomes `Zed_folds`, with the seat's number if another player has that name."""
    named = dict(seats)
    for at, seat in seats.items():
        if _MISLEADING.search(seat.name):
            name = "_".join(re.findall(rf"[^\s{_PUNCTUATION}]+", seat.name)) or "Player"
            while any(other.name == name for other in named.values()):
                name += f"_{at + 1}"
            named[at] = replace(seat, name=name)
    return named


def _play(final: View, seats: dict[int, Seat]) -> Iterator[str]:
    pots = iter([_pot_name(final, at) for at, pot in enumerate(final.pots) for _ in pot.winners])
    headings = {"deal": "*** DEALING HANDS ***", "show": "*** SHOW DOWN ***"}
    before = final
    for view in views_of(final):
        event = view.events[-1]
        if event.kind in headings:
            yield headings.pop(event.kind)
        if event.seat is not None:
            if event.kind == "win":
                yield f"{seats[event.seat].name} collected {event.amount} from {next(pots)}"
            else:
                yield from _move(event, seats[event.seat].name, _seat(view, event.seat), before)
        before = view


def _move(event: Event, name: str, seat: Seat, before: View) -> Iterator[str]:
    all_in = " and is all-in" * (seat.stack < 1)
    mine = event.seat == before.you
    match event.kind:
        case "ante":
            yield f"{name}: posts the ante {event.amount}{all_in}"
        case "deal" if mine:
            yield f"Dealt to {name} {_bracketed(event.cards)}"
        case "bet" | "call":
            yield f"{name}: {event.kind}s {event.amount}{all_in}"
        case "raise":
            increase = seat.bet - max(other.bet for other in before.seats if other)
            yield f"{name}: raises {increase} to {event.amount}{all_in}"
        case "return":
            yield f"Uncalled bet ({event.amount}) returned to {name}"
        case "discard":
            thrown = f" {_bracketed(event.cards)}" * mine
            yield f"{name}: discards {counted(len(event.cards), 'card')}{thrown}"
            if mine and before.mine:
                held, now = before.mine.hands[0].cards, seat.hands[0].cards
                groups = ([card for card in held if card in now], [card for card in now if card not in held])
                yield f"Dealt to {name} {' '.join(_bracketed(cards) for cards in groups if cards)}"
        case "show":
            yield f"{name}: shows {_bracketed(event.cards)} ({_hand_name(event.cards)})"
        case kind if kind in _PLAIN_MOVES:
            yield f"{name}: {_PLAIN_MOVES[kind]}"


def _fate(final: View, at: int, seat: Seat) -> str:
    own = {event.kind: event for event in final.events if event.seat == at}
    won = seat.staked + (seat.net or to_amount(0))
    if "fold" in own:
        return f"folded {'before' if seat.drew is None else 'after'} the Draw"
    if "show" not in own:
        return "mucked" if "muck" in own else f"collected ({won})"
    cards = own["show"].cards
    return f"showed {_bracketed(cards)} and {f'won ({won})' if won else 'lost'} with {_hand_name(cards)}"


def _seat(view: View, at: int) -> Seat:
    seat = view.seats[at]
    assert seat is not None, "an event names a seat that was dealt in"
    return seat


def _pot_name(final: View, index: int) -> str:
    if len(final.pots) == 1:
        return "pot"
    return "main pot" if index == 0 else "side pot" if len(final.pots) == 2 else f"side pot-{index}"


def _pot_sizes(final: View) -> str:
    sizes = [f" {_pot_name(final, at).capitalize()} {pot.amount}." for at, pot in enumerate(final.pots)]
    return "".join(sizes) if len(sizes) > 1 else ""


def _bracketed(cards: Sequence[Card]) -> str:
    return f"[{' '.join(cards)}]"


def _hand_name(cards: Sequence[Card]) -> str:
    kind, ranks = category(strength(cards)), ranks_of(strength(cards))
    if kind == Category.STRAIGHT_FLUSH and ranks[0] == "A":
        return "a Royal Flush"
    words = [_RANK_WORDS[rank] for rank in ranks]
    plurals = {f"{place}_s": word + ("es" if word == "Six" else "s") for place, word in enumerate(words)}
    return _HAND_NAMES[kind].format(*words, **plurals)
