"""The poker players of each game, by name. Each is a function from a view, and some luck, to an action."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from feltwork.bots.draw import easy as draw_easy
from feltwork.bots.draw import solid as draw_solid
from feltwork.bots.poker import baselines, easy, expert, solid
from feltwork.bots.poker.discards import sensible_draw
from feltwork.bots.poker.spot import Spot
from feltwork.chips import to_amount
from feltwork.games import Chance
from feltwork.games.hand_history import hand_of, has_hundredths
from feltwork.protocol import View

Player: TypeAlias = Callable[[View, Chance], str]
_Betting: TypeAlias = Callable[[Spot, Chance], str]


def poker_players(game: str) -> dict[str, Player]:
    easily, solidly = (draw_easy.bet, draw_solid.bet) if game == "draw" else (easy.bet, solid.bet)
    players: dict[str, Player] = {
        "easy": partial(_drawing_sensibly, easily),
        "solid": partial(_drawing_sensibly, solidly),
        "expert": partial(_expert, solidly),
        "random": baselines.random,
        "caller": partial(_drawing_sensibly, baselines.caller),
        "raiser": partial(_drawing_sensibly, baselines.raiser),
        "shover": partial(_drawing_sensibly, baselines.shover),
    }
    return {
        name: partial(agreeing_to_two_runs, partial(_in_whole_chips, one)) for name, one in players.items()
    }


def _drawing_sensibly(bet: _Betting, view: View, chance: Chance) -> str:
    spot = Spot(view)
    return sensible_draw(spot) if view.phase == "draw" else bet(spot, chance)


def _expert(otherwise: _Betting, view: View, chance: Chance) -> str:
    return expert.known_move(view, chance) or _drawing_sensibly(otherwise, view, chance)


def _in_whole_chips(player: Player, view: View, chance: Chance) -> str:
    """Our players count whole chips, so where bets have hundredths they see each hundredth as a chip."""
    if not has_hundredths(view.rules):
        return player(view, chance)
    hand = hand_of(view).magnified()
    action = player(hand.view(hand.replay()), chance)
    verb, _, total = action.partition(" ")
    return f"{verb} {to_amount(int(total))}" if verb in ("bet", "raise") and total else action


def agreeing_to_two_runs(player: Player, view: View, chance: Chance) -> str:
    """Running the board twice costs nothing on average, so a computer leaves that choice to the people."""
    return "twice" if view.option("twice") else player(view, chance)
