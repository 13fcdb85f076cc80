"""A finished round in words, as every list of them tells it."""

import time
from collections.abc import Sequence

from feltwork.cards import card_names
from feltwork.chips import format_amount
from feltwork.protocol.coach import Session
from feltwork.protocol.history import PastRound
from feltwork.protocol.views import Hand

OUTCOME_WORDS = {"win": "Won", "push": "Push", "lose": "Lost"}


def time_text(finished_at: int | None) -> str:
    """In this computer's time zone."""
    return "" if finished_at is None else time.strftime("%Y-%m-%d %H:%M", time.localtime(finished_at))


def round_heading(past: PastRound) -> str:
    about = [f"Round {past.number}", past.title, time_text(past.finished_at), "imported" * past.imported]
    return ", ".join(filter(None, about))


def bet_and_net(past: PastRound) -> tuple[str, str]:
    """For two cells of a table. Both are empty if no chips were played for."""
    if past.bet is None or past.net is None:
        return "", ""
    return format_amount(past.bet), format_amount(past.net, signed=True)


def round_sentence(past: PastRound) -> str:
    """One round with its cards spelled out, for the ear."""
    sentences = [f"{round_heading(past)}.", f"You had {_spoken(past.hands)}."]
    sentences += [f"The board was {card_names(past.board)}."] if past.board else []
    sentences += [f"{one.name} had {_spoken(one.hands)}." for one in past.opponents if one.hands]
    bet, net = bet_and_net(past)
    if bet:
        sentences.append(f"Bet {bet}, net {net}.")
    return " ".join([*sentences, past.result])


def _spoken(hands: Sequence[Hand]) -> str:
    return "; and ".join(f"{card_names(hand.cards)} ({hand.total or hand.text.lower()})" for hand in hands)


def session_text(session: Session) -> str:
    return f"{time_text(session.ended_at)}, {session.text}"
