"""The errors that people are meant to read. Each message names the cause and the cure."""


class FeltworkError(Exception):
    """A failure with a message for people and a stable `code` for programs."""

    code = "failed"

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        if code is not None:
            self.code = code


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


def quoted(text: object, limit: int = 40) -> str:
    """Someone's own text, made short and printable enough to repeat in a message."""
    printable = "".join(letter if letter.isprintable() else "?" for letter in str(text)[: limit + 1])
    return f"'{printable[:limit]}…'" if len(printable) > limit else f"'{printable}'"
