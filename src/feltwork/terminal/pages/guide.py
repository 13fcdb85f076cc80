"""How to play: the terminal's own ways, then each game's guide."""

from feltwork.protocol import GameInfo
from feltwork.terminal.blocks import bullets, heading
from feltwork.terminal.page import BACK, Block, Choice, Page, numbered
from feltwork.terminal.visit import Visit

_KEYS = (
    "Keys: press a key from the bottom of the screen. It acts after a short pause, or at once with Enter.",
    "Words: or type the command and press Enter: hit, bet 75, discard 4h Js, deal, help. Tab completes it.",
    "Esc: goes back. The arrow keys scroll, and the mouse works too.",
)
_LINES = (
    "Type a number from a menu, or a command, and press Enter: hit, bet 75, discard 4h Js, deal, help.",
    "At a table, status repeats your hand, your stack, the pot and the amount to call.",
)
_LEAVING = (
    "Ctrl+C: in a round, goes back to the menu, and the round is kept. Anywhere else it closes Feltwork.",
    "exit: closes Feltwork from anywhere, and so does Ctrl+D. Your chips and your round are always saved.",
)


def ways(visit: Visit) -> list[Block]:
    keys = _KEYS if visit.face.fills_screen else _LINES
    return [heading("Playing in the terminal"), bullets([*keys, *_LEAVING])]


def how_to_play(game: GameInfo) -> list[Block]:
    return [block for part in game.guide for block in _chapter(game, *part)]


async def instructions(visit: Visit) -> None:
    games = await visit.client.games()
    if not visit.face.fills_screen:
        chapters = [block for game in games for block in how_to_play(game)]
        await visit.display(Page("Instructions", [*ways(visit), *chapters]))
        return
    topics = {"Keys": ways(visit)} | {game.title: how_to_play(game) for game in games}
    rankings = ((game, part) for game in games for part in game.guide if "ranking" in part[0])
    topics["Hand rankings"] = [block for game, part in rankings for block in _chapter(game, *part)]
    tabs, topic = numbered([Choice(title, title) for title in topics]), "Keys"
    while (line := await visit.ask(page := _topic(topic, topics[topic], tabs))) not in (BACK.command, ""):
        if line in topics:
            topic = line
        else:
            visit.shrug(line, page)


def _topic(title: str, body: list[Block], tabs: tuple[Choice, ...]) -> Page:
    return Page(f"Instructions: {title.lower()}", body, choices=(*tabs, BACK))


def _chapter(game: GameInfo, title: str, paragraphs: tuple[str, ...]) -> list[Block]:
    return [heading(f"{game.title}: {title.lower()}"), bullets(paragraphs)]
