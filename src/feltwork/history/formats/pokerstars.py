"""A poker hand as PokerStars writes it, which is what trackers read. It is made from the player's view."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from feltwork.cards import RANK_NAMES, Card
from feltwork.chips import Amount
from feltwork.display.playback import views_of
from feltwork.games.narration import counted
from feltwork.games.poker.evaluate import Category, category, ranks_of
from feltwork.history.lines import title_of
from feltwork.history.played_round import read_played
from feltwork.odds.poker.table import variant_of
from feltwork.protocol import Event, Seat, View
from feltwork.store.rounds import RoundRow

# A game that PokerStars does not deal goes by its own title.
_GAMES = {"holdem": "Hold'em", "omaha": "Omaha", "draw": "5 Card Draw"}
_LIMITS = {"no": "No Limit", "pot": "Pot Limit", "fixed": "Limit"}
# By an event's kind, the lines that need nothing but the event.
_LINES = {
    "ante": "{name}: posts the ante {amount}{all_in}",
    "small_blind": "{name}: posts small blind {amount}{all_in}",
    "big_blind": "{name}: posts big blind {amount}{all_in}",
    "bet": "{name}: bets {amount}{all_in}",
    "call": "{name}: calls {amount}{all_in}",
    "check": "{name}: checks",
    "fold": "{name}: folds",
    "pat": "{name}: stands pat",
    "return": "Uncalled bet ({amount}) returned to {name}",
}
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
    game = f"{_GAMES.get(row.game) or title_of(row.game)} {_LIMITS[final.rules.get('limit', 'no')]}"
    # A tracker drops a hand whose number it has seen, and ours start again after a wipe.
    number = f"{finished_at}{row.number % 100_000:05}"
    utc, eastern = (
        datetime.fromtimestamp(finished_at, zone).strftime("%Y/%m/%d %H:%M:%S")
        for zone in (UTC, ZoneInfo("America/New_York"))
    )
    lines = [
        f"PokerStars Hand #{number}:  {game} ({_stakes(final)}) - {utc} UTC [{eastern} ET]",
        f"Table 'Feltwork' {len(final.seats)}-max (Play Money) Seat #{button + 1} is the button",
        *(f"Seat {at + 1}: {s.name} ({s.stack - (s.net or 0)} in chips)" for at, s in seats.items()),
        *_play(final, seats),
        *_showdown(final, seats),
        "*** SUMMARY ***",
        f"Total pot {final.pot}{_pot_sizes(final)} | Rake 0",
        *([f"Board {_bracketed(final.board)}"] if final.board else []),
        *(
            f"Seat {at + 1}: {seat.name}{_positions(seat, at == button)} {_fate(final, at, seat)}"
            for at, seat in seats.items()
        ),
    ]
    return "\n".join(lines) + "\n\n\n"


def _stakes(final: View) -> str:
    """The blinds, or at a fixed limit the two sizes of bet."""
    rules, bet = final.rules, final.big_blind or final.rules["min_bet"]
    if rules.get("limit") == "fixed":
        return f"{bet}/{2 * bet}"
    return f"{rules['small_blind' if final.big_blind else 'ante']}/{bet}"


def _positions(seat: Seat, is_button: bool) -> str:
    return " (button)" * is_button + f" ({seat.blind} blind)" * bool(seat.blind)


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
    """Up to the showdown, which PokerStars puts after the whole board even when all are in."""
    before = final
    for view in views_of(final):
        event = view.events[-1]
        if event.kind == "deal" and seats[event.seat or 0].first:
            yield "*** HOLE CARDS ***" if final.board_size else "*** DEALING HANDS ***"
        if event.kind == "board":
            groups = " ".join(_bracketed(cards) for cards in (before.board, event.cards) if cards)
            yield f"*** {view.phase.upper()} *** {groups}"
        elif event.seat is not None:
            yield from _move(event, seats[event.seat].name, _seat(view, event.seat), before)
        before = view


def _move(event: Event, name: str, seat: Seat, before: View) -> Iterator[str]:
    all_in = " and is all-in" * (seat.stack < 1)
    mine = event.seat == before.you
    match event.kind:
        case "deal" if mine:
            yield f"Dealt to {name} {_bracketed(event.cards)}"
        case "raise":
            yield f"{name}: raises {seat.bet - _bet_to_match(before)} to {event.amount}{all_in}"
        case "discard":
            thrown = f" {_bracketed(event.cards)}" * mine
            yield f"{name}: discards {counted(len(event.cards), 'card')}{thrown}"
            if mine and before.mine:
                held, now = before.mine.hands[0].cards, seat.hands[0].cards
                groups = ([card for card in held if card in now], [card for card in now if card not in held])
                yield f"Dealt to {name} {' '.join(_bracketed(cards) for cards in groups if cards)}"
        case kind if kind in _LINES:
            yield _LINES[kind].format(name=name, amount=event.amount, all_in=all_in)


def _bet_to_match(view: View) -> Amount:
    """Before the first board or draw that is at least the big blind, even if less was posted."""
    opening = not any(event.kind in ("board", "discard", "pat") for event in view.events)
    return max(*[seat.bet for seat in view.seats if seat], (view.big_blind or Amount(0)) * opening)


def _showdown(final: View, seats: dict[int, Seat]) -> Iterator[str]:
    if any(len(pot.seats) > 1 for pot in final.pots):
        yield "*** SHOW DOWN ***"
    wins = []
    for event in final.events:
        name = "" if event.seat is None else seats[event.seat].name
        if event.kind == "show":
            yield f"{name}: shows {_bracketed(event.cards)} ({_hand_name(final, event.cards)})"
        elif event.kind == "muck":
            yield f"{name}: mucks hand"
        elif event.kind == "win":
            wins.append(f"{name} collected {event.amount}")
    pots = [at for at, pot in enumerate(final.pots) for _ in pot.winners]
    for at, win in sorted(zip(pots, wins, strict=True), key=lambda pair: -pair[0]):  # the main pot last
        yield f"{win} from {_pot_name(final, at)}"


def _fate(final: View, at: int, seat: Seat) -> str:
    own = {event.kind: event for event in final.events if event.seat == at}
    won = seat.staked + (seat.net or 0)
    if "fold" in own:
        return f"folded {_when_folded(final, own['fold'], seat)}"
    if "show" not in own:
        return "mucked" if "muck" in own else f"collected ({won})"
    cards, result = own["show"].cards, f"won ({won})" if won else "lost"
    return f"showed {_bracketed(cards)} and {result} with {_hand_name(final, cards)}"


def _when_folded(final: View, fold: Event, seat: Seat) -> str:
    if not final.board_size:
        return f"{'before' if seat.drew is None else 'after'} the Draw"
    boards = [event for event in final.events[: final.events.index(fold)] if event.kind == "board"]
    if boards and boards[-1].changes:
        return f"on the {(boards[-1].changes.phase or '').title()}"
    return "before Flop" + " (didn't bet)" * (seat.staked <= final.rules["ante"])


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


def _hand_name(final: View, cards: Sequence[Card]) -> str:
    strength = variant_of(final).strength(cards, final.board)
    kind, ranks = category(strength), ranks_of(strength)
    if kind == Category.STRAIGHT_FLUSH and ranks[0] == "A":
        return "a Royal Flush"
    words = [_RANK_WORDS[rank] for rank in ranks]
    plurals = {f"{place}_s": word + ("es" if word == "Six" else "s") for place, word in enumerate(words)}
    return _HAND_NAMES[kind].format(*words, **plurals)
