"""Finds the player that a name stands for: one of ours, or a function that a user wrote."""

import importlib.util
import itertools
import sys
import traceback
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import cast

from feltwork.bots.arena import Entrant
from feltwork.bots.players import agreeing_to_two_runs, poker_players
from feltwork.errors import InputError, quoted
from feltwork.games import Chance
from feltwork.games.narration import listed
from feltwork.protocol import View

_SHAPE = "A bot is a function of (view, chance) that returns a move as text."
_JUDGE = "best-response"
_NUMBERS = itertools.count()


def find_entrants(names: Sequence[str], game: str) -> list[Entrant]:
    """Those of a match, in which the first may be the best response to the second."""
    if _JUDGE not in map(str.lower, names):
        return [find_entrant(name, game) for name in names]
    rival, ours = names[-1].lower(), poker_players(game)
    if len(names) != 2 or rival not in ours or game != "holdem":
        raise InputError(
            f"{_JUDGE} plays hold'em heads-up, against {listed(list(ours), 'or')}. "
            f"Name it first: {_JUDGE} expert --game holdem."
        )
    from feltwork.bots.best_response import BestResponse

    judge = BestResponse(rival)
    return [Entrant(_JUDGE, judge.play, judge.worth), find_entrant(rival, game)]


def find_entrant(name: str, game: str) -> Entrant:
    """A level or baseline by name, or `module:function`, where the module may be a path to a file."""
    players = poker_players(game)
    if name.lower() in players:
        return Entrant(name.lower(), players[name.lower()])
    source, _, attribute = name.rpartition(":")
    if not (source and attribute):
        choices = listed([*players, "module:function"], "or")
        raise InputError(f"There is no player called {quoted(name)}. Choose {choices}.")
    number = next(_NUMBERS)
    _function(source, attribute, number)  # a fault in loading it is told before any play
    return Entrant(name, partial(agreeing_to_two_runs, partial(_users_move, source, attribute, number)))


@cache
def _function(source: str, attribute: str, number: int) -> Callable[[View, Chance], object]:
    """A file is loaded afresh for each `number`, so two entrants share no memory."""
    function = getattr(_imported(source, number), attribute, None)
    if not callable(function):
        raise InputError(f"{quoted(source)} has no function called {quoted(attribute)}. {_SHAPE}")
    return cast(Callable[[View, Chance], object], function)


def _users_move(source: str, attribute: str, number: int, view: View, chance: Chance) -> str:
    """The function goes by its name, so that each worker process can load it."""
    function = _function(source, attribute, number)
    try:
        return str(function(view, chance))
    except (Exception, SystemExit) as error:
        raise InputError(f"{source}:{attribute} failed: {_fault(error)}. {_SHAPE}") from None


def _imported(source: str, number: int) -> object:
    path = Path(source).expanduser()
    module = path.name.removesuffix(".py")
    file = path.parent / f"{module}.py"
    sys.path.insert(0, str(path.parent.absolute()))
    try:
        return _run(file, number) if file.is_file() else importlib.import_module(module)
    except Exception as error:
        missing = isinstance(error, ModuleNotFoundError) and error.name == module.partition(".")[0]
        cure = "Run this from the folder that holds it, or give its path." if missing else "Correct it first."
        raise InputError(f"Cannot load {quoted(source, 200)}: {_fault(error)}. {cure}") from None


def _run(file: Path, number: int) -> object:
    """Under a name of its own: `old/bot.py` is not `new/bot.py`, and `random.py` is not Python's."""
    name = f"feltwork_bot_{number}"
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec is not None, "every .py file has a spec"
    assert spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _fault(error: BaseException) -> str:
    """What went wrong and, if that was in the user's code, where."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if "importlib" not in frame.filename and frame.filename != __file__]
    where = f" at line {theirs[0].lineno} of {Path(theirs[0].filename).name}" if theirs else ""
    return f"{type(error).__name__} {quoted(error, 200)}{where}"
