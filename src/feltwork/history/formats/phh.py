"""Poker hands in the Poker Hand History format (phh.readthedocs.io)."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from typing import Any

import tomli_w

from feltwork.cards import HIDDEN
from feltwork.chips import CHIP, Chips, to_amount
from feltwork.games.catalog import find_poker
from feltwork.games.hand_history import HandHistory
from feltwork.games.narration import counted
from feltwork.games.poker.events import DEALING
from feltwork.games.poker.narration import cards_dealt
from feltwork.games.poker.settings import LIMITS
from feltwork.games.poker.state import Cards, Round
from feltwork.history.formats.phh_fields import CODES, Fields
from feltwork.history.played_round import PlayedHand, first_of_two_runs, read_hand, start_of
from feltwork.store.rounds import RoundRow

_CODES = {game: code for code, game in CODES.items()}
# By a step's kind. Forced bets are fields, and a reader works out returned bets and winnings for itself.
_ACTIONS = {
    "deal": "d dh {player} {cards}",
    "deal_more": "d dh {player} {cards}",
    "board": "d db {cards}",
    "second_board": "d db {cards}",
    "bringin": "{player} pb",
    "fold": "{player} f",
    "check": "{player} cc",
    "call": "{player} cc",
    "bet": "{player} cbr {amount}",
    "raise": "{player} cbr {amount}",
    "pat": "{player} sd",
    "discard": "{player} sd {cards}",
    "show": "{player} sm {cards}",
    "show_card": "{player} sm {cards}",
    "muck": "{player} sm",
    "once": "{player} once",
    "twice": "{player} twice",
    "rabbit": "{player} rabbit {cards}",
}
_RUN_TWICE = (
    "PHH has no code for a board run twice. In {hands}, the actions stop at the all-in, both boards follow "
    "as comments, and finishing_stacks has the result."
)
_TWO_BOARDS = (
    "PHH has no code for two boards. In {hands}, the actions stop before the flop, the rest follow as "
    "comments, and finishing_stacks has the result."
)
_SHORT_BLIND = (
    "PHH cannot say that a short blind counts in full. In {hands}, the actions stop where that matters, "
    "the rest follow as comments, and finishing_stacks has the result."
)
_SHARED_CARD = (
    "PHH has no code for stud's shared last card. In {hands}, the actions stop before it, the rest follow as "
    "comments, and finishing_stacks has the result."
)
_FIRST_RUN = "# First run: "
_BOUNTY = "PHH has no code for a bounty. In {hands}, only finishing_stacks has it."


def write(rows: Iterable[RoundRow], warn: Callable[[str], object]) -> Iterator[str]:
    """A `.phhs` file: TOML, with a table for each hand. Comments at its end say what the format lacks."""
    written, stopped, left_out = 0, Counter[str](), Counter[str]()
    for row in rows:
        played, round = read_hand(row)
        if code := _CODES.get((row.game, round.rules.limit)):
            written, misread = written + 1, _short_blind_step(played.hand, round)
            stopped.update(_lacks(round, misread))
            yield f"[{written}]\n{_hand(row, played, round, code, misread)}\n"
        else:
            left_out[f"{round.variant.title}, {LIMITS[round.rules.limit].lower()}"] += 1
    notes = [
        f"Left out {counted(hands, 'hand')} of {game}: PHH has no code for that game."
        for game, hands in left_out.items()
    ]
    notes += [note.format(hands=counted(hands, "hand")) for note, hands in stopped.items()]
    for note in notes:
        warn(note)
        if written:
            yield f"# {note}\n"


def _lacks(round: Round, misread: int | None) -> Iterator[str]:
    if misread:
        yield _SHORT_BLIND
    elif round.second_board:
        yield _TWO_BOARDS if round.rules.boards > 1 else _RUN_TWICE
    elif round.variant.is_stud and round.board:
        yield _SHARED_CARD
    if any(player.bounty for player in round.players.values()):
        yield _BOUNTY


def _hand(row: RoundRow, played: PlayedHand, round: Round, code: str, misread: int | None) -> str:
    hand, tournament, players = played.hand, played.tournament, round.players.values()
    when, unit, stakes = start_of(row, played), round.rules.unit, _stakes(round)
    fields = {
        "variant": code,
        # A short ante wins no more than itself from each player, but a big-blind ante is won whole.
        "ante_trimming_status": not any(player.dead for player in players),
        **stakes,
        "starting_stacks": [_number(one.opening // unit * unit) for one in players],
        "actions": list(_actions(round, hand.hero, misread)),
        "venue": "Feltwork",
        **({"event": f"Tournament {tournament.number}", "level": tournament.level} if tournament else {}),
        "hand": row.number,
        "seats": [player.seat + 1 for player in players],
        "seat_count": len(hand.stacks),
        "players": [hand.names[player.seat] for player in players],
        "finishing_stacks": [_number(one.opening // unit * unit + one.net) for one in players],
        "year": when.year,
        "month": when.month,
        "day": when.day,
        "time_zone": "UTC",
        "time": when.time(),
        "_finished_at": row.finished_at or 0,
    }
    return tomli_w.dumps(fields | _own_fields(code, stakes, hand, round), indent=2)


def _number(chips: Chips) -> int | Decimal:
    """TOML would get a decimal 5 as 5.0, and a reader would then split chips."""
    return to_amount(chips) if chips % CHIP else chips // CHIP


def _stakes(round: Round) -> dict[str, Any]:
    rules, players, (small, big) = round.rules, round.players.values(), round.blinds
    posts = {small: rules.small_blind, big: rules.big_blind, round.straddler: 2 * rules.big_blind}
    step = -1 if len(players) == 2 else 1  # heads-up, the format lists forced bets in reverse
    blinds, bet = [_number(posts.get(player.seat, 0)) for player in players], _number(rules.smallest_bet)
    return {
        "antes": [_number((rules.bomb_pot or rules.ante) + player.dead) for player in players][::step],
        **(
            {"bring_in": _number(rules.bring_in)}
            if round.variant.is_stud
            else {"blinds_or_straddles": blinds[::step]}
        ),
        **({"small_bet": bet, "big_bet": 2 * bet} if rules.limit == "fixed" else {"min_bet": bet}),
    }


def _own_fields(code: str, stakes: dict[str, Any], hand: HandHistory, round: Round) -> dict[str, Any]:
    """What else our reader needs to get the same hand back."""
    game, order, button = find_poker(hand.game), list(round.players), round.positions.button
    told = Fields(variant=code, starting_stacks=[], actions=[], **stakes)
    implied = game.spell_rules(game.read_rules(told.rules()))
    rules = {
        name: value for name, value in game.spell_rules(round.rules).items() if value != implied.get(name)
    }
    rules.pop("preset", None)
    if first_of_two_runs(round):
        rules["run_twice"] = True
    own = {
        "_hero": hand.hero is not None and order.index(hand.hero) + 1,
        "_button": button != order[-1] and button + 1,
        # A line of text, since a table of its own would need the hand's name in a file of several.
        "_rules": " ".join([f"{name}={value}".lower() for name, value in rules.items()]),
    }
    return {name: value for name, value in own.items() if value}


def _actions(round: Round, hero: int | None, misread: int | None) -> Iterator[str]:
    """What a reader could not replay is a comment. Given one board of two, it would pay the wrong player."""
    comment, players = "", {seat: f"p{at}" for at, seat in enumerate(round.players, 1)}
    drawn: list[str] = []  # the format deals these once everyone has discarded
    first_run = first_of_two_runs(round) if round.site else None
    for at, step in enumerate(round.steps):
        if step.kind == "board" and round.rules.bomb_pot and step.boards[0] == step.cards:
            able = [players[one.seat] for one in step.players if one.behind]
            yield from [f"{player} cc" for player in able if able[1:]]
        comment = _comment(round, at, misread) or comment
        if at == first_run:
            comment = _FIRST_RUN
            yield from [f"{comment}{players[one.seat]} twice" for one in step.players if not one.folded]
        if form := _ACTIONS.get(step.kind):
            player, cards = players.get(step.seat or 0), "".join(_cards(round, at, hero))
            prefix = comment or "# Asked: " * (step.kind in ("once", "twice"))
            yield prefix + form.format(player=player, cards=cards, amount=to_amount(step.amount))
            if step.kind == "discard":
                new = round.holding_at(at, hero or 0).drawn if step.seat == hero else (HIDDEN,) * step.amount
                drawn.append(f"{comment}d dh {player} {''.join(new)}")
        if drawn and len({len(one.draws) for one in step.players if not one.folded}) == 1:
            yield from drawn
            drawn.clear()


def _comment(round: Round, at: int, misread: int | None) -> str:
    """With which the actions start from this step on, if that changes here."""
    kind = round.steps[at].kind
    if at == misread:
        return "# With full blinds: "
    if kind == "board" and (round.rules.boards > 1 or round.variant.is_stud):
        return "# Shared card: " if round.variant.is_stud else "# Two boards: "
    if round.rules.boards == 1 and round.second_board and kind in ("twice", "second_board"):
        return _FIRST_RUN if kind == "twice" else "# Second run: "
    return "# Afterwards: " if kind == "win" else ""


def _cards(round: Round, at: int, hero: int | None) -> Cards:
    step = round.steps[at]
    if step.kind == "show_card":
        return step.cards + (HIDDEN,) * (len(round.holdings[step.seat or 0].cards) - len(step.cards))
    if hero is not None and step.seat == hero and step.kind in DEALING:
        own = round.holding_at(at, hero)
        return own.discards if step.kind == "discard" else cards_dealt(round.variant, step, own)
    return (HIDDEN,) * step.amount if step.kind == "discard" else step.cards


def _short_blind_step(hand: HandHistory, final: Round) -> int | None:
    """The first that PokerKit, the format's own reader, would get wrong: it counts a blind as posted."""
    rules = final.rules
    posted = sum(step.amount for step in final.steps if step.kind in ("small_blind", "big_blind", "bringin"))
    if posted == rules.small_blind + rules.big_blind + rules.bring_in:
        return None
    largest = 0  # raise so far, counted from what was really posted
    for round, move in hand.turns():
        if round.street or move is None or round.actor is None:
            break
        high, own = max(player.bet for player in round.players.values()), round.players[round.actor]
        if move.verb == "call":  # chips that nobody matches come back, so they change nothing
            matched = sum(player.live - rules.ante > high for player in final.players.values()) > 1
            wrong = move.total > high and matched
        elif rules.limit == "fixed":
            wrong = move.total > high + rules.smallest_bet
        else:
            too_small = move.verb == "raise" and move.total < min(high + largest, own.bet + own.behind)
            wrong = too_small or (rules.limit == "pot" and move.total > 2 * high - own.bet + round.pot)
            largest = max(largest, move.total - high)
        if wrong:
            return len(round.steps)
    return None
