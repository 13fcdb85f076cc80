"""Moves that players choose before their turn. Each is stored, and shown to nobody else."""

import asyncio
from collections.abc import Callable

from msgspec.structs import replace

from feltwork.chips import Amount
from feltwork.errors import IllegalMoveError, InputError
from feltwork.protocol import OwnPart, View
from feltwork.store.moves_ahead import MoveAhead, MoveAheadStore
from feltwork.store.threads import to_writing_thread

_FOLD, _CHECK_OR_FOLD = "ahead fold", "ahead check/fold"


def _situation(view: View, verb: str) -> str:
    """What must stay the same for a choice to hold. One that may end in a fold is made for any bet."""
    bet = "any" if verb in (_FOLD, _CHECK_OR_FOLD) else max(seat.bet for seat in view.seats if seat)
    own_steps = sum(event.seat == view.you for event in view.events)
    return f"{view.number} {view.phase} {own_steps} {bet}"


def _ticked(choice: MoveAhead, to_call: Amount | None) -> str:
    """The option that says what will be done: once there is a bet, `ahead check/fold` is a fold."""
    return _FOLD if choice.verb == _CHECK_OR_FOLD and to_call else choice.verb


def _move(choice: MoveAhead, view: View) -> str | None:
    """The first of its moves that is on offer: `ahead check/fold` has two."""
    moves = choice.verb.removeprefix("ahead ").split("/")
    return next((move for move in moves if view.option(move.split()[0])), None)


class MovesAhead:
    """Those at one table."""

    def __init__(self, store: MoveAheadStore, table_id: str) -> None:
        self._store, self._table_id = store, table_id
        self.choices: dict[str, MoveAhead] = {}  # by player
        self._playing: set[str] = set()

    async def load(self) -> None:
        """From before a restart, or from another server."""
        self.choices = await asyncio.to_thread(self._store.of_table, self._table_id)

    async def choose(self, player_id: str, view: View, verb: str, turn: int | None) -> None:
        """Choosing the same again takes it back."""
        chosen, choice = self.choices.get(player_id), None
        takes_back = verb == "ahead none" or (chosen and verb in (chosen.verb, _ticked(chosen, view.to_call)))
        if player_id in self._playing or not (takes_back or turn == view.turn):
            raise InputError("The table has moved on, so nothing was changed. Look at it again.", "stale")
        if not takes_back:
            if not any(option.verb == verb for option in view.ahead):
                offered = " or ".join(f"'{option.verb}'" for option in view.ahead)
                cure = f"Say {offered}." if offered else "Wait for your turn."
                raise IllegalMoveError(f"That cannot be chosen now. {cure}")
            choice = MoveAhead(verb, _situation(view, verb))
        await to_writing_thread(self._store.keep, self._table_id, player_id, choice)
        self.forget(player_id)
        self.choices |= {player_id: choice} if choice else {}

    async def still_stands(self, player_id: str) -> bool:
        """It may have been taken back on another server."""
        stored = await asyncio.to_thread(self._store.of_table, self._table_id)
        return player_id in self.choices and stored.get(player_id) == self.choices[player_id]

    def forget(self, player_id: str) -> None:
        self.choices.pop(player_id, None)
        self._playing.discard(player_id)

    def follow(self, view_of: Callable[[str], View]) -> list[tuple[str, str, int]]:
        """Drop the choices that no longer hold. Returns the player, move and turn of each that is due."""
        due = []
        for player_id, choice in list(self.choices.items()):
            view = view_of(player_id)
            if not view.running or _situation(view, choice.verb) != choice.situation:
                self.forget(player_id)
            elif player_id not in self._playing and (move := _move(choice, view)):
                self._playing.add(player_id)
                due.append((player_id, move, view.turn))
        return due

    def shown(self, player_id: str | None, own: OwnPart) -> OwnPart:
        if player_id in self._playing:
            return replace(own, view=own.view | {"options": (), "prompt": "", "can_hint": False})
        if choice := self.choices.get(player_id or ""):
            return replace(own, view=own.view | {"chosen_ahead": _ticked(choice, own.view.get("to_call"))})
        return own
