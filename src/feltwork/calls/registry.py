"""The list of calls, and how a method's signature says what crosses the network."""

import inspect
from collections.abc import AsyncGenerator, Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple, TypeAlias, TypeVar, cast, get_args, get_origin

from msgspec import NODEFAULT, Struct, defstruct

from feltwork.calls.caller import Caller
from feltwork.protocol import RuleValue
from feltwork.protocol.history import File
from feltwork.room import Room
from feltwork.store import Player

MAX_JSON_BYTES = 16_384

# Makes a call on a server, with its arguments by name, and returns what its method would.
Send: TypeAlias = Callable[["Call", dict[str, Any]], Any]
RulesReader: TypeAlias = Callable[[Mapping[str, str]], dict[str, RuleValue]]
_Method = TypeVar("_Method", bound=Callable[..., Any])

CALLS: list["Call"] = []


class Download(NamedTuple):
    """An answer that is a file, and not JSON."""

    pieces: Iterable[bytes]
    media_type: str
    name: str = ""  # to save it under; without one, a browser shows it
    notes: Sequence[str] = ()  # what it leaves out


class Upload(NamedTuple):
    """A body that is files, and not JSON. A server keeps them on its disk until it has answered."""

    files: Sequence[File]
    me: str | None = ""  # who the sender is, where the files do not say; None, to be asked first
    zone: str = ""  # theirs, such as Europe/Paris; else this computer's


class Calls:
    """A group of calls. Given a `Caller` it runs them here, and otherwise it sends them."""

    slow: ClassVar[bool] = False  # an answer may take minutes

    def __init__(self, way: Caller | Send) -> None:
        self.way = way

    @property
    def caller(self) -> Caller:
        assert isinstance(self.way, Caller), "only a call's own body may ask"
        return self.way

    @property
    def room(self) -> Room:
        return self.caller.room

    @property
    def player(self) -> Player:
        assert self.caller.player, "a call that is open to anyone must look first"
        return self.caller.player


class call(Struct, frozen=True):  # noqa: N801 - a decorator
    """Puts a method of `Calls` at a route such as `GET /api/history/rounds/{number}`."""

    route: str
    status: int = 200
    anyone: bool = False  # it needs no player
    # It waits behind its player's other calls of the group, or of the queue so named, or of none.
    queue: str | bool = True
    most_bytes: int = MAX_JSON_BYTES
    lenient: bool = False  # unknown fields in its body are ignored, and not refused
    rules_in_query: RulesReader | None = None  # picks the `rules` out of the query, unless the body has some

    def __call__(self, function: _Method) -> _Method:
        return cast(_Method, Call(function, self))


class Call:
    """A parameter that is named in the path is there. The others are in the query, or else in the body."""

    def __init__(self, function: Callable[..., Any], options: call) -> None:
        self.route, self.function, self.options = options.route, function, options
        self.method, self.path = self.route.split()
        signature = inspect.signature(function)
        self.parameters = dict(list(signature.parameters.items())[1:])
        self.in_path = [name for name in self.parameters if f"{{{name}}}" in self.path]
        others = [one for name, one in self.parameters.items() if name not in self.in_path]
        self.has_body = self.method in ("POST", "PATCH") and bool(others)
        # The parameter that is the whole body, if one is. Otherwise each is a field of it.
        self.whole = others[0].name if self.has_body and _is_body(others[0].annotation) else None
        self.body: Any = others[0].annotation if self.whole else _struct_of(others, options.lenient)
        # Long work is answered in steps, each a line of JSON.
        self.in_steps = get_origin(signature.return_annotation) is AsyncGenerator
        self.answer: Any = signature.return_annotation
        if self.in_steps:
            self.answer = get_args(self.answer)[0]

    def __set_name__(self, group: type[Calls], name: str) -> None:
        self.group = group
        CALLS.append(self)

    def __get__(self, calls: Calls | None, group: type[Calls]) -> object:
        if calls is None:
            return self
        if isinstance(calls.way, Caller):
            return partial(self.function, calls)
        return partial(self._send, calls.way)

    def _send(self, send: Send, /, *given: object, **named: object) -> object:
        return send(self, dict(zip(self.parameters, given, strict=False)) | named)


def _is_body(kind: Any) -> bool:
    return kind is Upload or get_origin(kind) is dict or isinstance(kind, type(Struct))


def _struct_of(parameters: Sequence[inspect.Parameter], lenient: bool) -> type[Struct]:
    fields = [
        (one.name, one.annotation, NODEFAULT if one.default is one.empty else one.default)
        for one in parameters
    ]
    return defstruct("Body", fields, kw_only=True, forbid_unknown_fields=not lenient)
