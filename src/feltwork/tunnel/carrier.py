"""What the three ways to a public address have in common."""

import re
import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import httpx

from feltwork.errors import FeltworkError
from feltwork.protocol.online import CarrierOffer
from feltwork.tunnel.program import Program

_HOST = re.compile(r"[a-z0-9]([a-z0-9.-]*[a-z0-9])?(:[0-9]{1,5})?")
_LONGEST_QUOTE = 200


class TunnelError(FeltworkError):
    code = "tunnel"


class Named(NamedTuple):
    """The tunnel has this host name from here on. It may not work yet."""

    host: str


class NeedsConsent(NamedTuple):
    url: str


Tell: TypeAlias = Callable[[Named | NeedsConsent], None]


class Carrier(ABC):
    name: str  # after --online
    title: str
    program: str
    source: str  # where to get the program
    notice: str
    settling_seconds: float = 0  # before a new name may be looked up
    patience_seconds: float = 60  # for a name to come, and then for it to answer
    cures: dict[str, str]  # by a pattern in the program's last lines

    @abstractmethod
    def arguments(self, port: int) -> list[str]:
        """For one run of the program, which leads to this port on loopback."""

    @abstractmethod
    async def follow(self, program: Program, http: httpx.AsyncClient, tell: Tell) -> None:
        """Until the program ends."""

    @property
    def is_installed(self) -> bool:
        return shutil.which(self.program) is not None

    @property
    def offer(self) -> CarrierOffer:
        return CarrierOffer(self.name, f"Go online with {self.title}", self.notice)

    def path(self) -> str:
        if found := shutil.which(self.program):
            return found
        raise TunnelError(f"{self.program} is not installed, or is not on the PATH. {self.source}")

    def why_it_ended(self, lines: Sequence[str]) -> str:
        for pattern, cure in self.cures.items():
            if any(re.search(pattern, line, re.IGNORECASE) for line in lines):
                return cure
        words = f' Its last words: "{lines[-1][:_LONGEST_QUOTE]}".' if lines else ""
        return f"{self.program} stopped.{words} Check your internet connection, or try another carrier."


def named(host: object) -> Named:
    """A name goes into links, so nothing else may pass for one."""
    if isinstance(host, str) and _HOST.fullmatch(host.lower()):
        return Named(host.lower())
    raise TunnelError("The carrier gave an address that is no host name. Try another carrier.")
