"""`feltwork replay`."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated, TypeAlias

import typer

from feltwork.cli.options import JsonFlag
from feltwork.errors import InputError

if TYPE_CHECKING:
    from feltwork.games import Replay

# By its place in the file, what plays each round and names its seats.
_Rounds: TypeAlias = dict[str, Callable[[], tuple["Replay", Sequence[str]]]]
_SEATING = ("seats", "seat_count", "_button")


def replay(
    file: Annotated[
        str,
        typer.Argument(help="Records, one a line, or hands in a .phh or .phhs file; - is standard input."),
    ],
    as_json: JsonFlag = False,
) -> None:
    """Play recorded rounds through the rules."""
    from feltwork.cli.text_input import read_text
    from feltwork.protocol import encode

    is_phh = file.lower().endswith((".phh", ".phhs"))
    rounds = (_hands if is_phh else _records)(read_text(file))
    if not rounds:
        raise InputError(f"There are no records in {file}. Write one JSON object a line.")
    faults = []
    for place, play in rounds.items():
        try:
            played, names = play()
        except InputError as error:
            faults.append(f"{place}: {error}")
            told = f"{place}: {error}" if is_phh else f"{place}\n  {error}\n"
            print(encode({"error": error.message}).decode() if as_json else told)
            continue
        if played.refused:
            faults.append(f"{place}, action {played.refused.index}: {played.refused.message}")
        print(
            encode(_facts(played)).decode()
            if as_json
            else (_line if is_phh else _story)(place, played, names)
        )
    if faults:
        raise InputError(faults[0] + (f" ({len(faults)} records have faults.)" if len(faults) > 1 else ""))


def _records(text: str) -> _Rounds:
    from feltwork import games
    from feltwork.games.narration import seat_names

    def play(line: str) -> tuple["Replay", Sequence[str]]:
        played = games.replay(games.read_record(line))
        return played, seat_names(len(played.round.stacks))

    return {f"Line {at}": partial(play, line) for at, line in enumerate(text.split("\n"), 1) if line.strip()}


def _hands(text: str) -> _Rounds:
    from feltwork.games import Replay, find_game
    from feltwork.history.formats.phh_reader import hand_from, read_tables

    def play(table: dict[str, object]) -> tuple[Replay, Sequence[str]]:
        # Without its seat numbers, the answer lists the players as the file does.
        hand = hand_from({name: value for name, value in table.items() if name not in _SEATING})
        return Replay(find_game(hand.game), hand.replay(), None), hand.names

    return {f"Hand {name}": partial(play, table) for name, table in read_tables(text).items()}


def _facts(played: "Replay") -> dict[str, object]:
    from feltwork.chips import to_amount
    from feltwork.protocol import Option

    game, round = played.game, played.round
    offered = [() if round.over else game.options(round, seat) for seat in range(len(round.stacks))]
    return {
        "over": round.over,
        "stacks": [to_amount(stack) for stack in round.stacks],
        "options": [[Option(o.verb, amount=o.amount, min=o.min, max=o.max) for o in own] for own in offered],
        **(game.findings(round) if round.over else {}),
        **({"board": game.view(round, None, [""] * len(round.stacks)).board} if game.info.board_size else {}),
        "refused": played.refused,
    }


def _line(place: str, played: "Replay", names: Sequence[str]) -> str:
    from feltwork.chips import format_chips

    view, stacks = played.game.view(played.round, None, names), map(format_chips, played.round.stacks)
    line = f"{place}: {played.game.info.title}. {view.summary or view.prompt} Stacks: {' | '.join(stacks)}"
    return "".join(filter(str.isprintable, line))  # the names are the file's


def _story(place: str, played: "Replay", names: Sequence[str]) -> str:
    from feltwork.chips import format_chips
    from feltwork.display.table import is_news
    from feltwork.games.narration import listed

    game, round = played.game, played.round
    lines = [event.text for event in game.view(round, None, names).events if is_news(event)]
    if played.refused:
        lines.append(f"Action {played.refused.index} is refused: {played.refused.message}")
    for seat in game.to_act(round):
        lines.append(
            f"{names[seat]} may {listed([option.verb for option in game.options(round, seat)], 'or')}."
        )
    lines.append(f"Stacks: {' | '.join(format_chips(stack) for stack in round.stacks)}")
    return "\n  ".join([f"{place}: {game.info.title}", *lines]) + "\n"
