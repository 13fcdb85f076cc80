"""A question's `id` holds all that is needed to mark it, so nothing is kept between asking and answering."""

import base64
from typing import TypeVar

import msgspec

from feltwork.errors import InputError

_Ticket = TypeVar("_Ticket")


class UnknownQuestionError(InputError):
    code = "unknown_question"

    def __init__(self) -> None:
        super().__init__("That question is not on offer. Ask for a new one.")


def write_ticket(ticket: msgspec.Struct) -> str:
    return base64.urlsafe_b64encode(msgspec.json.encode(ticket)).decode()


def read_ticket(text: str, kind: type[_Ticket]) -> _Ticket:
    try:
        return msgspec.json.decode(base64.urlsafe_b64decode(text), type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise UnknownQuestionError from None
