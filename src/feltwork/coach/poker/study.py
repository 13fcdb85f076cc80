"""One decision as a document: the hand so far, the coach's answer, and the way into the solver."""

from collections.abc import Sequence

from feltwork.cards import card_label
from feltwork.chips import format_amount
from feltwork.coach.poker.decisions import Decision
from feltwork.coach.poker.grading import answer_to, deed, grade
from feltwork.coach.poker.spots import kind_of_spot
from feltwork.coach.question_ids import write_id
from feltwork.errors import InputError
from feltwork.games import find_game
from feltwork.odds.draw import hints as draw
from feltwork.odds.poker.advice import MOST_WAGERS, is_too_long
from feltwork.odds.poker.hints import hint_from
from feltwork.protocol import Hint, HintLine, View
from feltwork.protocol.documents import (
    Block,
    Bullets,
    Cards,
    Cell,
    Colour,
    Columns,
    Document,
    Grid,
    Holding,
    Link,
    Links,
    Paragraph,
    Section,
    address,
)
from feltwork.protocol.solver import Spot
from feltwork.strategy.answer import Answer
from feltwork.strategy.poker.table import own_cards, own_seat, rivals, variant_of

_TOLD = ("bomb_pot", "straddle", "check", "call", "bringin", "bet", "raise", "fold", "discard", "pat")
_MOST_LINES = 8  # of the many ways to draw
_TOO_LONG = f"The coach solves hands of up to {MOST_WAGERS} bets and raises. Open an earlier decision."


def study(decision: Decision) -> Document:
    """It solves, so it belongs in a worker."""
    return decision_document(decision, answer_to(decision))


def decision_document(decision: Decision, answer: Answer | None) -> Document:
    view = decision.view
    hint = hint_on(view, answer)
    advice: list[Block] = [
        *([_verdict(decision, answer)] if decision.move else []),
        *map(Paragraph, hint.text.splitlines()),
    ]
    if hint.lines:
        advice += [lines_grid(hint.lines[:_MOST_LINES]), Paragraph(hint.note, "quiet")]
    advice += _onward(decision)
    so_far: list[Block] = [Cards(holdings(view)), Bullets([*story(view), _standing(view)])]
    parts = [Section("The hand so far", so_far, name="hand"), Section("The coach", advice, name="verdict")]
    blocks: list[Block] = [Columns(parts, (3, 2))]
    blocks += [Section("", [hint.squares], name="range")] if hint.squares else []
    lead = f"{find_game(view.game).info.title}: {kind_of_spot(view)}."
    return Document("A decision", blocks, lead, spoken=hint.text)


def hint_on(view: View, answer: Answer | None) -> Hint:
    return draw.hint(view) if answer and view.option("pat") else hint_from(view, answer)


def lines_grid(lines: Sequence[HintLine]) -> Grid:
    def move(line: HintLine) -> Cell:
        colour: Colour = "gold" if line.best else ""
        return Cell("★ " * line.best + line.text, colour, meaning=line.text + ", best" * line.best)

    return Grid("What each move is worth", (), [[move(line), line.value_text] for line in lines])


def holdings(view: View) -> list[Holding]:
    held = (("You", own_cards(view)), ("Board", view.board), ("Second board", view.second_board))
    showing = [(rival.name, rival.hands[0].up) for rival in rivals(view).values()]
    return [Holding(name, cards) for name, cards in (*held, *showing) if cards]


def story(view: View) -> list[str]:
    """A line for each street. Whoever folded at their first turn is left out."""
    streets: list[list[str]] = [[]]
    moved: set[int | None] = set()
    names = (street.name for street in variant_of(view).streets if street.board)
    for event in view.events:
        if event.kind == "board":
            name = next(names, "board").capitalize()
            streets.append([f"{name} {' '.join(map(card_label, event.cards))}."])
        elif event.kind == "second_board":
            streets[-1].append(f"Second board {' '.join(map(card_label, event.cards))}.")
        elif event.kind == "deal_more" and event.seat == view.you:
            streets.append([event.text])
        elif event.kind in _TOLD and (event.kind != "fold" or event.seat in moved or streets[1:]):
            moved.add(event.seat)
            streets[-1].append(event.text)
    return [" ".join(street) for street in streets if street]


def solver_spot(decision: Decision) -> tuple[Spot, str]:
    """With the line to the decision. It solves the streets before, so it belongs in a worker."""
    from feltwork.odds.poker.advice.spots import spot_and_line

    if why_not := _TOO_LONG if is_too_long(decision.hand) else _why_no_solver(decision.view):
        raise InputError(why_not)
    return spot_and_line(decision.hand)


def _standing(view: View) -> str:
    behind = format_amount(own_seat(view).stack)
    blind = f" The big blind is {format_amount(view.big_blind)}." if view.big_blind else ""
    return f"The pot is {format_amount(view.pot)}, and you have {behind} behind.{blind}"


def _verdict(decision: Decision, answer: Answer | None) -> Paragraph:
    if answer is None:
        return Paragraph(f"{deed(decision)}. The coach has no value for that, and charges nothing.", "note")
    if (graded := grade(decision, answer)).loss:
        return Paragraph(graded.remark, "wrong")
    if any(rated.move == decision.move for rated in answer.sound_moves):
        return Paragraph(f"{deed(decision)}, as the coach would.", "right")
    return Paragraph(f"{deed(decision)}, which is as good, as far as the coach can tell.", "right")


def _onward(decision: Decision) -> list[Block]:
    hand, view, _ = decision
    if is_too_long(hand):
        return [Paragraph(_TOO_LONG, "quiet")]
    if view.game == "holdem" and not view.board:
        ranges = address("poker-ranges", decision=write_id(hand))
        return [Links([Link("Open the solved ranges", ranges, name="ranges", key="o", primary=True)])]
    if why_not := _why_no_solver(view):
        return [Paragraph(why_not, "quiet")]
    to = address("poker-solver", decision=write_id(hand))
    return [Links([Link("Open in the solver", to, "solve", key="o", primary=True)])]


def _why_no_solver(view: View) -> str:
    if view.game != "holdem":
        return "The solver plays hold’em alone, so this decision does not open in it."
    if not view.board:
        return "The solver begins at the flop."
    if view.second_board:
        return "The solver plays one board, so this decision does not open in it."
    if len(rivals(view)) > 1:
        return "The solver takes two players, and more are left here, so this decision does not open in it."
    return ""
