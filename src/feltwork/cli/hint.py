"""`feltwork hint`."""

from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.options import JsonFlag
from feltwork.cli.printing import print_document, print_json
from feltwork.cli.text_input import read_text
from feltwork.errors import InputError

if TYPE_CHECKING:
    from feltwork.coach.poker.decisions import Decision
    from feltwork.games.hand_history import HandHistory
    from feltwork.strategy.answer import Answer


def hint(
    file: Annotated[
        str, typer.Argument(help="A record of one poker hand, or a PHH file; - is standard input.")
    ],
    as_json: JsonFlag = False,
) -> None:
    """Advise whoever is to act at the end of a hand of poker."""
    from feltwork.coach.poker.decisions import decision_now
    from feltwork.coach.poker.grading import answer_to
    from feltwork.coach.poker.study import decision_document

    text = read_text(file)
    decision = decision_now(_from_record(text) if text.lstrip().startswith("{") else _from_phh(text))
    answer = answer_to(decision)
    if as_json:
        print_json(_facts(decision, answer))
    else:
        print_document(decision_document(decision, answer))


def _from_phh(text: str) -> "HandHistory":
    from feltwork.history.formats.phh_reader import read_hands

    if len(hands := read_hands(text)) != 1:
        raise InputError(f"This file has {len(hands):,} hands. Give a record or a PHH file of one hand.")
    return hands[0]


def _from_record(text: str) -> "HandHistory":
    from feltwork import games
    from feltwork.games.catalog import is_poker
    from feltwork.games.hand_history import hand_of
    from feltwork.games.narration import seat_names

    record = games.read_record(text)
    if not is_poker(record.game):
        raise InputError("This command advises on poker. For blackjack, use feltwork odds.")
    played = games.replay(record)
    if played.refused:
        raise InputError(f"Action {played.refused.index} is refused: {played.refused.message}")
    actor = next(iter(played.game.to_act(played.round)), None)
    return hand_of(played.game.view(played.round, actor, seat_names(len(record.stacks))))


def _facts(decision: "Decision", answer: "Answer | None") -> dict[str, object]:
    from feltwork.coach.poker.study import hint_on

    moves = [
        {"move": move, "share": share, "ev": round(value, 2) + 0.0}
        for move, share, value in (answer.moves if answer else ())
    ]
    return {
        "seat": decision.hand.hero,
        "moves": moves,
        "solved": bool(answer and answer.solved),
        "equity": answer and answer.equity,
        "text": hint_on(decision.view, answer).text,
    }
