"""Finds the question to ask before a command is sent, however the command was spelled."""

import re
from contextlib import suppress

from feltwork.chips import parse_chips, to_amount
from feltwork.errors import InputError
from feltwork.protocol import Option, View
from feltwork.table.words import name_key
from feltwork.terminal.page import verb_and_rest
from feltwork.terminal.table import moves

# A script's next line is its answer, so a script is asked only what the first release asked.
_ASKED_OF_SCRIPTS = re.compile(r"fold|claim|leave|close|remove \d+")


def question_before(view: View, command: str, *, scripted: bool = False) -> str:
    """Empty if the command can be sent at once."""
    offered = (*view.options, *view.controls, *(view.table.host_controls if view.table else ()))
    if scripted:
        words = " ".join(command.lower().split())
        asked = (option for option in offered if _ASKED_OF_SCRIPTS.fullmatch(option.verb))
        return next((one.confirm for one in asked if words in (one.verb, one.key, one.text.lower())), "")
    if _stakes_everything(view, command) and (all_in := view.option("allin")):
        return all_in.confirm
    return next((option.confirm for option in offered if option.confirm and _means(command, option)), "")


def _means(command: str, option: Option) -> bool:
    """The table passes over what follows some verbs, so `close now` is `close`."""
    spellings = map(_squeezed, (option.verb, option.text.partition(" (")[0], option.key))
    verb, rest = verb_and_rest(command)
    has_amount = option.amount is not None and verb == option.key and rest[:1].isdigit()
    return _squeezed(command) in spellings or verb == option.verb or has_amount


def _squeezed(text: str) -> str:
    return name_key(text).replace(" ", "").replace("-", "")


def _stakes_everything(view: View, command: str) -> bool:
    (verb, amount), bet = verb_and_rest(" ".join(command.lower().split())), moves.wager(view)
    if bet and verb in (bet.verb, bet.key):
        with suppress(InputError):
            return to_amount(parse_chips(amount.removeprefix("to "))) == bet.max
    return False
