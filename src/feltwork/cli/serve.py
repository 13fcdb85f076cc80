"""`feltwork serve`, and plain `feltwork`, which also opens the browser."""

import ipaddress
import os
import re
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.options import DB_VARIABLE, DbFlag
from feltwork.errors import InputError, quoted

if TYPE_CHECKING:
    from feltwork.room import Limits
    from feltwork.server import Site


def with_carrier(words: list[str]) -> list[str]:
    """Typer has no flag whose value may be left out, so a bare `--online` is given an empty one."""
    return [
        "--online=" if word == "--online" and (following.startswith("-") or following == "serve") else word
        for word, following in pairwise([*words, "-"])
    ]


def serve(
    context: typer.Context,
    host: Annotated[str | None, typer.Option(help="The address to listen on.  [default: 127.0.0.1]")] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 is any free one.")
    ] = 8021,
    db: DbFlag = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy or tunnel, for invites.")
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let friends on your network in.")] = False,
    online: Annotated[
        str | None,
        typer.Option(
            metavar="[tailscale|cloudflare|ssh]",
            help="Open a public address for friends anywhere. With no carrier, the first that is installed.",
        ),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="Believe the forwarded headers of a proxy at this address."),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help="Change a limit, such as new_players=500.")
    ] = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version, and stop.")] = False,
) -> None:
    """Feltwork is a card room that you run yourself. With no command, it opens in your browser."""
    if version:
        from importlib import metadata

        print(f"Feltwork {metadata.version('feltwork')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from feltwork.cli.run_server import run_server

        site = _site(host, port, public_url, lan, proxy)
        run_server(site, db, _limits(limit), online, open_browser=context.parent is None)
        return
    has_flags = host or public_url or lan or proxy or limit or online is not None
    if has_flags or port != 8021 or db != os.environ.get(DB_VARIABLE):
        raise InputError(f"Flags go after the command: feltwork {context.invoked_subcommand} --flag …")


def _site(
    host: str | None, port: int, public_url: str | None, lan: bool, proxies: list[str] | None
) -> "Site":
    from feltwork.protocol.links import is_loopback
    from feltwork.server.site import ALL_ADDRESSES, Site, checked_public_url

    if lan and host and is_loopback(host):
        raise InputError(
            f"--lan lets friends in, but --host {host} keeps them out. Leave out one of the two."
        )
    for proxy in proxies or ():
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            raise InputError(f"{quoted(proxy)} will not do as --proxy. Give its address: 127.0.0.1") from None
    host = host or (ALL_ADDRESSES if lan else "127.0.0.1")
    return Site(host, port, public_url and checked_public_url(public_url), tuple(proxies or ()))


def _limits(changes: list[str] | None) -> "Limits":
    from feltwork.room import Limits

    values = {}
    for change in changes or ():
        name, _, value = change.partition("=")
        if name not in Limits.__struct_fields__ or not re.fullmatch(r"[1-9][0-9]{0,8}", value):
            names = ", ".join(Limits.__struct_fields__)
            raise InputError(
                f"{quoted(change)} is not a limit. Write NAME=N, with N above 0, for one of: {names}."
            )
        values[name] = int(value)
    return Limits(**values)
