"""What `feltwork terminal` was started with."""

from typing import TYPE_CHECKING, NamedTuple

from feltwork.protocol import RuleValue

if TYPE_CHECKING:
    from feltwork.client import StartServer


class Launch(NamedTuple):
    link: str | None = None
    rules: dict[str, RuleValue] | None = None
    name: str | None = None
    db: str | None = None
    start_server: "StartServer | None" = None
