"""A poker hand as PokerStars writes it, which is what trackers read."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC
from zoneinfo import ZoneInfo

from feltwork.cards import HIDDEN, Card
from feltwork.chips import to_amount
from feltwork.games.narration import counted
from feltwork.games.poker.rules import Rules
from feltwork.games.poker.state import Holding, Round, Step
from feltwork.history.formats.pokerstars_ending import bracketed, ending, street_name
from feltwork.history.played_round import first_of_two_runs, lasting_number, read_hand, start_of
from feltwork.store.rounds import RoundRow

# A game that PokerStars does not deal goes by its own title.
_GAMES = {
    "holdem": "Hold'em",
    "shortdeck": "6+ Hold'em",
    "omaha": "Omaha",
    "omaha5": "5 Card Omaha",
    "omaha8": "Omaha Hi/Lo",
    "stud": "7 Card Stud",
    "stud8": "7 Card Stud Hi/Lo",
    "razz": "Razz",
    "draw": "5 Card Draw",
    "deuce": "Single Draw 2-7 Lowball",
    "tripledraw": "Triple Draw 2-7 Lowball",
    "badugi": "Badugi",
}
_DRAWS = ("FIRST", "SECOND", "THIRD")
_LIMITS = {"no": "No Limit", "pot": "Pot Limit", "fixed": "Limit"}
# By a step's kind, the lines that need nothing but the step.
_LINES = {
    "ante": "{name}: posts the ante {amount}{all_in}",
    "small_blind": "{name}: posts small blind {amount}{all_in}",
    "big_blind": "{name}: posts big blind {amount}{all_in}",
    "big_blind_ante": "{name}: posts the ante {amount}{all_in}",
    "straddle": "{name}: posts straddle {amount}",
    "bringin": "{name}: brings in for {amount}{all_in}",
    "bet": "{name}: bets {amount}{all_in}",
    "call": "{name}: calls {amount}{all_in}",
    "check": "{name}: checks",
    "fold": "{name}: folds",
    "pat": "{name}: stands pat",
    "return": "Uncalled bet ({amount}) returned to {name}",
}
_NUMERALS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_TENS = ("", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC")
# Trackers find a line's meaning by its punctuation and its words, so a name must bring neither.
_PUNCTUATION = r":()\[\]*|#\""
_MISLEADING = re.compile(
    rf"[{_PUNCTUATION}]|^(Seat|Table|Dealt|Uncalled|Total|Board|PokerStars) "
    r"| (collected|showed|folded|mucked|said|joins|leaves|finished|wins|is|has|was|will)\b"
)


def write(row: RoundRow) -> str:
    (played, round), number = read_hand(row), lasting_number(row)
    hand, tournament, size = played.hand, played.tournament, len(round.opening_stacks)
    names = _safely_named({seat: hand.names[seat] for seat in sorted(round.players)})
    game = f"{_GAMES.get(row.game, round.variant.title)} {_LIMITS[round.rules.limit]}"
    utc, eastern = (
        start_of(row, played).astimezone(zone).strftime("%Y/%m/%d %H:%M:%S")
        for zone in (UTC, ZoneInfo("America/New_York"))
    )
    title, table = f" {game}", f"'Feltwork' {size}-max (Play Money)"
    if tournament:
        level = _TENS[tournament.level // 10] + _NUMERALS[tournament.level % 10]
        entry = f"{tournament.buy_in - tournament.bounty}" + f"+{tournament.bounty}" * bool(tournament.bounty)
        title = f"Tournament #{tournament.number}, {entry}+0 {game} - Level {level}"
        table = f"'{tournament.number} {tournament.table}' {size}-max"
    lines = [
        f"PokerStars Hand #{number}: {title} ({_stakes(round.rules)}) - {utc} UTC [{eastern} ET]",
        f"Table {table}" + f" Seat #{round.positions.button + 1} is the button" * (not round.variant.is_stud),
        *(
            f"Seat {at + 1}: {name} ({to_amount(round.players[at].opening)} in chips)"
            for at, name in names.items()
        ),
        *_play(round, names, hand.hero),
        *ending(round, names, tournament),
    ]
    return "\n".join(lines) + "\n\n\n"


def _stakes(rules: Rules) -> str:
    """The blinds, or at a fixed limit the two sizes of bet."""
    bet = to_amount(rules.smallest_bet)
    if rules.limit == "fixed":
        return f"{bet}/{2 * bet}"
    return f"{to_amount(rules.small_blind if rules.big_blind else rules.ante)}/{bet}"


def _safely_named(names: dict[int, str]) -> dict[int, str]:
    """`Zed: folds` becomes `Zed_folds`, with the seat's number if another player has that name."""
    safe = dict(names)
    for seat, name in names.items():
        if _MISLEADING.search(name):
            plain = "_".join(re.findall(rf"[^\s{_PUNCTUATION}]+", name)) or "Player"
            while plain in safe.values():
                plain += f"_{seat + 1}"
            safe[seat] = plain
    return safe


