"""`feltwork serve`, and plain `feltwork`, which also opens the browser."""

import os
from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.options import DbFlag
from feltwork.errors import InputError

if TYPE_CHECKING:
    from feltwork.server import Site

HostFlag = Annotated[
    str | None, typer.Option("--host", help="The address to listen on.  [default: 127.0.0.1]")
]
PortFlag = Annotated[
    int, typer.Option("--port", min=0, max=65535, help="The port to listen on; 0 is any free one.")
]
PublicUrlFlag = Annotated[
    str | None,
    typer.Option("--public-url", metavar="URL", help="The address of a proxy or tunnel, for invites."),
]
LanFlag = Annotated[bool, typer.Option("--lan", help="Let friends on your network in.")]


def play(
    context: typer.Context,
    host: HostFlag = None,
    port: PortFlag = 8021,
    db: DbFlag = None,
    public_url: PublicUrlFlag = None,
    lan: LanFlag = False,
) -> None:
    """Feltwork is a card room that you run yourself. With no command, it opens in your browser."""
    if context.invoked_subcommand is None:
        from feltwork.cli.hosting import run_server

        run_server(_site(host, port, public_url, lan), db, open_browser=True)
    elif host or public_url or lan or port != 8021 or db != os.environ.get("FELTWORK_DB"):
        raise InputError(f"Flags go after the command: feltwork {context.invoked_subcommand} --flag …")


def serve(
    host: HostFlag = None,
    port: PortFlag = 8021,
    db: DbFlag = None,
    public_url: PublicUrlFlag = None,
    lan: LanFlag = False,
) -> None:
    """Run the server, without opening a browser."""
    from feltwork.cli.hosting import run_server

    run_server(_site(host, port, public_url, lan), db, open_browser=False)


def _site(host: str | None, port: int, public_url: str | None, lan: bool) -> "Site":
    from feltwork.server.site import ALL_ADDRESSES, Site, checked_public_url, is_loopback

    if lan and host and is_loopback(host):
        raise InputError(
            f"--lan lets friends in, but --host {host} keeps them out. Leave out one of the two."
        )
    return Site(
        host or (ALL_ADDRESSES if lan else "127.0.0.1"), port, public_url and checked_public_url(public_url)
    )
