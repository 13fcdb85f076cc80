"""The stores kept from each release. `python -m tests.support.kept_stores` adds this version's."""

import asyncio
import json
import tempfile
from importlib.metadata import version
from pathlib import Path

from feltwork.client import connect
from feltwork.client.local import LocalClient
from feltwork.client.preferences import Preferences
from feltwork.games import RandomChance
from feltwork.protocol import PrivateTableRequest, TableRequest, encode
from feltwork.protocol.coach import DrillAnswer, DrillRequest
from tests.support.kept_phases import STILL, keep_copy
from tests.support.paths import DATA
from tests.support.rounds import THEIR_FILE
from tests.support.servers import serve_on_loopback

KEPT = DATA / "stores"


async def facts(client):
    """What a player would miss if it were lost. Wording may change, so it is left out."""
    tables = {}
    for summary in await client.tables():
        async with client.join(summary.id) as connection:
            view = connection.view
        tables[summary.id] = {
            "round": [view.game, view.number, view.phase, view.pot, view.dealer and view.dealer.cards],
            "preset": view.rules["preset"],  # named only while every rule is as it was
            "seats": [
                seat and [seat.name, seat.bot, seat.stack, [hand.cards for hand in seat.hands]]
                for seat in view.seats
            ],
            "chat": [[line.name, line.text] for line in view.table.chat],
            "ledger": [[line.name, line.bought, line.net] for line in view.table.ledger],
        }
    rounds = [
        [past.number, past.game, past.finished_at, past.cards, _shown(past), past.net, past.imported]
        for past in sorted((await client.history.page(size=100)).rounds, key=lambda past: -past.number)
    ]
    return json.loads(encode({"name": (await client.me()).name, "tables": tables, "rounds": rounds}))


async def named_things(client):
    rules, structures = await client.own_table.kept_rules(), await client.nights.structures()
    return [[one.name, one.rules["decks"]] for one in rules] + [[one.name, one.text] for one in structures]


async def move_quietly(table):
    quiet = next(filter(table.view.option, ("decline", "stand", "check", "call", "pat")))
    await table.do(quiet)


async def play_out(*tables):
    """`tables` are the connections of all the people at one table."""
    while tables[0].view.running:
        if asked := [table for table in tables if table.view.mine.to_act]:
            await move_quietly(asked[0])
        await asyncio.sleep(0.01)


async def _play_alone(client, scratch):
    await client.own_table.set_up({"spots": "2", "system": "hi-lo", "questions": "0"})
    await client.own_table.keep_rules("Two decks", {"preset": "casino", "decks": 2})
    await client.nights.keep("Fridays", "10/20, 15 min\n25/50 ante 5")
    for rules, opening in (("casino", "bet 12.50"), ("duel", "deal")):
        async with client.join(await client.private_table(PrivateTableRequest("blackjack", rules))) as table:
            for _ in range(2):
                await table.do(opening)
                await play_out(table)
            while not table.view.running:
                await table.do(opening)
    async with client.join(await client.private_table(PrivateTableRequest("draw", level="expert"))) as table:
        await table.do("deal")
    async with client.join(await client.private_table(PrivateTableRequest("holdem", level="solid"))) as table:
        await table.do("deal")
    (scratch / "theirs.csv").write_bytes(THEIR_FILE.encode())
    await client.history.import_file(scratch / "theirs.csv")
    drill = await client.coach.drill(DrillRequest())
    await client.coach.answer_drill(DrillAnswer(drill.id, "stand"))


async def _play_with_a_friend(client):
    """Returns the friend's token."""
    link = await client.create_table(TableRequest("draw", seats=3, stack=500))
    friend, token = await client.room.people.create("Bö <b>")
    guest = LocalClient(client.room, friend, None, None)
    async with client.join(link.id) as host, guest.join(link.id) as other:
        for table in (host, other):
            await table.do("sit")
        await other.do("say Good luck!")
        await host.do("deal")
        await play_out(host, other)
        await host.do("deal")
        await (host if host.view.mine.to_act else other).do("bet 20")
    return token


def _shown(past):
    return " | ".join(one.cards for one in past.opponents if one.hands)


async def _write(folder, scratch):
    played = scratch / "played.db"
    room = {"db": str(played), "chance": RandomChance(1), "pace": STILL, "start_server": serve_on_loopback}
    async with connect(name="Ada", **room) as client:
        await _play_alone(client, scratch)
        token = await _play_with_a_friend(client)
        await client.history.export("csv", folder / "history.csv")
        contents = {
            "friend's token": token,
            "facts": await facts(client),
            "named": await named_things(client),
        }
    keep_copy(played, folder)
    Preferences(folder).choose(remarks=True, name="Ada")
    (folder / "contents.json").write_text(json.dumps(contents, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    (new := KEPT / version("feltwork")).mkdir(parents=True)
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(_write(new, Path(temporary)))
