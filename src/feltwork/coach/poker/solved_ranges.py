"""One place in the betting before the flop: how it came about, and how every hand goes on from it."""

from collections.abc import Sequence
from urllib.parse import urlencode

from feltwork.chips import CHIP
from feltwork.coach.poker.preflop_words import hand_play, in_blinds, range_blocks, seat_names
from feltwork.games.example_hands import is_preflop
from feltwork.games.hand_history import HandHistory
from feltwork.games.poker import Round
from feltwork.games.poker.moves import Move, read_move
from feltwork.protocol.documents import Block, Link, Links, Paragraph, Section
from feltwork.strategy.poker.replay import Replay
from feltwork.strategy.poker.starting import ORDER

_HELD = 0.02  # a hand that comes here less often than this is left off the grid
_PRIZES = Paragraph("Values count the prizes, by the Independent Chip Model.", "quiet")
_ROUGH = Paragraph("At a fixed limit, this is a rule of thumb.", "quiet")


def place(hand: HandHistory, line: Sequence[str], cell: str) -> tuple[list[Block], Section, str]:
    """The betting, the strategy, and what to say aloud. `line` holds the moves that can be taken back."""
    from feltwork.strategy.poker.hands import holdem_hands
    from feltwork.strategy.preflop import play

    replay = Replay(hand)
    round = replay.round
    names = seat_names(round)
    told = [f"{names[was.actor or 0]}: {_label(was, move)}." for was, move in replay.turns]
    so_far: list[Block] = [Paragraph(" ".join(told), "quiet")] if told else []
    back = Links(
        [
            Link("Start", _to([]) if line else "", name="start", key="s"),
            Link("Previous", _to(line[:-1]) if line else "", name="previous", key="p"),
        ]
    )
    if round.actor is None or not is_preflop(round):
        over = "The betting before the flop is over."
        ended = Section("No more to decide", [Paragraph(f"{over} Step back.", "quiet")], name="strategy")
        return [*so_far, back], ended, over
    solved, blind = play(replay), round.rules.smallest_bet / CHIP
    labels = [_label(round, read_move(round, round.actor, move)) for move in solved.moves]
    plays = [
        hand_play(name, weight, solved.shares[:, row].tolist(), (solved.values[:, row] / blind).tolist())
        for name, row in zip(ORDER, holdem_hands().examples, strict=True)
        if (weight := float(solved.ranges[round.actor][row])) >= _HELD or name == cell
    ]
    strategy, chosen = range_blocks(labels, plays, cell)
    onward = [
        Link(label.capitalize(), _to([*line, move]), name=move.replace(" ", ""))
        for move, label in zip(solved.moves, labels, strict=True)
    ]
    title = f"{names[round.actor]} to act"
    state = (
        f"The pot is {in_blinds(round.pot, round)} big blinds, "
        f"with {in_blinds(round.players[round.actor].behind, round)} behind."
    )
    betting = [*so_far, Paragraph(state, lead=f"{title}."), Links(onward), back]
    strategy += [_PRIZES] * solved.prizes_count + [_ROUGH] * (not solved.solved)
    return betting, Section(title, strategy, name="strategy"), chosen if cell else f"{title}. {state}"


def _label(round: Round, move: Move) -> str:
    if not move.is_wager:
        return move.verb
    if move.total == round.legal.most and "allin" in round.legal.verbs:
        return "all-in"
    return f"{'bet' if move.verb == 'bet' else 'raise to'} {in_blinds(move.total, round)}"


def _to(line: Sequence[str]) -> str:
    return "&" + urlencode({"line": ",".join(line), "cell": ""})
