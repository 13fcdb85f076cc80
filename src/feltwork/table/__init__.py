"""Seats, stacks, host, clocks and chat around any game. Pure: time and luck are passed in."""

from feltwork.table.commands import run
from feltwork.table.duties import duties
from feltwork.table.opening import open_private_table, open_shared_table, rules_given
from feltwork.table.state import Actor, Change, Duty, Finish, Member, Table
from feltwork.table.view import Views, view_for
from feltwork.table.words import clean_name

__all__ = [
    "Actor",
    "Change",
    "Duty",
    "Finish",
    "Member",
    "Table",
    "Views",
    "clean_name",
    "duties",
    "open_private_table",
    "open_shared_table",
    "rules_given",
    "run",
    "view_for",
]
