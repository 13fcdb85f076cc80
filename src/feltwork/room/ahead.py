"""Moves that players choose before their turn. They are held in memory alone, and shown to nobody else."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from feltwork.chips import Amount
from feltwork.errors import IllegalMoveError, InputError
from feltwork.protocol import View
from feltwork.table import Actor


class _Choice(Struct, frozen=True):
    actor: Actor
    verb: str  # "ahead check/fold": its moves, in the order in which to try them
    betting_round: tuple[int, str]
    to_call: Amount
    sent_at: int | None = None  # the turn for which it has been sent to the table

    def move(self, view: View) -> str | None:
        moves = self.verb.removeprefix("ahead ").split("/")
        return next((move for move in moves if view.option(move.split()[0])), None)

    def holds(self, view: View) -> bool:
        """Only a choice with a fallback was made for any bet."""
        same_bet = view.to_call == self.to_call or "/" in self.verb
        return (
            same_bet and (view.number, view.phase) == self.betting_round and self.sent_at in (None, view.turn)
        )


class MovesAhead:
    def __init__(self) -> None:
        self._choices: dict[str | None, _Choice] = {}

    def choose(self, actor: Actor, view: View, verb: str, turn: int | None) -> None:
        chosen = self._choices.get(actor.id)
        if verb == "ahead none" or (chosen and chosen.verb == verb and chosen.sent_at is None):
            self.forget(actor.id)
        elif turn != view.turn:
            raise InputError(
                "The table has moved on, so nothing was chosen. Look at it, and choose again.", "stale"
            )
        elif any(option.verb == verb for option in view.ahead):
            self._choices[actor.id] = _Choice(actor, verb, (view.number, view.phase), view.to_call)
        else:
            offered = " or ".join(f"'{option.verb}'" for option in view.ahead)
            raise IllegalMoveError(
                f"That cannot be chosen now. {f'Say {offered}.' if offered else 'Wait for your turn.'}"
            )

    def forget(self, player_id: str | None) -> None:
        self._choices.pop(player_id, None)

    def follow(self, view_of: Callable[[str | None], View]) -> list[tuple[Actor, str, int]]:
        """Drop the choices that no longer hold. Returns the commands for those whose turn has come."""
        due = []
        for player_id, choice in list(self._choices.items()):
            view = view_of(player_id)
            move = choice.move(view)
            if not choice.holds(view) or not (move or view.ahead):
                self.forget(player_id)
            elif move and choice.sent_at is None:
                self._choices[player_id] = replace(choice, sent_at=view.turn)
                due.append((choice.actor, move, view.turn))
        return due

    def shown(self, player_id: str | None, view: View) -> View:
        choice = self._choices.get(player_id)
        if choice is None:
            return view
        if choice.sent_at is None:
            return replace(view, chosen_ahead=choice.verb)
        return replace(view, options=(), prompt="", can_hint=False)  # the move is on its way
