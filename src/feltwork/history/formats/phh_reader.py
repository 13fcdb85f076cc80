"""Reads hands in the Poker Hand History format: one in a `.phh` file, or many in a `.phhs`."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from msgspec.structs import replace

from feltwork.cards import HIDDEN, Card, parse_card
from feltwork.chips import CHIP, parse_chips, to_chips
from feltwork.errors import InputError, RecordError, quoted
from feltwork.games.catalog import find_poker
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker import Round, Variant, streets
from feltwork.games.poker.moves import read_move, unshown_cards
from feltwork.history.formats.phh_fields import Fields, fields_of

# Our writer puts what other readers could not replay in comments that start like this.
OWN_COMMENTS = (
    "Afterwards",
    "Asked",
    "First run",
    "Second run",
    "Shared card",
    "Two boards",
    "With full blinds",
)
_OWN_COMMENT = re.compile(rf"^# (?:{'|'.join(OWN_COMMENTS)}): ")
_ACTION = re.compile(
    r"d (?P<dealing>db|dh p(?P<to>\d{1,2})) (?P<dealt>.+)"
    r"|p(?P<player>\d{1,2}) (?P<verb>pb|f|cc|cbr|sd|sm|once|twice|rabbit)(?: (?P<rest>.+))?"
)
_VERBS = {"pb": "bringin", "f": "fold"}
_BURNT = 4  # at most, where cards are burnt; so discards may come again that much sooner


class _Action(NamedTuple):
    text: str
    verb: str
    seat: int  # -1 for the board
    rest: str


def read_tables(text: str) -> dict[str, Any]:
    """Each hand's fields by its name in the file; a lone hand is "1". Raises `RecordError`."""
    try:
        document = tomllib.loads(text, parse_float=Decimal)
    except (ValueError, RecursionError, ArithmeticError) as error:
        raise RecordError(f"This is not PHH, which is TOML: {quoted(error, 100)}. Mend that line.") from None
    if not document:
        raise RecordError("There is no hand in this file. Give one in PHH, with its variant and its actions.")
    return document if all(isinstance(table, dict) for table in document.values()) else {"1": document}


def read_hands(text: str) -> list[HandHistory]:
    """Raises `InputError` at the first hand that is faulty."""
    return [hand_from(table) for table in read_tables(text).values()]


def hand_from(table: Any) -> HandHistory:
    """The hand may stop before its end. Raises `InputError` unless our rules can play it."""
    fields = fields_of(table)
    actions = list(actions_of(fields))
    hand = _set_up(fields, actions)
    moves, round = _played(hand, actions)
    mucked = {action.seat for action in actions if action.verb == "sm" and not action.rest}
    if thrown_away := [seat for seat in mucked if round.players[seat].won and seat in round.shown_down]:
        # Whoever mucks gives up the pot, as a hand does that is not known.
        cards = [
            "".join(round.players[seat].showing) if seat in thrown_away else own
            for seat, own in enumerate(hand.cards)
        ]
        hand = replace(hand, cards=tuple(cards))
        moves, round = _played(hand, actions)
    return replace(hand, moves=tuple(moves))


def actions_of(fields: Fields) -> Iterator[_Action]:
    seats = fields.seating()
    for written in fields.actions:
        if not (text := " ".join(_OWN_COMMENT.sub("", written).partition("#")[0].split())):
            continue
        match = _ACTION.fullmatch(text.lower())
        player = match and (match["to"] or match["player"])
        if not match or (player and not 1 <= int(player) <= len(seats)):
            raise RecordError(f"{quoted(text)} is no action of this hand. Write such as: p1 cbr 30")
        verb = match["verb"] or match["dealing"][:2]
        yield _Action(
            text, verb, seats[int(player) - 1] if player else -1, match["dealt"] or match["rest"] or ""
        )


def _set_up(fields: Fields, actions: Sequence[_Action]) -> HandHistory:
    """The hand without its moves."""
    game, seats, size = find_poker(fields.game), fields.seating(), fields.table_size()
    stacks = dict(zip(seats, map(to_chips, fields.starting_stacks), strict=True))
    names = dict(zip(seats, fields.players or [f"Player {at + 1}" for at in range(len(seats))], strict=True))
    rules = game.read_rules(fields.rules(), len(seats))
    bets = [parse_chips(action.rest) for action in actions if action.verb == "cbr"]
    ends = [stack for stack in fields.finishing_stacks if stack.is_finite()]
    if any(chips % rules.unit for chips in (*stacks.values(), *bets)) or (
        rules.unit == CHIP and any(stack != stack.to_integral_value() for stack in ends)
    ):
        rules = replace(rules, hundredths=True)
    if not all(stacks.values()):
        raise RecordError("One of its players has no chips. Leave that player out.")
    piles = {seat: pile_of([action for action in actions if action.seat == seat]) for seat in seats}
    board = [card for action in actions if action.verb in ("db", "rabbit") for card in cards_of(action)]
    _check_once_each(game.variant, [*board, *(card for pile in piles.values() for card in pile)])
    return HandHistory(
        game=fields.game,
        rules=game.spell_rules(rules),
        names=tuple([names.get(seat, "") for seat in range(size)]),
        stacks=tuple(map(stacks.get, range(size))),
        cards=tuple(["".join(piles.get(seat, ())).rstrip("?") for seat in range(size)]),
        positions=fields.positions(),
        moves=(),
        board="".join(board),
        hero=None if fields.hero is None else seats[fields.hero - 1],
        number=fields.hand if isinstance(fields.hand, int) else 0,
    )


