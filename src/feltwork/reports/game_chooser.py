"""A form's part for the game of a new table. All but the best known wait behind one choice."""

from typing import Any

from feltwork.games import GAMES, Game, find_game
from feltwork.games.mixes import entries
from feltwork.protocol.forms import Choice, Field, Needs
from feltwork.reports.games import BY_BUTTON, rotation_choices
from feltwork.reports.registry import Asked

_MORE = Choice("more", "More games")
_STAKES_FOLLOW = (
    "The stakes below are for {}. The other games' follow from them, and the host can change any."
)


class GameChooser:
    def __init__(self, asked: Asked) -> None:
        singles = [Choice(name, game.info.title, game.info.about) for name, game in GAMES.items()]
        self._usual = [Choice(one.value, one.label) for one in singles if not GAMES[one.value].info.more]
        self._more = [*(one for one in singles if GAMES[one.value].info.more), *rotation_choices(), BY_BUTTON]
        self._chosen = asked.values.get("game", self._usual[0].value)
        if self._chosen == _MORE.value:
            self._chosen = asked.values.get("more", self._more[0].value)
        self.dealers_choice = self._chosen == BY_BUTTON.value
        self.rotation = entries.ROTATIONS[self._chosen].entries if self._chosen in entries.ROTATIONS else None
        featured = next(name for name, game in GAMES.items() if game.info.featured and game.info.nights)
        self._first = self.rotation[0] if self.rotation else featured if self.dealers_choice else self._chosen
        self.game: Game[Any, Any] = asked.read(
            "game", "Game", lambda _: find_game(entries.name_of(self._first))
        )

    @property
    def fixed_rules(self) -> dict[str, str]:
        """Those that a rotation sets for its first game."""
        return entries.limit_of(self._first)

    @property
    def most_seats(self) -> int:
        """At which every game of a rotation can be dealt."""
        games = map(entries.game_of, self.rotation) if self.rotation else [self.game]
        return min(game.info.max_seats for game in games)

    @property
    def nights(self) -> Needs:
        return {"game": [*(name for name, game in GAMES.items() if game.info.nights), _MORE.value]}

    def fields(self) -> list[Field]:
        more = next((one for one in self._more if one.value == self._chosen), None)
        about = more.detail if more else ""
        if self.rotation or self.dealers_choice:
            about += f". {_STAKES_FOLLOW.format(self.game.info.title)}"
        value, listed = (more or self._more[0]).value, [Choice(one.value, one.label) for one in self._more]
        return [
            Field(
                "game",
                "Game",
                _MORE.value if more else self._chosen,
                [*self._usual, _MORE],
                "radio",
                live=True,
            ),
            Field("more", "Which one", value, listed, about=about, live=True, needs={"game": [_MORE.value]}),
        ]
