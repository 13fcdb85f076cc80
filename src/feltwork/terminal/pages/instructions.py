"""How to play: each game under the rules being played, and then the terminal's keys."""

from feltwork.protocol.calls import Guide
from feltwork.terminal.blocks import bullets, heading
from feltwork.terminal.page import BACK, Block, Choice, Page, numbered
from feltwork.terminal.pages.house_rules import own_table_rules
from feltwork.terminal.session import Session

_KEYS = (
    "Keys: press a key from the bottom of the screen, then Enter. At a table, quick on spares you the Enter.",
    "Words: or type the command and press Enter: hit, bet 75, deal, help. Tab completes it.",
    "Bets: ← and → go through the ready-made sizes, ↑ and ↓ move the amount, and Enter makes the bet.",
    "Esc: goes back. The arrow keys scroll, and the mouse works too.",
)
_LINES = (
    "Type a number from a menu, or a command, and press Enter: hit, bet 75, deal, help.",
    "At a table, status repeats your hand, your stack, the pot and the amount to call.",
)
_LEAVING = (
    "Ctrl+C: in a round, goes back to the menu, and the round is kept. Anywhere else it closes Feltwork.",
    "exit: closes Feltwork from anywhere, and so does Ctrl+D. Your chips and your round are always saved.",
)


def keys(session: Session) -> list[Block]:
    lines = _KEYS if session.face.fills_screen else _LINES
    return [heading("Playing in the terminal"), bullets([*lines, *_LEAVING])]


def chapters(game_title: str, guide: Guide) -> list[Block]:
    parts = ((heading(f"{game_title}: {title.lower()}"), bullets(lines)) for title, lines in guide)
    return [block for part in parts for block in part]


async def show(session: Session) -> None:
    client, played = session.client, {session.wallet_game.name: await own_table_rules(session)}
    guides = {
        game.title: (await client.rules_in_words(game.name, played.get(game.name, {}))).guide
        for game in session.games
    }
    topics = {title: chapters(title, guide) for title, guide in guides.items()}
    if not session.face.fills_screen:
        games = [block for blocks in topics.values() for block in blocks]
        await session.display(Page("Instructions", [*games, *keys(session)]))
        return
    rankings = dict.fromkeys(part for guide in guides.values() for part in guide if "ranking" in part[0])
    topics["Hand rankings"] = chapters("Poker", tuple(rankings))
    topics["Keys"] = keys(session)
    tabs, topic = numbered([Choice(title, title) for title in topics]), next(iter(topics))
    while True:
        page = Page(f"Instructions: {topic.lower()}", topics[topic], choices=(*tabs, BACK))
        if (line := await session.ask(page)) in (BACK.command, ""):
            return
        if line in topics:
            topic = line
        else:
            session.reject(line, page)
