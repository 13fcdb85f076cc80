"""Seats, stacks, host, clocks and chat around any game. Pure: time and luck are passed in."""

from feltwork.table.change import Change, Finish
from feltwork.table.commands import run
from feltwork.table.deadline import Deadline
from feltwork.table.deadlines import deadlines
from feltwork.table.new_table import open_private_table, open_shared_table, rules_given
from feltwork.table.state import Actor, Member, Table
from feltwork.table.user_text import clean_name
from feltwork.table.view import Views, view_for

__all__ = [
    "Actor",
    "Change",
    "Deadline",
    "Finish",
    "Member",
    "Table",
    "Views",
    "clean_name",
    "deadlines",
    "open_private_table",
    "open_shared_table",
    "rules_given",
    "run",
    "view_for",
]
