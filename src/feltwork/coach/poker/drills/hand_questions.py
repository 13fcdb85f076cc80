"""A decision of a hand as a question. What is right is what the review would not question."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from feltwork.chips import CHIP, format_amount, format_chips
from feltwork.coach.poker.decisions import Decision, decision_now
from feltwork.coach.poker.drills.question import Question
from feltwork.coach.poker.grading import answer_to
from feltwork.coach.poker.study import holdings, story
from feltwork.coach.question_ids import UnknownQuestionError
from feltwork.games import find_game
from feltwork.games.hand_history import HandHistory
from feltwork.games.narration import listed
from feltwork.games.poker.moves import KEYS
from feltwork.odds.poker.phrases import amount_text, is_all_in, lines_note, move_lines, move_text
from feltwork.odds.poker.range_grid import range_grid
from feltwork.odds.poker.reasons import advice_text, figures_text
from feltwork.protocol import Hand, Option, View
from feltwork.protocol.coach import Place
from feltwork.protocol.equity import RangeRequest
from feltwork.strategy.answer import wagered
from feltwork.strategy.poker.table import dealt_in, own_seat, rivals

if TYPE_CHECKING:
    from feltwork.strategy.answer import RangePlay

# By how many seats are dealt in after the player's.
_WHERE = ("on the button", "in the cutoff", "in the hijack")


def question_on(hand: HandHistory) -> Question:
    decision = decision_now(hand)
    view, answer = decision.view, answer_to(decision)
    if answer is None or view.option("pat"):
        raise UnknownQuestionError
    offered = sorted((rated.move for rated in answer.moves), key=lambda move: (move != "fold", wagered(move)))
    options = dict(zip(offered, _options(view, offered), strict=True))
    losses = {options[move].verb: answer.loss(move) for move in offered}
    ranges = _ranges(view, answer.play) if answer.play and not view.board else ""
    return Question(
        f"You are {_where(view)}. Your move?",
        _facts(decision),
        tuple(Place(one.name, Hand(tuple(one.cards))) for one in holdings(view)),
        tuple(options.values()),
        frozenset(verb for verb, lost in losses.items() if lost == 0),
        f"{advice_text(view, answer)} {figures_text(view, answer)}".strip(),
        tuple(replace(line, do=options[line.do].verb) for line in move_lines(view, answer)),
        f"{lines_note(view, answer)} {ranges}".strip(),
        decision.hand,
        {option.verb: move for move, option in options.items()},
        {verb: f"That loses about {amount_text(view, lost)}." for verb, lost in losses.items() if lost},
    )


def _options(view: View, moves: list[str]) -> list[Option]:
    """A verb names its amount, and has a number for a key, only where there are several sizes."""
    sizes = [move for move in moves if wagered(move) and not is_all_in(view, move)]

    def option(move: str) -> Option:
        if move in sizes and sizes[1:]:
            return Option(move, move_text(view, move), str(sizes.index(move) + 1))
        verb = "allin" if is_all_in(view, move) else move.split()[0]
        return Option(verb, move_text(view, move), KEYS[verb])

    return [option(move) for move in moves]


def _where(view: View) -> str:
    order, blind = dealt_in(view), own_seat(view).blind
    after = order[::-1].index(view.you or 0)
    if not view.big_blind:
        return {0: "last to act", len(order) - 1: "first to act"}.get(
            after, f"to act with {after} behind you"
        )
    if after and blind in ("small", "big"):
        return f"in the {blind} blind"
    if after < len(_WHERE):
        return _WHERE[after]
    before = view.seats[order[-after - 2]] if after + 1 < len(order) else None
    return "under the gun" if before and before.blind == "big" else f"{after} seats before the button"


def _facts(decision: Decision) -> tuple[str, ...]:
    hand, view, _ = decision
    stakes = f"a big blind of {format_amount(view.big_blind)}" if view.big_blind else "antes only"
    stacks = {seat: stack for seat, stack in enumerate(hand.stacks) if stack}
    facts = [f"{find_game(view.game).info.title}, {len(stacks)} players, {stakes}."]
    if len(set(stacks.values())) == 1:
        facts.append(f"Each began with {amount_text(view, max(stacks.values()) / CHIP)}.")
    else:
        matter = [seat for seat in stacks if hand.prizes or seat in rivals(view)]
        others = [f"{hand.names[seat]} {format_chips(stacks[seat])}" for seat in matter if seat != view.you]
        facts.append(f"Stacks: you {format_chips(stacks[view.you or 0])}, {', '.join(others)}.")
    if hand.elsewhere:
        facts.append(f"At other tables, {hand.elsewhere.players} more have {hand.elsewhere.chips:,} in all.")
    if hand.prizes:
        facts.append(f"The prizes are {listed([format_chips(prize) for prize in hand.prizes])}.")
    folded = any(event.kind == "fold" for event in view.events)
    facts += story(view) or ["All before you have folded."] * folded
    return (*facts, f"The pot is {format_amount(view.pot)}.")


def _ranges(view: View, play: "RangePlay") -> str:
    """The hands that mostly raise, and those that mostly call, of those that come here."""
    from feltwork.odds.poker.range_squares import by_class

    comes = by_class(play.ranges[view.you or 0])
    told = []
    raises = [at for at, move in enumerate(play.moves) if wagered(move)]
    calls = [at for at, move in enumerate(play.moves) if move == "call"]
    for verb, rows in (("raises", raises), ("calls with", calls)):
        shares = by_class(play.shares[rows].sum(axis=0))
        if names := [name for name in shares if shares[name] > 0.5 and comes[name] > max(comes.values()) / 4]:
            grid = range_grid(RangeRequest("", tuple(names)))
            hands = grid.text.replace(",", ", ").replace("random", "any two cards")
            told.append(f"Here the coach {verb} {grid.share:.1%} of hands: {hands}.")
    return " ".join(told)
