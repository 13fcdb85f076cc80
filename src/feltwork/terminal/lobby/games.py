"""Choosing a game, its rules, and whom to play it with."""

from functools import partial

from feltwork.display.documents import query_of
from feltwork.protocol import GameInfo, PrivateTableRequest
from feltwork.protocol.calls import PRACTICE_FIELD
from feltwork.protocol.documents import address
from feltwork.terminal.blocks import GAP, heading, listing, menu, paragraph
from feltwork.terminal.documents.reader import Reader
from feltwork.terminal.lobby.tables import WITH_FRIENDS, host, with_friends
from feltwork.terminal.page import Choice, Page, numbered
from feltwork.terminal.pages.house_rules import own_table, play_at
from feltwork.terminal.session import Action, Session, ToTable

_LEVELS = {"easy": "plays loosely, for learning", "solid": "plays soundly", "expert": "plays its best"}
_TOURNAMENTS = (
    Choice("tournament", "Against the computer", detail="at the level that you chose last; it waits for you"),
    Choice("field", f"{PRACTICE_FIELD} players", detail="against the computer, at several tables"),
    Choice("night", "With friends", detail="with blinds to fit your evening"),
)


async def choose_game(session: Session) -> None:
    choices = [Choice(game.name, game.title, detail=game.about) for game in session.games]
    actions = {game.name: partial(choose_company, session, game) for game in session.games}
    await session.offer_until_back(menu("Games", choices, "Which game?"), actions)


async def choose_company(session: Session, game: GameInfo) -> None:
    if game.wallet:
        raise ToTable(session.client, await own_table(session))
    levels = [Choice(level, level.title(), detail=_LEVELS.get(level, "")) for level in game.levels]
    groups = {
        "Against the computer": levels,
        "With friends": WITH_FRIENDS,
        "A tournament": _TOURNAMENTS * game.nights,
    }
    entries = numbered([choice for group in groups.values() for choice in group])
    body = [GAP, paragraph(game.about, "quiet")]
    for title, group in groups.items():
        listed = [entry for entry in entries if entry._replace(key="") in group]
        body += [heading(title), listing(listed)] * bool(group)
    actions: dict[str, Action] = {
        **{level: partial(play_the_computer, session, game, level) for level in game.levels},
        **with_friends(session, game),
        "tournament": partial(play_the_computer, session, game, tournament=True),
        "field": partial(play_the_computer, session, game, tournament=True, many_tables=True),
        "night": partial(host, session, game, "tournament"),
    }
    await session.offer_until_back(
        Page(game.title, body, "Who do you want to play?", entries=entries), actions
    )


async def deal_at_once(session: Session) -> None:
    raise ToTable(session.client, await own_table(session), "deal")


async def choose_rules(session: Session) -> None:
    reader = Reader(session, session.client)
    try:
        await reader.read(address("rules", table=await own_table(session), at_once=""))
    finally:  # `menu` and `exit` leave by raising
        if table_id := query_of(reader.document.address).get("table"):
            await play_at(session, table_id)


async def play_the_computer(
    session: Session,
    game: GameInfo,
    level: str | None = None,
    *,
    tournament: bool = False,
    many_tables: bool = False,
) -> None:
    """With no level, at the one that was chosen last."""
    if level:
        session.preferences.choose(level=level)
    level = session.preferences.chosen.level_for(game)
    request = PrivateTableRequest(game.name, level=level, tournament=tournament, many_tables=many_tables)
    raise ToTable(session.client, await session.client.private_table(request))