def _play(round: Round, names: dict[int, str], hero: int | None) -> Iterator[str]:
    """Up to the showdown, which PokerStars puts after the whole board even when all are in."""
    heading, labelled, first_run = "", round.rules.boards > 1, first_of_two_runs(round)
    if hero is not None and HIDDEN in round.holdings[hero].cards + round.holdings[hero].thrown:
        hero = None  # the history was not told their cards
    for at, step in enumerate(round.steps):
        if _heading(round, step) not in ("", heading):
            heading = _heading(round, step)
            yield f"*** {heading} ***"
        labelled |= at == first_run
        if step.seat is None:
            yield _board(round, step, labelled)
        elif step.kind in ("deal", "deal_more"):
            yield from _dealt(round, at, names[step.seat], step.seat == hero)
        elif step.seat == hero and step.kind == "discard":
            yield from _own_draw(round, round.holding_at(at, hero), names[hero])
        else:
            yield from _move(round, at, names[step.seat])


def _heading(round: Round, step: Step) -> str:
    """Of the street in which a step gives a player cards, or lets them stand pat."""
    variant = round.variant
    if step.kind in ("deal", "deal_more") and variant.is_stud:
        return street_name(variant, step.phase).replace("Street", "STREET").replace("River", "RIVER")
    if step.kind == "deal":
        return "HOLE CARDS" if variant.board_size else "DEALING HANDS"
    if step.kind in ("discard", "pat") and 1 < variant.draws <= len(_DRAWS):
        return f"{_DRAWS[max(len(player.draws) for player in step.players) - 1]} DRAW"
    return ""


def _board(round: Round, step: Step, labelled: bool) -> str:
    second = step.kind == "second_board"
    label = ("SECOND " if second else "FIRST ") * labelled
    before = step.boards[second][: -len(step.cards)]
    return f"*** {label}{street_name(round.variant, step.phase).upper()} *** {_groups(before, step.cards)}"


def _dealt(round: Round, at: int, name: str, own: bool) -> Iterator[str]:
    """Of a rival's cards, only those that are face up."""
    variant, step = round.variant, round.steps[at]
    held = round.holding_at(at, step.seat or 0).cards
    seen = variant.arranged(held) if own else variant.as_others_see(held)
    before, new = (
        [card for card in cards if card != HIDDEN]
        for cards in (seen[: -len(step.cards)], seen[-len(step.cards) :])
    )
    if new:
        yield f"Dealt to {name} {_groups(before, new)}"


def _own_draw(round: Round, own: Holding, name: str) -> Iterator[str]:
    yield f"{name}: discards {counted(len(own.discards), 'card')} {bracketed(own.discards)}"
    kept = [card for card in round.variant.arranged(own.stages[-2].cards) if card not in own.discards]
    yield f"Dealt to {name} {_groups(kept, own.drawn)}"


def _groups(*groups: Sequence[Card]) -> str:
    return " ".join(map(bracketed, filter(None, groups)))


def _move(round: Round, at: int, name: str) -> Iterator[str]:
    step = round.steps[at]
    all_in = " and is all-in" * any(one.seat == step.seat and not one.behind for one in step.players)
    if step.kind == "raise":
        # In the first betting round the bet to match is at least the big blind, even if less was posted.
        blind = (round.rules.big_blind or round.rules.bring_in) * (
            step.phase == round.variant.streets[0].name
        )
        to_match = max(blind, *(player.bet for player in round.steps[at - 1].players))
        yield f"{name}: raises {to_amount(step.amount - to_match)} to {to_amount(step.amount)}{all_in}"
    elif step.kind == "discard":
        yield f"{name}: discards {counted(step.amount, 'card')}"
    elif step.kind in _LINES:
        yield _LINES[step.kind].format(name=name, amount=to_amount(step.amount), all_in=all_in)
