"""A table's games, for all to read, and the host's form for their order, their stakes and bomb pots."""

from feltwork.errors import Field as Blamed
from feltwork.errors import blaming
from feltwork.games.mixes import entries
from feltwork.protocol.documents import (
    Block,
    Columns,
    Document,
    Form,
    Grid,
    Link,
    Paragraph,
    Section,
    address,
)
from feltwork.protocol.forms import YES, Choice, Field, as_text
from feltwork.reports.registry import Asked, Steps, report
from feltwork.reports.stakes_form import StakesForm
from feltwork.room.people import actor_for
from feltwork.table import Table
from feltwork.table.choice import bombs, commands, order
from feltwork.table.choice.view import mix_view
from feltwork.table.people.strangers import is_in_hosts_power

TITLE = "Games"
_APPLY = Link("Play like this", action="apply", primary=True)
_ONE, _OWN = "one", "own"
_OWN_LIST = Choice(_OWN, "My own rotation", "An orbit each, in the order that you tick them")
BY_BUTTON = Choice(commands.CHOICE, "Dealer's choice", "The button names each hand's game")
_BOMBS = {
    "every": (
        "How often",
        [
            Choice("0", "When called"),
            *(Choice(str(one), f"Every {one} hands") for one in (5, 10, 15, 20, 30)),
        ],
    ),
    "big_blinds": ("Ante, in big blinds", [Choice(str(one), str(one)) for one in (1, 2, 3, 5, 10)]),
    "boards": ("Boards", [Choice("1", "One"), Choice("2", "Two")]),
}


@report("games", TITLE)
async def games(asked: Asked) -> Steps:
    table = await asked.room.open_tables.load(asked.values.get("table", ""), asked.player.id)
    order.require_poker(table)
    hosts = table.host == asked.player.id and is_in_hosts_power(table, "games")
    if not asked.action and (table.private or not hosts):
        yield Document(TITLE, _overview(table))
        return
    form = _GamesForm(asked, table)
    if asked.action != _APPLY.action:
        yield form.document()
        return
    for command in form.commands():
        await asked.room.open_tables.submit(table, actor_for(asked.player), command)
    yield Document("", done=True)


def rotation_choices() -> list[Choice]:
    def titles(rotation: entries.Rotation) -> str:
        return " · ".join(entries.title_of(one, entries.usual_rules(one)) for one in rotation.entries)

    return [Choice(name, one.title, titles(one)) for name, one in entries.ROTATIONS.items()]


def _overview(table: Table) -> list[Block]:
    view = mix_view(table)
    on, *following = (view and view.lines) or [table.game.info.title]
    rows = []
    for entry in table.mix.games or [order.entry_on(table)]:
        game, rules = entries.game_of(entry), order.rules_of(table, entry)
        waits = f". It waits: it seats {game.max_seats(rules)}." * (not order.seats_everyone(table, entry))
        rows.append([game.info.title, game.felt(rules)[1] + waits])
    return [Paragraph(" · ".join(following), lead=f"{on}."), Grid(TITLE, ["Game", "Stakes"], rows, words=2)]


class _GamesForm:
    def __init__(self, asked: Asked, table: Table) -> None:
        self._asked, self._table = asked, table
        self._order = asked.values.get("order", _order_of(table))
        # The address keeps the list, so that it remembers the order of ticking.
        listed = asked.values.get("list", " ".join(table.mix.games or [order.entry_on(table)]))
        if asked.changed == "order" and self._order == BY_BUTTON.value:
            self._list = list(entries.every_game())
        else:
            self._list = self._ticked([entries.read_entry(one) for one in listed.split()])
        played = () if table.home.tournament else self._games or [order.entry_on(table)]
        self._stakes = StakesForm(asked, table, played)

    def _ticked(self, listed: list[str]) -> list[str]:
        ticks, names = self._asked.values, [entries.name_of(entry) for entry in listed]
        kept = [entry for entry in listed if ticks.get(f"with-{entries.name_of(entry)}", YES) == YES]
        return kept + [
            one for one in entries.every_game() if one not in names and ticks.get(f"with-{one}") == YES
        ]

    @property
    def _games(self) -> list[str]:
        if self._order in entries.ROTATIONS:
            return list(entries.ROTATIONS[self._order].entries)
        return [] if self._order == _ONE else self._list

    def document(self) -> Document:
        table = self._table
        alone = Choice(_ONE, "One game", table.game.info.title)
        orders = [alone, *rotation_choices(), _OWN_LIST, BY_BUTTON]
        blocks: list[Block] = [
            Field("order", "The table plays", self._order, orders, "radio", live=True),
            Section("", self._ticks(), "plain", needs={"order": [_OWN, BY_BUTTON.value]}),
            *self._stakes.blocks(),
            Section("Bomb pots", [Columns(self._bombs(), (42, 33, 22))], "plain"),
        ]
        where = address("games", table=table.id, list=" ".join(self._list))
        return Document(TITLE, [Form(blocks, [_APPLY], concludes=True)], address=where)

    def _ticks(self) -> list[Block]:
        table, names = self._table, [entries.name_of(entry) for entry in self._list]
        ticks: list[Block] = [
            Field(
                f"with-{name}",
                entries.game_of(name).info.title,
                as_text(name in names),
                kind="switch",
                live=True,
            )
            for name in entries.every_game()
            if name in names or order.seats_everyone(table, name)
        ]
        titles = " · ".join(entries.title_of(entry, order.rules_of(table, entry)) for entry in self._list)
        return [*ticks, *[Paragraph(titles, "quiet", "In this order:")] * (self._order == _OWN)]

    def _bombs(self) -> list[Field]:
        values = {name: str(getattr(self._table.bombs, name)) for name in _BOMBS} | self._asked.values
        return [Field(name, label, values[name], choices) for name, (label, choices) in _BOMBS.items()]

    def commands(self) -> list[str]:
        """For what is to change. They are tried first, so that a fault in one changes nothing."""
        table, actor, found = self._table, actor_for(self._asked.player), self._stakes.commands()
        by_button = self._order == BY_BUTTON.value
        if (tuple(self._games), by_button) != (table.mix.games, table.mix.by_button):
            listed = (
                commands.OFF if self._order == _ONE else " ".join([commands.CHOICE] * by_button + self._games)
            )
            with blaming(Blamed("order", "The table plays")):
                commands.set_games(table, actor, listed)
            found.append(f"games {listed}")
        settings = " ".join(f"{one.name}={one.value}" for one in self._bombs())
        with blaming(Blamed("every", "Bomb pots")):
            if bombs.set_up(table, actor, settings).bombs != table.bombs:
                found.append(f"bombs {settings}")
        return found


def _order_of(table: Table) -> str:
    if table.mix.by_button:
        return BY_BUTTON.value
    named = (name for name, one in entries.ROTATIONS.items() if one.entries == table.mix.games)
    return next(named, _OWN if table.mix.games else _ONE)
