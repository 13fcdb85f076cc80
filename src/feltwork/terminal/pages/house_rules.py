"""Reading the house rules, and choosing those of the player's own blackjack table."""

import re
from contextlib import suppress

from feltwork.display.table import for_chips
from feltwork.errors import RulesError
from feltwork.games.settings import parse_settings
from feltwork.protocol import OWN_RULES, GameInfo, PrivateTableRequest, RuleValue, View
from feltwork.protocol.calls import RulesInWords
from feltwork.terminal.blocks import GAP, bullets, heading, listing, paragraph
from feltwork.terminal.page import BACK, Choice, Page, numbered
from feltwork.terminal.session import Session

_GAME = "blackjack"
_CHANGE = Choice("set", "Change one rule", "s", "such as decks=2 or hit_soft_17=yes")
_POKER = Choice("poker", "Five-card draw's rules", "p")
_OWN = Choice(OWN_RULES, "My own rules")
_RULES_WAIT = "A round is kept under the old rules. The new ones begin with the next round."


async def choose(session: Session) -> None:
    games = {info.name: info for info in await session.client.games()}
    while True:
        rules, own = await blackjack_rules(session), await _own_rules(session)
        page = _page(games[_GAME], await session.client.rules_in_words(_GAME, rules), has_own=bool(own))
        if (line := await session.ask(page)) == BACK.command:
            return
        with session.showing_errors():
            if line == _POKER.command:
                await _read(session, games["draw"])
            elif "=" in line or any(line == preset.command for preset in page.entries):
                typed = line.removeprefix(f"{_CHANGE.command} ")
                await _adopt(session, own if own and line == _OWN.command else changed_rules(rules, typed))
                session.face.note("These are your rules from the next round on.")
            else:
                session.reject(line, page)


def _page(game: GameInfo, words: RulesInWords, *, has_own: bool) -> Page:
    presets = [Choice(one.name, one.title or one.name) for one in game.presets]
    entries = numbered([*presets, *[_OWN] * has_own])
    about = next((one.text for one in game.presets if one.name == words.rules.get("preset")), "")
    name = f"{game.title}, {words.rules.get('preset', 'your own rules')}."
    return Page(
        "House rules",
        [
            listing(entries, columns=2),
            GAP,
            paragraph(f"{name} {about}".strip(), "turn"),
            bullets(words.house_rules),
        ],
        "Choose a preset by its number.",
        (_CHANGE, _POKER, BACK),
        entries,
        words=[f"{_CHANGE.command} {rule.name}=" for rule in game.rules],
    )


async def blackjack_table(session: Session) -> str:
    """The id of the table to play alone at: the wallet's, or the one for rules without betting."""
    if (rules := session.wanted_rules) is not None:
        session.wanted_rules = None
        await _adopt(session, rules)
    elif session.blackjack_table is None and (last := session.preferences.chosen.rules_without_betting):
        with suppress(RulesError):  # the file was edited
            session.blackjack_table = await session.client.private_table(PrivateTableRequest(_GAME, last))
    return session.blackjack_table or await session.client.private_table(PrivateTableRequest(_GAME))


async def blackjack_rules(session: Session) -> dict[str, RuleValue]:
    """The rules of the next round alone."""
    view = await _view_of(session, await blackjack_table(session))
    return (view.table and view.table.next_rules) or view.rules


def changed_rules(rules: dict[str, RuleValue], typed: str) -> dict[str, RuleValue]:
    """After `decks=2`, or `bank decks=2`: a bare word starts again from that preset."""
    given = parse_settings(re.sub(r"\s*=\s*", "=", typed.lower()).split())
    return given if "preset" in given else rules | given


def in_short(rules: dict[str, RuleValue]) -> str:
    return " ".join(str(value) if name == "preset" else f"{name}={value}" for name, value in rules.items())


async def _adopt(session: Session, rules: dict[str, RuleValue]) -> None:
    session.blackjack_table = await session.client.private_table(PrivateTableRequest(_GAME, rules))
    view = await _view_of(session, session.blackjack_table)
    written = {name: str(value) for name, value in rules.items()}
    session.preferences.choose(rules_without_betting=None if for_chips(view) else written)
    if view.table and view.table.next_rules:
        session.face.note(_RULES_WAIT)


async def _own_rules(session: Session) -> dict[str, RuleValue] | None:
    tables = await session.client.tables()
    return next((table.own_rules for table in tables if table.game == _GAME and table.own_rules), None)


async def _view_of(session: Session, table_id: str) -> View:
    async with session.client.join(table_id) as connection:
        return connection.view


async def _read(session: Session, game: GameInfo) -> None:
    rules = (await session.client.rules_in_words(game.name, {})).house_rules
    await session.display(Page(f"House rules: {game.title}", [heading(game.title), bullets(rules)]))
