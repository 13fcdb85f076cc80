"""A tournament: all start equal, no chip leaves the table, and the pool goes by the order of going out."""

from msgspec.structs import replace

from feltwork.chips import Chips, to_amount
from feltwork.errors import InputError
from feltwork.games.mixes.stakes import has_same_stakes
from feltwork.games.narration import listed
from feltwork.protocol import Option, View
from feltwork.protocol.night import Finisher, TournamentHand, TournamentView
from feltwork.table.deadline import Deadline, deal_deadline
from feltwork.table.night import add_ons, bounties, levels, splits, stages
from feltwork.table.night.stages import ROOM, changed, is_between_hands, may_rebuy, outcome, tournament_of
from feltwork.table.night.standings import bounties_of, entrants, more_in_than, prize_list, results
from feltwork.table.night.tournament_view import tournament_view
from feltwork.table.night_state import MAX_ENTRANTS
from feltwork.table.policy import Policy
from feltwork.table.state import Actor, Member, Table, with_news
from feltwork.table.user_text import clean_chat

_START = Option("start", "Start the tournament", role="seat", primary=True)
_ANOTHER = Option("start", "Play another tournament", "n", role="seat", primary=True)
_END_BREAK = Option("endbreak", "End the break", role="seat")
_TO_ALL = ", the host, to every player"


def _time_is_up(table: Table, actor: Actor, argument: str) -> Table:
    """End the wait for a last rebuy, or for everyone to agree to a split."""
    if not actor.timer or not is_between_hands(table) or tournament_of(table).state != "running":
        raise InputError("There is nothing to wait for.")
    if not more_in_than(table, 1):
        return stages.finished(table)
    if not tournament_of(table).split:
        raise InputError("There is nothing to wait for.")
    return with_news(changed(table, split=None), "Not everyone has agreed to split, so play goes on.")


def _announce(table: Table, actor: Actor, argument: str) -> Table:
    """The speaker is longer than any name can be, so that nobody can pass for it."""
    host = table.member(actor.id) or actor
    return with_news(table, clean_chat(argument), host.name + _TO_ALL)


def _last_announcement(table: Table) -> str:
    made = (line for line in reversed(table.chat) if line.name and line.name.endswith(_TO_ALL))
    return next((f"{line.name}: {line.text}" for line in made), "")


def _before_the_start(table: Table, member: Member | None) -> str:
    draw = " Seats are drawn at the start." if table.is_roster else ""
    if member is None:
        return ""
    if tournament_of(table).starts_at:
        return f"The tournament starts by itself, when the time is up.{draw}"
    if member.id != table.host:
        return f"Waiting for the host to start.{draw}"
    return f"Start once everyone {'has entered' if draw else 'is seated'}.{draw}"


def _room_for_those_waiting(table: Table) -> list[Option]:
    entrants = min(len(table.seated) + len(table.waiting), MAX_ENTRANTS)
    return [Option(f"entrants {entrants}", "Make room", role="seat")] * (entrants > len(table.seats))


