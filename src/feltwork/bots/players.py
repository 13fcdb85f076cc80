"""The poker players of each game, by name. Each is a function from a view, and some luck, to an action."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from feltwork.bots.draw import easy as draw_easy
from feltwork.bots.draw import expert as draw_expert
from feltwork.bots.draw import solid as draw_solid
from feltwork.bots.poker import baselines, easy, expert, solid
from feltwork.chips import to_amount
from feltwork.games import Chance
from feltwork.games.hand_history import hand_of, has_hundredths
from feltwork.protocol import View

Player: TypeAlias = Callable[[View, Chance], str]

_ANY_GAME: dict[str, Player] = {
    "easy": easy.play,
    "solid": solid.play,
    "expert": expert.play,
    "random": baselines.random,
    "caller": baselines.caller,
    "raiser": baselines.raiser,
    "shover": baselines.shover,
}
_AT_DRAW: dict[str, Player] = {"easy": draw_easy.play, "solid": draw_solid.play, "expert": draw_expert.play}


def poker_players(game: str) -> dict[str, Player]:
    players = _ANY_GAME | _AT_DRAW if game == "draw" else _ANY_GAME
    return {name: agreeing_to_two_runs(partial(_in_whole_chips, player)) for name, player in players.items()}


def _in_whole_chips(player: Player, view: View, chance: Chance) -> str:
    """Our players count whole chips, so where bets have hundredths they see each hundredth as a chip."""
    if not has_hundredths(view.rules):
        return player(view, chance)
    hand = hand_of(view).magnified()
    action = player(hand.view(hand.replay()), chance)
    verb, _, total = action.partition(" ")
    return f"{verb} {to_amount(int(total))}" if verb in ("bet", "raise") and total else action


def agreeing_to_two_runs(player: Player) -> Player:
    """Running the board twice costs nothing on average, so a computer leaves that choice to the people."""
    return partial(_move, player)


def _move(player: Player, view: View, chance: Chance) -> str:
    return "twice" if view.option("twice") else player(view, chance)
