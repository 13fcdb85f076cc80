"""The pages to read that open over a table: help and hints."""

from collections.abc import Sequence

from feltwork.cards import HIDDEN, card_label
from feltwork.client import Client
from feltwork.protocol import GameInfo, Hint, HintLine, View
from feltwork.terminal.blocks import GAP, bullets, heading, listing, paragraph
from feltwork.terminal.documents.drawing import drawn
from feltwork.terminal.page import BACK, Block, Choice, Page, numbered
from feltwork.terminal.pages import instructions
from feltwork.terminal.session import Session
from feltwork.terminal.table.choices import choice_for, with_hinted_size

_SPOKEN_DRAWS = 5
_SHORT_FORMS = {
    "dealer": "bet 75, or just 75: stake that much. Without betting: deal.",
    "ring": "bet 75, raise 150, or just the number. Or name a size: min, 3bb, 1/3, half, pot.",
}
_CARDS = "Cards to throw or show: give their names, as in 4h Js, or their numbers from the left, as in 1 2."


async def lines(session: Session, title: str, sentences: Sequence[str]) -> None:
    body = bullets(sentences) if sentences else paragraph("There is nothing here yet.")
    await session.display(Page(title, [GAP, body]))


async def game_of(client: Client, view: View) -> GameInfo:
    return next(game for game in await client.games() if game.name == view.game)


async def help(session: Session, client: Client, view: View, more_choices: Sequence[Choice]) -> None:
    always = ["hint, or ?: ask the coach", "status: repeat your hand, stack, the pot and the amount to call"]
    talk = ["say TEXT: talk to the table"] * bool(view.table and not view.table.private)
    moves = ", ".join(f"{text.lower()} ({key})" for key, text in (await game_of(client, view)).keys)
    commands = [
        f"Moves: {moves}",
        _SHORT_FORMS[view.layout],
        *[_CARDS] * (view.layout == "ring"),
        *always,
        *talk,
        "instructions: how to play",
        "menu: go to the menu, and keep your round",
    ]
    more = [
        f"{one.command}{' N' * bool(one.needs)}: {one.text}" for one in more_choices if one.command != "help"
    ]
    guide = await _guide(client, view) if session.face.fills_screen else []
    body = [heading("Commands"), bullets(commands), *guide, *instructions.keys(session)]
    await session.display(Page("Help", [*body, heading("More commands"), bullets(more)]))


async def how_to_play(session: Session, client: Client, view: View) -> None:
    await session.display(Page("Instructions", await _guide(client, view)))


async def _guide(client: Client, view: View) -> list[Block]:
    game, words = await game_of(client, view), await client.rules_in_words(view.game, view.rules)
    return instructions.chapters(game.title, words.guide)


async def hint(session: Session, view: View, hint: Hint) -> bool:
    """True if the player asks for its link."""
    ways = numbered([Choice(line.do, line.text, detail=_worth(line)) for line in hint.lines])
    listed = listing(ways)._replace(spoken=[f"{way.text}: {way.detail}." for way in ways[:_SPOKEN_DRAWS]])
    body = [
        GAP,
        paragraph(_cards_in_play(view)),
        *(paragraph(part, "note") for part in hint.text.splitlines()),
        *[GAP, listed] * bool(ways),
        *[GAP, paragraph(hint.note, "quiet")] * bool(hint.note),
        *([GAP, *drawn(hint.squares)] if hint.squares else []),
    ]
    prompt = "A number makes that move." if ways and session.face.fills_screen else ""
    moves = with_hinted_size(map(choice_for, view.options), view, hint)  # so that their keys work here too
    link = [Choice(hint.link.name, hint.link.text, "s")] if hint.link else []
    line = await session.display(Page("Hint", body, prompt, (*link, BACK), (*ways, *moves)))
    return any(line == choice.command for choice in link)


def _worth(line: HintLine) -> str:
    is_best_figure = line.best and line.value is not None
    return f"{line.value_text}{', best' * is_best_figure}. {line.detail}".removesuffix(". ")


def _cards_in_play(view: View) -> str:
    """The page covers the table."""
    hands = view.mine.hands if view.mine else ()
    held = next((hand.cards for hand in hands if hand.active), hands[0].cards if hands else ())
    up = [card for card in view.dealer.cards if card != HIDDEN] if view.dealer else []
    parts = {"You hold": held, "against": up, "with a board of": view.board}
    return " ".join(f"{words} {' '.join(map(card_label, cards))}" for words, cards in parts.items() if cards)
