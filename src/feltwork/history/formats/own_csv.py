"""Feltwork's own CSV: one row a round, for any game."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence

from feltwork.cards import HIDDEN, Card, parse_cards
from feltwork.chips import to_amount
from feltwork.csv_writer import csv_text, text_cell
from feltwork.errors import UnreadableError, quoted
from feltwork.games.catalog import GAMES, find_poker, is_poker
from feltwork.games.narration import counted, listed
from feltwork.history.formats.csv_values import (
    read_chips,
    read_signed_chips,
    read_text,
    read_time,
    read_whole,
    time_cell,
)
from feltwork.history.formats.imported_round import MOST_CARDS, Cells, Entry, Layout, Tail, scored_hand
from feltwork.history.lines import BETWEEN_HANDS, Ending, cards_text, ending_of, score_text
from feltwork.protocol import Hand
from feltwork.store.rounds import RoundRow

_COLUMNS = (
    *("Number", "Time", "Game", "Player cards", "Player score", "Opponent", "Opponent cards"),
    *("Opponent score", "Bet", "Outcome", "Net", "Result", "Original number", "Wallet", "Imported"),
)
_BOARD = "Board"
_POKER_COLUMNS = ("Straddle", "Tournament", _BOARD, "Unit")
_OUR_UNIT = "chips"
_OUTCOMES = ("win", "push", "lose")
_MOST_HANDS = 12  # three spots, each split to four
_TOURNAMENT_DIGITS = 18  # as other sites number theirs


def write(rows: Iterable[RoundRow]) -> Iterator[str]:
    yield "\ufeff"  # without it, Excel does not read UTF-8
    for cells in itertools.chain([OWN.columns], map(_cells, rows)):
        yield csv_text([cells], "\r\n")


def _cells(row: RoundRow) -> tuple[object, ...]:
    ending, for_chips = ending_of(row), bool(row.staked or row.net)
    return (
        row.number,
        time_cell(row.finished_at),
        row.game,
        cards_text(ending.hands, str),
        text_cell(score_text(ending.hands)),
        text_cell(ending.opponent),
        cards_text(ending.opponent_hands, str),
        text_cell(score_text(ending.opponent_hands)),
        to_amount(row.staked) if for_chips else None,
        row.outcome,
        to_amount(row.net) if for_chips else None,
        text_cell(ending.result),
        ending.original_number,
        None if row.wallet is None else to_amount(row.wallet),
        "yes" if row.imported else "no",
        text_cell(ending.straddle),
        ending.tournament,
        ending.boards_text(str),
        text_cell(row.unit or _OUR_UNIT),
    )


def _read(cells: Cells) -> Entry:
    game = _one_of(cells["Game"], list(GAMES), "a game")
    outcome = _one_of(cells["Outcome"], _OUTCOMES, "an outcome")
    scored = not is_poker(game)
    hands = _hands(cells["Player cards"], cells["Player score"], scored)
    opponent_hands = _hands(cells["Opponent cards"], cells["Opponent score"], scored)
    if not hands or (scored and len(opponent_hands) != 1):
        raise UnreadableError("A hand is missing. Give the player's cards and, at blackjack, the dealer's.")
    if not cells["Result"]:
        raise UnreadableError("The result is missing. Is the file cut short?")
    if bool(cells["Bet"]) != bool(cells["Net"]):
        raise UnreadableError("The bet or the net is missing. Give both, or neither.")
    original = read_whole(cells["Original number"], "number") if cells["Original number"] else None
    tournament = (
        read_whole(cells["Tournament"], "number", _TOURNAMENT_DIGITS) if cells["Tournament"] else None
    )
    board, second, third = _boards(cells[_BOARD], game)
    opponent, result = read_text(cells["Opponent"]), read_text(cells["Result"])
    ending = Ending(
        hands,
        opponent,
        opponent_hands,
        result,
        original,
        board,
        second,
        read_text(cells["Straddle"]),
        tournament,
        third,
    )
    staked, net = read_chips(cells["Bet"]), read_signed_chips(cells["Net"])
    # Earlier releases wrote a fold with nothing staked as a push. A lone blind that comes back is one.
    if not (scored or staked or result.startswith("You win")) and outcome == "push":
        outcome = "lose"
    return Entry(game, outcome, ending, read_time(cells["Time"]), staked, net, _unit(cells["Unit"]))


def _unit(cell: str) -> str | None:
    if (unit := read_text(cell)).lower() in ("", _OUR_UNIT):
        return None
    if not (unit.isprintable() and re.fullmatch(r"[A-Za-z]{3,5}|.{1,60} (?i:chips)", unit)):
        raise UnreadableError(f"{quoted(cell)} is not a unit. Is the file cut short? Write one such as USD.")
    return unit if " " in unit else unit.upper()


def _boards(cell: str, game: str) -> list[tuple[Card, ...]]:
    """All three runs, of which the later ones may be empty. A full table of stud shares its last card."""
    most = 1 if is_poker(game) and find_poker(game).variant.is_stud else GAMES[game].info.board_size
    boards = [parse_cards(text) for text in [*cell.split(BETWEEN_HANDS.strip(), 2), "", ""][:3]]
    if max(map(len, boards)) > most:
        raise UnreadableError(f"{quoted(cell)} is too long a board. This game's has {counted(most, 'card')}.")
    return boards


def _one_of(cell: str, words: Sequence[str], what: str) -> str:
    if cell.lower() not in words:
        raise UnreadableError(f"{quoted(cell)} is not {what}. Write {listed(words, 'or')}.")
    return cell.lower()


def _cards(text: str) -> tuple[Card, ...]:
    """An imported hand may not give its hero's."""
    return parse_cards(text.replace(HIDDEN, "")) + (HIDDEN,) * text.count(HIDDEN)


def _hands(cards_cell: str, score_cell: str, scored: bool) -> tuple[Hand, ...]:
    if not cards_cell and not score_cell:
        return ()
    held = [_cards(cards) for cards in cards_cell.split(BETWEEN_HANDS.strip())]
    scores = score_cell.split(BETWEEN_HANDS.strip())
    if len(held) != len(scores) or len(held) > _MOST_HANDS or max(map(len, held)) > MOST_CARDS:
        raise UnreadableError(
            f"{quoted(cards_cell)} does not fit {quoted(score_cell)}. Give each hand a score."
        )
    # Only at blackjack, under rules that deal none, can a player stand on no cards.
    if any(not cards and score.strip() != "0" for cards, score in zip(held, scores, strict=True)):
        raise UnreadableError(f"The cards that score {quoted(score_cell)} are missing. Put them back.")
    return tuple(
        scored_hand(cards, read_whole(score, "score")) if scored else Hand(cards, read_text(score))
        for cards, score in zip(held, scores, strict=True)
    )


def _board_may_be_cut(cells: Cells) -> bool:
    game = GAMES.get(cells["Game"].lower())
    boards = 1 + ("/" in cells["Player score"])  # a hand has a name for each run
    return game is not None and len(cells[_BOARD].replace("|", " ").split()) < boards * game.info.board_size


OWN = Layout(
    (*_COLUMNS, *_POKER_COLUMNS),
    frozenset({"Number", "Original number", "Wallet", "Imported", *_POKER_COLUMNS}),
    _read,
    ending=re.compile(r"^(yes|no)$", re.IGNORECASE),
    tail=Tail(_POKER_COLUMNS, _board_may_be_cut, re.compile(r"^[A-Z]{3}$|(?i:chips)$")),
)
