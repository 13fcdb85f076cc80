"""A finished round in words, as every list of them tells it."""

import time
from collections.abc import Sequence

from feltwork.chips import Amount, format_amount
from feltwork.protocol.history import PastImport, PastRound

OUTCOME_WORDS = {"win": "Won", "push": "Push", "lose": "Lost"}


def time_text(finished_at: int | None) -> str:
    """In this computer's time zone."""
    return "" if finished_at is None else time.strftime("%Y-%m-%d %H:%M", time.localtime(finished_at))


def in_unit(amount: Amount, unit: str, *, signed: bool = False) -> str:
    """`+0.30 USD`, or `+30` in our chips."""
    return f"{format_amount(amount, signed=signed)} {unit}".rstrip()


def source_text(past: PastRound) -> str:
    return f"imported from {past.origin}" if past.origin else "imported" * past.imported


def chosen_name(answer: str, names: Sequence[str]) -> str:
    """The player types one of the names, or its place in their list."""
    places = {str(place): name for place, name in enumerate(names, 1)}
    return answer if answer in names else places.get(answer, answer)


def import_text(past: PastImport) -> str:
    rounds = f"{past.rounds:,} round{'s' * (past.rounds != 1)}"
    return f"{past.name}: {rounds}, imported {time_text(past.imported_at)}."


def take_out_question(past: PastImport) -> str:
    return f"Take out import {past.number}? {import_text(past)} You can undo that, like a wipe."


def amounts_text(past: PastRound) -> str:
    """`in USD, rake 0.15`. Nothing for a round in our chips."""
    notes = [f"in {past.unit}" * bool(past.unit), f"rake {format_amount(past.rake)}" if past.rake else ""]
    return ", ".join(filter(None, notes))


def round_heading(past: PastRound) -> str:
    about = [f"Round {past.number}", past.title, time_text(past.finished_at), source_text(past)]
    about.append(amounts_text(past))
    return ", ".join(filter(None, about))
