"""Reading the house rules, and choosing those of the player's own blackjack table."""

import re
from contextlib import suppress

from feltwork.client.blackjack_alone import RULES_WAIT, find_table, have_betting
from feltwork.errors import RulesError
from feltwork.games.settings import parse_settings
from feltwork.protocol import GameInfo, RuleValue
from feltwork.terminal.blocks import GAP, bullets, heading, paragraph, tabs
from feltwork.terminal.page import BACK, Choice, Page, numbered
from feltwork.terminal.visit import Visit

_CHANGE = Choice("set", "Change one rule", "s", "such as decks=2 or hit_soft_17=yes")
_POKER = Choice("poker", "Five-card draw's rules", "p")


async def choose(visit: Visit) -> None:
    games = {info.name: info for info in await visit.client.games()}
    while True:
        rules = await blackjack_rules(visit)
        page = _page(
            games["blackjack"], rules, (await visit.client.rules_in_words("blackjack", rules)).house_rules
        )
        if (line := await visit.ask(page)) == BACK.command:
            return
        with visit.excusing():
            if line == _POKER.command:
                await _read(visit, games["draw"])
            elif "=" in line or any(line == preset.command for preset in page.entries):
                await _adopt(visit, changed_rules(rules, line.removeprefix(f"{_CHANGE.command} ")))
            else:
                visit.shrug(line, page)


def _page(game: GameInfo, rules: dict[str, RuleValue], house_rules: tuple[str, ...]) -> Page:
    presets = numbered([Choice(one.name, one.name, detail=one.text) for one in game.presets])
    about = next((one.text for one in game.presets if one.name == rules.get("preset")), "")
    name = f"{game.title}, {rules.get('preset', 'your own rules')}."
    return Page(
        "House rules",
        [tabs(presets), GAP, paragraph(f"{name} {about}".strip(), "turn"), bullets(house_rules)],
        "Choose a preset by its number.",
        (_CHANGE, _POKER, BACK),
        presets,
        words=[f"{_CHANGE.command} {rule.name}=" for rule in game.rules],
    )


async def blackjack_table(visit: Visit) -> str:
    """The id of the table to play alone at. Rules that were asked for wait for a kept round to end."""
    if (rules := visit.wanted_rules) is not None:
        visit.blackjack_table, rules_wait = await find_table(visit.client, rules)
        written = {name: str(value) for name, value in rules.items()}
        visit.preferences.choose(rules_without_betting=None if have_betting(rules) else written)
        if rules_wait:
            visit.face.note(RULES_WAIT)
        else:
            visit.wanted_rules = None
    elif visit.blackjack_table is None and (last := visit.preferences.chosen.rules_without_betting):
        with suppress(RulesError):  # the file was edited
            visit.blackjack_table = (await find_table(visit.client, last)).table_id
    return visit.blackjack_table or (await find_table(visit.client)).table_id


async def blackjack_rules(visit: Visit) -> dict[str, RuleValue]:
    """Those that the next round alone is played by."""
    table_id = await blackjack_table(visit)
    if visit.wanted_rules is not None:
        return visit.wanted_rules
    async with visit.client.join(table_id) as connection:
        return connection.view.rules


def changed_rules(rules: dict[str, RuleValue], typed: str) -> dict[str, RuleValue]:
    """After `decks=2`, or `bank decks=2`: a bare word starts again from that preset."""
    given = parse_settings(re.sub(r"\s*=\s*", "=", typed.lower()).split())
    return given if "preset" in given else rules | given


def in_short(rules: dict[str, RuleValue]) -> str:
    return " ".join(str(value) if name == "preset" else f"{name}={value}" for name, value in rules.items())


async def _adopt(visit: Visit, rules: dict[str, RuleValue]) -> None:
    await visit.client.rules_in_words("blackjack", rules)  # refuses what cannot be dealt
    visit.wanted_rules = rules
    visit.face.note("These are your rules from the next round on.")


async def _read(visit: Visit, game: GameInfo) -> None:
    rules = (await visit.client.rules_in_words(game.name, {})).house_rules
    await visit.display(Page(f"House rules: {game.title}", [heading(game.title), bullets(rules)]))
