"""A tournament of many tables with no room around it, and seeded random players for it."""

import random
from collections import Counter
from decimal import Decimal

import pytest
from msgspec.structs import replace

from feltwork.errors import InputError
from feltwork.games import RandomChance
from feltwork.protocol import TableRequest
from feltwork.protocol.night import Level, TournamentRequest
from feltwork.room.automatic_moves import command_for
from feltwork.table import Actor, deadlines, open_shared_table, run, view_for
from feltwork.table.floor import unaided
from feltwork.table.floor.director import direct, is_for_director
from feltwork.table.night.part import published
from feltwork.table.state import with_seat

FLAT = (Level(10, 20),)


class Field:
    """Players are known by their names, which are P0, P1 and so on. P0 is the host."""

    def __init__(
        self, players, seats, levels=FLAT, game="holdem", seed=1, table=None, payouts=None, **request
    ):
        request["payouts"] = payouts and tuple(map(Decimal, payouts))
        request = TournamentRequest(levels, **{"entrants": players} | request)
        asked = TableRequest(game, seats=seats, tournament=request, **table or {})
        self.roster, self.tables = open_shared_table("t", Actor("P0", "P0"), asked), {}
        self.chance, self.connected, self.kept = RandomChance(seed), [], []
        self.on_change = lambda before, changes: None
        for number in range(players):
            self.do(f"P{number}", "sit")

    @property
    def tournament(self):
        return self.roster.tournament

    def table(self, number):
        return self.tables[number] if number else self.roster

    def where(self, name):
        member = self.roster.member(name)
        return member.table if member else 0

    def view(self, name, at=None):
        return view_for(self.table(self.where(name) if at is None else at), name)

    def names(self, number):
        """Of those with chips at the table."""
        return [one.name for _, one in self.tables[number].seated if one.stack]

    def sizes(self):
        return [len(self.names(number)) for number in self.tournament.in_use]

    def standings(self):
        return {one.name: (one.place, one.prize) for one in self.view(None, 0).table.tournament.standings}

    def notices(self, number):
        return [line.text for line in self.table(number).chat]

    def do(self, name, *texts, at=None, called=None):
        for text in texts:
            number = self.where(name) if at is None else at
            member = self.table(number).member(name)
            self.send(number, Actor(name, called or name), text, member and member.turn)

    def refusal(self, name, text, **how):
        with pytest.raises(InputError) as refused:
            self.do(name, text, **how)
        return refused.value.code

    def send(self, number, actor, text, turn):
        table, before = self.table(number), {0: self.roster, **self.tables}
        told = table.part and actor.timer and replace(table, roster=published(self.roster))
        if change := told and unaided.step(told, actor, turn, self.chance):
            changes = [change]
        elif is_for_director(table, actor, text):
            tables = [self.tables[one] for one in sorted(self.tables)]
            changes = direct(self.roster, tables, number, actor, text, turn, self.chance, self.connected)
        else:
            changes = [run(table, actor, text, turn, self.chance)]
        for change in changes:
            if change.table.part:
                self.tables[change.table.part.number] = change.table
            else:
                self.roster = change.table
            self.kept += change.finishes
            for old, new in change.amendments:
                self.kept[self.kept.index(old)] = new
        self.on_change(before, changes)

    def due(self, number):
        return {deadline.kind: deadline for deadline in deadlines(self.table(number))}

    def let_fall_due(self, number, *kinds):
        for kind in kinds:
            deadline = self.due(number)[kind]
            self.send(number, *command_for(self.table(number), deadline), deadline.turn)

    def to_act(self, number):
        table = self.tables[number]
        return table.seats[table.game.to_act(table.round)[0]].id

    def fold_round(self, number):
        while self.tables[number].running:
            self.do(self.to_act(number), "fold")

    def end_hand(self, number, stacks=None):
        """As if the hand had left these players with these stacks, and the table's richest with the rest."""
        self.fold_round(number)
        table = self.tables[number]
        for name, chips in (stacks or {}).items():
            loser = table.member(name)
            seat, winner = max(
                [one for one in table.seated if one[1].id not in stacks], key=lambda one: one[1].stack
            )
            table = with_seat(table, seat, replace(winner, stack=winner.stack + loser.stack - 100 * chips))
            table = with_seat(table, table.seat_of(name), replace(loser, stack=100 * chips))
        self.tables[number] = table
        self.let_fall_due(number, "report")

    def play_hand(self, number, out=()):
        self.end_hand(number, dict.fromkeys(out, 0))
        self.let_fall_due(number, "deal")


def assert_each_is_at_one_table(roster, tables):
    """And that no chip has come or gone."""
    seated = Counter(one.id for table in tables for _, one in table.seated)
    assert set(seated.values()) <= {1}
    if roster.tournament.state != "open":
        where = {one.id: table.part.number for table in tables for _, one in table.seated}
        assert all(
            where[one.id] == one.table for one in roster.members if one.stack and not roster.night_is_over
        )
        chips = sum(one.stack for table in tables for _, one in table.seated)
        assert roster.night_is_over or chips == sum(one.bought for one in roster.members)


class Crowd:
    """They play wildly, and also leave, return, time out, enter late, rebuy and add on."""

    def __init__(self, field, seed, latecomers=0):
        self.field, self.luck = field, random.Random(seed)
        self.names = [f"P{number}" for number in range(len(field.roster.seated) + latecomers)]

    def step(self):
        field, luck = self.field, self.luck
        number = luck.choice([0, *field.tournament.in_use * 4])
        table, due, whim = field.table(number), list(field.due(number)), luck.random()
        if whim < 0.02 or (whim < 0.2 and (table.paused or not (due or table.running))):
            self._come_or_go()
        elif table.running and not table.paused and (whim < 0.97 or not due):
            self._move(number, table)
        elif due:
            field.let_fall_due(number, luck.choice(due))

    def _move(self, number, table):
        seat = table.game.to_act(table.round)[0]
        member, offered = table.seats[seat], table.game.options(table.round, seat)
        plain = [one for one in offered if not one.takes_cards and one.role != "aside"]
        option = self.luck.choices(plain, [4 if one.verb == "fold" else 1 for one in plain])[0]
        text = f"{option.verb} {option.min}" if option.takes_amount else option.verb
        self.field.send(number, Actor(member.id, member.name, member.bot and "bot"), text, member.turn)

    def _come_or_go(self):
        """What is on offer is never refused, unless the table has yet to hear that it is too late."""
        field, luck = self.field, self.luck
        name = luck.choice([*self.names, field.roster.host or "P0"])
        name = (field.roster.host or name) if field.roster.paused else name
        at = field.where(name) or luck.choice(field.tournament.in_use)
        view = field.view(name, at)
        hosting = [one for one in view.table.host_controls if one.verb in ("pause", "resume", "endbreak")]
        offered = [*hosting, *view.controls, *filter(None, [view.option("rebuy")])]
        verbs = [one.verb for one in offered if not one.verb.startswith(("watch", "split", "claim", "game"))]
        eager = [verb for verb in verbs if verb in ("back", "rebuy", "addon", "resume")]
        if verbs:
            try:
                field.do(name, luck.choice(eager or verbs), at=at)
            except InputError:
                assert field.table(at).home.version < field.roster.version
