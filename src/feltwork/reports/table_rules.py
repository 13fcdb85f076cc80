"""The form that changes a table's rules, and the other games' rules to read."""

from feltwork.games import GAMES
from feltwork.games.mixes.entries import game_of, read_entry
from feltwork.protocol import PrivateTableRequest, RuleValue
from feltwork.protocol.documents import Bullets, Columns, Document, Form, Link, Section, address
from feltwork.protocol.forms import Command
from feltwork.reports.registry import Asked, report
from feltwork.reports.rules_chooser import RulesChooser
from feltwork.room.people import actor_for
from feltwork.room.table_writes import WALLET_GAME
from feltwork.table import Table
from feltwork.table.choice import order
from feltwork.table.people.strangers import is_in_hosts_power

_APPLY = Link("Play by these rules", action="apply", primary=True)
_OTHERS = Link("The other games", "/other-rules", name="poker", key="p")
_SET = Command("set", "Change one rule", "s", "such as decks=2 or hit_soft_17=yes")
_KEEP = Command("keep", "Keep as", "k", "a name for these rules")
_ADOPTED = "These are your rules from the next round on."
_WAITING = "A round is kept under the old rules. The new ones begin with the next round."


@report("rules", "Rules")
async def table_rules(asked: Asked) -> Document:
    """With `at_once` in its address it has no button: each change is made, and the form stays."""
    at_once, news = "at_once" in asked.values, ""
    table = await _load(asked, asked.values.get("table") or await _own_table(asked, WALLET_GAME))
    if not (asked.action or _may_change(table, asked.player.id)):
        return Document(
            "House rules",
            [Section("", [Bullets(table.game.house_rules(table.rules))], "plain", "house-rules")],
        )
    game, rules = table.game, table.coming_rules
    # The form stays with its own game, though the table may move on to another while it is open.
    entry = asked.values.get("of", order.entry_on(table))
    if entry != order.entry_on(table):
        order.require_poker(table)
        game, rules = game_of(entry := read_entry(entry)), order.rules_of(table, entry)
    chooser = RulesChooser(
        asked, game, game.spell_rules(rules) | asked.values, 1 if table.private else table.seats_to_serve
    )
    await chooser.take_in()
    acts = bool(asked.action) and not chooser.keeping.is_asked
    if acts and asked.action != _APPLY.action:
        chooser.take_line(asked.action.removeprefix(f"{_SET.verb} "))
    chooser.read()
    if acts or (at_once and asked.changed):
        before, table = table, await _apply(asked, table, chooser, entry)
        if not at_once:
            return Document("", done=True, address=f"/t/{table.id}" * (table.id != before.id))
        news = _WAITING if table.next_rules else _ADOPTED
    form = Form(chooser.blocks(), [] if at_once else [_APPLY], concludes=not at_once)
    return Document(
        "House rules" if at_once else f"Rules: {game.info.title}" if table.mix.on else "Rules",
        [Columns([form, chooser.in_words()])],
        links=[_OTHERS] * at_once,
        address=address(
            "rules", chooser.state | ({"at_once": ""} if at_once else {"of": entry}), table=table.id
        ),
        news=news,
        spoken=chooser.keeping.news,
        focus=chooser.keeping.focus,
        question=chooser.keeping.question,
        commands=[_SET, *[_KEEP] * table.game.info.wallet],
    )


@report("other-rules", "House rules")
async def other_rules(asked: Asked) -> Document:
    games = [game for game in GAMES.values() if not game.info.wallet]
    sections = [
        Section(game.info.title, [Bullets(game.house_rules(game.read_rules({}, game.info.min_seats)))])
        for game in games
    ]
    return Document("House rules: the other games", sections)


def _may_change(table: Table, player_id: str) -> bool:
    hosts = table.host == player_id and is_in_hosts_power(table, "rules")
    return (table.private or hosts) and not (table.home.tournament or table.closed)


async def _load(asked: Asked, table_id: str) -> Table:
    return await asked.room.open_tables.load(table_id, asked.player.id)


async def _own_table(asked: Asked, game: str, rules: dict[str, RuleValue] | None = None) -> str:
    return await asked.room.lobby.private(asked.player, PrivateTableRequest(game, rules))


async def _apply(asked: Asked, table: Table, chooser: RulesChooser, entry: str) -> Table:
    """The table to play at: one's own rules without betting have one apart."""
    if table.private and not table.home.tournament:
        rules = table.game.spell_rules(chooser.read())
        return await _load(asked, await _own_table(asked, table.game_name, rules))
    settings = " ".join(f"{name}={value}" for name, value in chooser.values.items())
    verb = "rules" if entry == order.entry_on(table) else f"stakes {entry}"
    await asked.room.open_tables.submit(table, actor_for(asked.player), f"{verb} {settings}")
    return table
