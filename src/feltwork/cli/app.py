"""The list of commands."""

import typer

from feltwork.cli import odds, replay

# Plain help, because loading Rich to draw boxes would double the time that it takes.
app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

app.command()(replay.replay)
app.command()(odds.odds)
app.command()(odds.edge)
app.command()(odds.chart)


@app.callback()
def _root() -> None:
    """A card room that you run yourself."""
