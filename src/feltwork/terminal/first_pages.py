"""The menu and the connecting page. They need no card room, so they can be shown while that loads."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from feltwork.display.table import FIRST_BET
from feltwork.protocol import GameInfo
from feltwork.terminal.blocks import GAP, listing, paragraph
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.cards import fan
from feltwork.terminal.drawing.layout import beside, felt, tall
from feltwork.terminal.page import Area, Block, Choice, Page, numbered

_PAGES = (
    Choice("instructions", "Instructions"),
    Choice("rules", "House rules"),
    Choice("history", "View history"),
    Choice("wipe", "Wipe history"),
    Choice("quit", "Quit"),
)
_LETTERING = (
    "",
    "█▀▀ █▀▀ █   ▀█▀ █ █ █ █▀█ █▀█ █ █",
    "█▀▀ █▀▀ █    █  █ █ █ █ █ █▀▄ █▀▄",
    "▀   ▀▀▀ ▀▀▀  ▀  ▀▀▀▀▀ ▀▀▀ ▀ ▀ ▀ ▀",
)
_INDENT = 5


def featured(games: Sequence[GameInfo]) -> GameInfo:
    """The game that one key leads to: the featured one that friends can make a night of."""
    return next(game for game in games if game.featured and game.nights)


def menu_page(games: Sequence[GameInfo], status: str = "") -> Page:
    title = featured(games).title
    quick = (
        Choice("computer", f"Play {title}", "h", detail="against the computer"),
        Choice("tournament", "Play a tournament", "t", detail="against the computer"),
        Choice("table", "New table for friends", "n", detail=f"{title}, with a link to send"),
    )
    # Only the first two games have a number, so that a new game moves no other.
    by_number = numbered([*(Choice(game.name, f"Play {game.title.lower()}") for game in games[:2]), *_PAGES])
    more = (
        Choice("games", "All games", "g", detail=f"{len(games)} of them, alone or with friends"),
        Choice("friends", "Friends", "f", detail="host or join a table, go back to one, your name"),
        Choice("coach", "Coach", "c", detail="drills and reviews, at blackjack and poker"),
    )
    lists = (listing(quick, _INDENT), listing(by_number, _INDENT, columns=2), listing(more, _INDENT))
    return Page(
        "Menu",
        [Block(_banner), *(block for one in lists for block in (GAP, one))],
        "Choose a number from 1 to 7. Or a letter.",
        choices=(),
        entries=(*quick, *by_number, *more),
        escape="",
        status=status,
    )


def with_first_hand(menu: Page, games: Sequence[GameInfo]) -> Page:
    game = next(game for game in games if game.wallet)
    return menu._replace(enter=Choice("deal", f"Deal me {game.title.lower()} now, for {FIRST_BET} chips"))


def opening_page() -> Page:
    return Page("Connecting", [Block(_banner), GAP, paragraph("Opening the link…")], choices=(), escape="")


def _banner(area: Area) -> RenderableType:
    name = [Text(line, palette.GOLD) for line in _LETTERING]
    name.append(Text("A card room of your own", palette.FELT_QUIET))
    return felt(tall(beside([fan(("Ts", "Jh", "Qc", "Kd", "As"), 19), name], gap=5), 7), area.width)
