"""The errors that people are meant to read. Each message names the cause and the cure."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self


class Field(NamedTuple):
    """A field that an error speaks of, or one setting of it."""

    name: str
    label: str
    value: str = ""
    choice: str = ""  # the value's label

    @property
    def typed(self) -> str:
        """`double_on=none`"""
        return f"{self.name}={self.value}" if self.value else self.name

    @property
    def shown(self) -> str:
        """`“Double on” to “Never”`"""
        return f"“{self.label}” to “{self.choice}”" if self.value else f"“{self.label}”"


class FeltworkError(Exception):
    """A failure with a message for people and a stable `code` for programs.

    `message` names fields as they are typed, and `labelled` as a form shows them. `field` is the one to mend.
    """

    code = "failed"

    def __init__(self, message: str, code: str | None = None, field: str = "", labelled: str = "") -> None:
        super().__init__(message)
        self.message, self.field, self.labelled = message, field, labelled or message
        if code is not None:
            self.code = code

    def __reduce__(self) -> tuple[object, ...]:
        """A worker sends it pickled, and some kinds are not made from their message alone."""
        return Exception.__new__, (type(self), *self.args), vars(self)

    @classmethod
    def naming(cls, template: str, *parts: Field | str) -> Self:
        """Each `{}` takes a part. The first field among them is the one to mend."""
        typed = [part.typed if isinstance(part, Field) else part for part in parts]
        shown = [part.shown if isinstance(part, Field) else part for part in parts]
        field = next(part.name for part in parts if isinstance(part, Field))
        return cls(template.format(*typed), field=field, labelled=template.format(*shown))

    def as_refusal(self) -> dict[str, str]:
        """As a client is sent it."""
        of_a_form = {"field": self.field, "labelled": self.labelled} if self.field else {}
        return {"code": self.code, "message": self.message, **of_a_form}


class InputError(FeltworkError):
    """What was asked for is at fault, and nothing changed. The command line exits with 2."""

    code = "bad_input"


class UnreadableError(InputError):
    """The text names no move, card or amount."""

    code = "unreadable"


class IllegalMoveError(InputError):
    """The move was understood, but the rules do not allow it now."""

    code = "illegal"


class RulesError(InputError):
    """A rule is unknown, out of range, or cannot go with another."""

    code = "bad_rules"


class RecordError(InputError):
    """A round's record is malformed."""

    code = "bad_record"


class NotFoundError(InputError):
    """A link or an id leads nowhere."""

    code = "not_found"


class UnknownPlayerError(InputError):
    """The call needs a player, and the token is missing or not ours."""

    code = "unknown_player"


class LimitError(InputError):
    """More was asked than one player, address or table may have."""

    code = "limit"


class StoreError(FeltworkError):
    """The store cannot be read or written. Nothing was changed."""

    code = "store_unavailable"


class DamagedError(StoreError):
    """One stored table or round cannot be read. The others can."""


@contextmanager
def blaming(field: Field) -> Iterator[None]:
    """Bad input in here is this field's fault, unless its error names another."""
    try:
        yield
    except InputError as error:
        if error.field:
            raise
        raise InputError(f"{field.label}: {error.message}", error.code, field.name) from None


def quoted(text: object, limit: int = 40) -> str:
    """Someone's own text, made short and printable enough to repeat in a message."""
    start = printable(str(text)[: limit + 1])
    return f"'{start[:limit]}…'" if len(start) > limit else f"'{start}'"


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(letter if letter.isprintable() else "?" for letter in text)
