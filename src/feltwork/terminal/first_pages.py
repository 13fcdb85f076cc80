"""The menu and the connecting page. They need no card room, so they can be shown while that loads."""

from rich.console import RenderableType
from rich.text import Text

from feltwork.terminal.blocks import GAP, listing, paragraph
from feltwork.terminal.drawing import palette
from feltwork.terminal.drawing.cards import fan
from feltwork.terminal.drawing.layout import beside, felt, tall
from feltwork.terminal.page import Area, Block, Choice, Page, numbered

_GAMES_AND_MORE = numbered(
    [
        Choice("blackjack", "Play blackjack"),
        Choice("poker", "Play five-card draw"),
        Choice("instructions", "Instructions"),
        Choice("rules", "House rules"),
        Choice("history", "View history"),
        Choice("wipe", "Wipe history"),
        Choice("quit", "Quit"),
    ]
)
_EXTRAS = (
    Choice("coach", "Coach", "c", detail="drills, card counting, the chart, your review"),
    Choice("friends", "Friends", "f", detail="host or join a table, go back to one, your name"),
)
_LETTERING = (
    "",
    "█▀▀ █▀▀ █   ▀█▀ █ █ █ █▀█ █▀█ █ █",
    "█▀▀ █▀▀ █    █  █ █ █ █ █ █▀▄ █▀▄",
    "▀   ▀▀▀ ▀▀▀  ▀  ▀▀▀▀▀ ▀▀▀ ▀ ▀ ▀ ▀",
)


def menu_page(status: str = "") -> Page:
    return Page(
        "Menu",
        [Block(_banner), GAP, listing(_GAMES_AND_MORE, 7), GAP, listing(_EXTRAS, 7)],
        "Choose a number from 1 to 7.",
        choices=(),
        entries=(*_GAMES_AND_MORE, *_EXTRAS),
        escape="",
        status=status,
    )


def opening_page() -> Page:
    return Page("Connecting", [Block(_banner), GAP, paragraph("Opening the link…")], choices=(), escape="")


def _banner(area: Area) -> RenderableType:
    name = [Text(line, palette.GOLD) for line in _LETTERING]
    name.append(Text("Blackjack and five-card draw", palette.FELT_QUIET))
    return felt(tall(beside([fan(("Ts", "Jh", "Qc", "Kd", "As"), 19), name], gap=5), 7), area.width)
