"""A question's `id` holds all that is needed to mark it, so nothing is kept between asking and answering."""

import base64
from typing import TypeVar

import msgspec

from feltwork.errors import InputError

_Question = TypeVar("_Question")

_MOST_LETTERS = 16_000  # twice what the longest hand needs


class UnknownQuestionError(InputError):
    code = "unknown_question"

    def __init__(self) -> None:
        super().__init__("That question is not on offer. Ask for a new one.")


def write_id(asked: object) -> str:
    return base64.urlsafe_b64encode(msgspec.json.encode(asked)).decode()


def read_id(text: str, kind: type[_Question]) -> _Question:
    if len(text) > _MOST_LETTERS:
        raise UnknownQuestionError
    try:
        return msgspec.json.decode(base64.urlsafe_b64decode(text), type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise UnknownQuestionError from None