class TournamentPolicy(Policy):
    why_no_command = "No chips come to a tournament or leave it, but for its rebuys and its add-on"
    why_no_rebuy = "A rebuy is for someone who has no chips left, in the levels that the host allows."
    deals_by_itself = sets_the_rules = True
    strangers_may_look_after = False

    def __init__(self) -> None:
        self.for_anyone = {
            "split": splits.command,
            "addon": add_ons.command,
            "lapse": _time_is_up,
            "begin": stages.begin,
        }
        self.for_the_host = {
            "start": stages.start,
            "endbreak": levels.end_break,
            "finish": stages.finish,
            "announce": _announce,
        }

    def why_no_entry(self, table: Table, player: str | None) -> str:
        tournament = tournament_of(table)
        if tournament.state == "open":
            return ""
        if tournament.state == "finished":
            return "The tournament is over."
        if member := table.member(player):
            return "" if may_rebuy(table, member) else "You are out of the tournament."
        if tournament.level > tournament.late_entry_until:
            return "The tournament is closed to new players."
        return "The tournament is full." if table.is_roster and len(table.members) >= len(table.seats) else ""

    def keeps_seat(self, table: Table, member: Member) -> bool:
        return tournament_of(table).state == "running" and member.stack > 0

    def keeps_account(self, member: Member) -> bool:
        return True

    def can_rebuy(self, table: Table, member: Member) -> bool:
        return may_rebuy(table, member)

    def after_buying(self, table: Table, member: Member) -> Table:
        groups = (
            tuple(one for one in group if one != member.id or not member.stack)
            for group in tournament_of(table).out
        )
        table = changed(table, out=tuple(filter(None, groups)))
        if tournament_of(table).state != "running" or not member.stack:
            return table
        # New chips change a split's amounts. A level that ran out with one player left ends now.
        return levels.advanced(changed(table, split=None))

    def after_passing(self, table: Table, old: str, new: str) -> Table:
        return stages.with_new_id(table, old, new)

    def after_round(self, before: Table, table: Table) -> Table:
        tournament = tournament_of(table)
        table = bounties.paid(before, table, tournament.bounty)
        return stages.after_hand(before, table, level=tournament.level, hands=tournament.hands + 1)

    def cut_short(self, table: Table) -> Table:
        return stages.finished(table) if tournament_of(table).state == "running" else table

    def if_cut_short(self, table: Table) -> str:
        if tournament_of(table).state != "running":
            return ""
        how = "Those who are still in are placed by their chips."
        if len(tournament_of(table).in_use) > 1 and not stages.all_are_away(table):
            return how  # the stacks that are known here may be a hand old
        return f"{how} {outcome(stages.decided(table))}"

    def accounts(self, table: Table) -> list[Member]:
        tournament = tournament_of(table)
        if tournament.state != "finished":
            return entrants(table, tournament)
        return [
            replace(one.member, stack=(one.prize or 0) + bounties_of(one.member, tournament))
            for one in results(table, tournament)
        ]

    def can_settle(self, table: Table) -> bool:
        return table.night_is_over

    def places(self, table: Table) -> dict[str, int]:
        return {one.member.id: one.place for one in results(table, tournament_of(table)) if one.place}

    def prizes(self, table: Table) -> tuple[Chips, ...]:
        return tuple(prize_list(table, tournament_of(table)))

    def finishers(self, table: Table) -> tuple[Finisher, ...]:
        return stages.finishers(table, table.dealt)

    def tournament_hand(self, table: Table, view: View, finishers: tuple[Finisher, ...]) -> TournamentHand:
        """The level goes by the hand's own stakes, since the next level may have begun."""
        tournament = tournament_of(table)
        stakes = [table.game.spell_rules(levels.rules_at(table, level)) for level in tournament.levels]
        played = (at for at, rules in enumerate(stakes, 1) if has_same_stakes(rules, view.rules))
        level = next(played, tournament.level)
        buy_in, bounty = to_amount(table.buy_in), to_amount(tournament.bounty)
        return TournamentHand(tournament.number, level, buy_in, finishers, bounty)

    def next_night(self, table: Table, following: Table) -> Table:
        tournament = stages.as_new(tournament_of(table))
        return replace(following, tournament=tournament, rules=levels.rules_at(table, tournament.stakes))

    def absent_move(self, table: Table, seat: int) -> str:
        may_fold = any(option.role == "give_up" for option in table.game.options(table.round, seat))
        return "fold" if may_fold else table.game.harmless(table.round, seat)

    def deadlines(self, table: Table) -> list[Deadline]:
        tournament = tournament_of(table)
        if tournament.state != "running":
            return (
                [Deadline("begin", None, actor=ROOM, at=tournament.starts_at)] if tournament.starts_at else []
            )
        if is_between_hands(table) and (not more_in_than(table, 1) or tournament.split):
            return [Deadline("lapse", None, table.number, ROOM)]
        if stages.is_stalled(table) or (tournament.on_break and tournament.in_play):
            return []
        due = []
        if step := levels.next_tick(tournament):
            due.append(Deadline("tick", None, tournament.ticks, ROOM, seconds=step / 1000))
        if not (table.running or tournament.on_break or table.is_roster):
            due.append(deal_deadline(table, next(seat for seat, one in table.seated if one.stack)))
        return due

    def is_next_tick(self, table: Table, number: int | None) -> bool:
        return number == tournament_of(table).ticks

    def tick(self, table: Table, number: int | None) -> Table:
        if table.paused or not self.is_next_tick(table, number):
            return super().tick(table, number)
        return levels.tick(table, tournament_of(table))

    def level_seconds(self, table: Table, until_the_tick: float | None) -> float | None:
        if tournament_of(table).starts_at:
            return None if table.closed else until_the_tick
        return None if table.night_is_over else levels.seconds_left(tournament_of(table), until_the_tick)

    def controls(self, table: Table, viewer: str | None) -> list[Option]:
        tournament, member = tournament_of(table), table.member(viewer)
        if viewer == table.host and (
            stages.may_restart(table) or (tournament.state == "open" and len(table.seated) > 1)
        ):
            return [_ANOTHER] if table.private else [_START, *_room_for_those_waiting(table)]
        return add_ons.controls(table, member) + splits.controls(table, member)

    def host_controls(self, table: Table) -> list[Option]:
        offered = [_END_BREAK] * tournament_of(table).on_break
        if stages.all_are_away(table) and is_between_hands(table):
            question = f"End the tournament now? {self.if_cut_short(table)}"
            offered.append(Option("finish", "End the tournament", confirm=question, role="seat"))
        return offered

    def prompt(self, table: Table, member: Member | None) -> str:
        tournament = tournament_of(table)
        if tournament.state == "open":
            return _before_the_start(table, member)
        if tournament.state == "finished":
            return outcome(table, member)
        if split := tournament.split:
            return splits.proposal_text(table, split)
        if member and may_rebuy(table, member):
            if not more_in_than(table, 1):
                return "You are out of chips. The tournament ends in a minute, unless someone rebuys."
            when = "to play on" if stages.rebuys_open(table) else "before the next hand ends, or you are out"
            return f"You are out of chips. Rebuy {when}."
        if stages.is_stalled(table) and more_in_than(table, 1):
            return "Everyone is away. Play goes on when someone is back."
        if member and not member.stack:
            return "You are out. Stay and watch."
        if not more_in_than(table, 1):
            who = listed([one.name for one in stages.could_rebuy(table)] or ["someone"], "or")
            return f"The tournament ends in a minute, unless {who} rebuys."
        if member and member.sitting_out:
            return "You are away: you post the blinds, and fold."
        if add_ons.controls(table, member):
            return "A break. You can add on until it ends."
        return (
            "A break. The next level starts after it." if tournament.on_break else "The next hand is coming."
        )

    def last_word(self, table: Table, member: Member | None) -> str:
        return outcome(table, member) if tournament_of(table).state == "finished" else ""

    def absence(self, member: Member) -> str:
        return "Away" if member.sitting_out and member.stack else ""

    def is_out(self, member: Member) -> bool:
        return not member.stack

    def view(self, table: Table) -> TournamentView:
        held_up = table.paused or table.closed
        ticking = not held_up and any(
            deadline.kind in ("tick", "begin") for deadline in self.deadlines(table)
        )
        view = tournament_view(table, tournament_of(table), ticking=ticking)
        return replace(view, announcement=_last_announcement(table)) if table.is_roster else view
