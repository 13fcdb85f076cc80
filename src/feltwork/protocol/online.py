"""A server's public address, as this computer's own player is told of it."""

from typing import Literal

from msgspec import Struct


class CarrierOffer(Struct, frozen=True):
    name: str  # tailscale, cloudflare or ssh
    text: str  # for its button
    notice: str  # who carries the traffic, and whether they can read it: to be shown before the button


class Online(Struct, frozen=True):
    state: Literal["unavailable", "off", "opening", "open", "failed"]
    message: str = ""
    url: str = ""  # only while it works
    consent_url: str = ""  # a page of the carrier's, at which the host must agree first
    offers: tuple[CarrierOffer, ...] = ()