def cards_of(action: _Action) -> list[Card]:
    """A card with an unknown rank or suit is unknown. A dash stands for the cards that were dealt."""
    written = re.findall("..?", action.rest.replace("10", "t").replace(" ", "").removeprefix("-"))
    return [HIDDEN if "?" in card else parse_card(card) for card in written]


def pile_of(own: Sequence[_Action]) -> list[Card]:
    """A player's cards in the order in which they came. Those discarded or shown fill in for unknown ones."""
    pile: list[Card] = []
    held: list[int] = []  # places in the pile
    for action in own:
        if action.verb == "dh":
            held += range(len(pile), len(pile) + len(cards_of(action)))
            pile += cards_of(action)
        elif action.verb in ("sd", "sm"):
            named = cards_of(action)
            if action.verb == "sm" and len(named) == len(held) and _fits(named, [pile[at] for at in held]):
                for at, card in zip(held, named, strict=True):
                    pile[at] = pile[at] if card == HIDDEN else card
                continue
            for card in named if action.verb == "sd" else [card for card in named if card != HIDDEN]:
                places = [at for at in held if pile[at] == card] or [at for at in held if pile[at] == HIDDEN]
                if not places:
                    raise RecordError(f"{quoted(action.text)} names a card that the player does not hold.")
                pile[places[0]] = card
                if action.verb == "sd":
                    held.remove(places[0])
    return pile


def _fits(shown: Sequence[Card], held: Sequence[Card]) -> bool:
    """Whether they are in the same order, as far as both are known."""
    return all(
        card in (own, HIDDEN) or (own == HIDDEN and card not in held)
        for card, own in zip(shown, held, strict=True)
    )


def _check_once_each(variant: Variant, cards: Sequence[Card]) -> None:
    may_repeat = variant.reshuffles and len(cards) > len(variant.deck) - _BURNT
    for card, copies in Counter(cards).items():
        if card != HIDDEN and card not in variant.deck:
            raise RecordError(f"It deals {card}, which {variant.title} is played without.")
        if card != HIDDEN and copies > 1 and not may_repeat:
            raise RecordError(f"It deals {card} twice. Poker is dealt from one deck.")


def _played(hand: HandHistory, actions: Sequence[_Action]) -> tuple[list[str], Round]:
    """PHH has one word for a check and a call, and one for a bet and a raise. The engine knows which."""
    round, supply = hand.deal()
    first_board = next((at for at, action in enumerate(actions) if action.verb == "db"), len(actions))
    for at, action in enumerate(actions):
        if action.verb == "cc" and round.rules.bomb_pot and at < first_board:
            continue  # the format has betting before the flop
        try:
            if text := _move(round, action):
                round = streets.apply(round, action.seat, read_move(round, action.seat, text), supply)
        except InputError as error:
            raise RecordError(f"Our rules refuse {quoted(action.text)}. {error.message}") from None
    for seat, own in round.holdings.items():
        if len(hand.cards[seat]) > 2 * len(own.cards + own.thrown):
            raise RecordError(f"{hand.names[seat]} is dealt too many cards for {round.variant.title}.")
    return list(round.actions), round


def _move(round: Round, action: _Action) -> str:
    """Empty where our rules need no move."""
    match action.verb:
        case "dh" | "db":
            return ""
        case "cc":
            able = [player for player in round.players.values() if player.behind and not player.folded]
            asked = action.seat == round.actor and round.phase not in ("draw", "runs")
            # The format's own engine asks for a check even when nobody is left to bet against.
            return "" if len(able) < 2 and not asked else "call" if round.owed(action.seat) else "check"
        case "cbr":
            return f"{'raise' if round.betting.high else 'bet'} {action.rest}"
        case "sd":
            return f"discard {' '.join(cards_of(action))}" if action.rest else "pat"
        case "sm":
            return _show(round, action)
    return _VERBS.get(action.verb, action.verb)


def _show(round: Round, action: _Action) -> str:
    """A showdown needs no moves, but a player may show more than it asks for."""
    if not round.over or not action.rest or action.seat in round.shown:
        return ""
    named = round.holdings[action.seat].cards if action.rest == "-" else cards_of(action)
    if len(named) == len(round.holdings[action.seat].cards) and HIDDEN not in named:
        return "show"
    some = [card for card in named if card in unshown_cards(round, action.seat)]
    return f"show {' '.join(some)}" if some else ""
