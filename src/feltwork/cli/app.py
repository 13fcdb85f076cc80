"""The list of commands."""

import typer

from feltwork.cli import backup, bots, equity, faces, hint, history, odds, replay, serve, simulate, solve

# Plain help, because loading Rich to draw boxes would double the time that it takes.
app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

app.callback(invoke_without_command=True)(serve.serve)
app.command(help="Run the server, without opening a browser.")(serve.serve)
app.command()(faces.terminal)
app.command()(faces.desktop)
app.add_typer(history.app, name="history")
app.command()(replay.replay)
app.command()(hint.hint)
app.command()(odds.odds)
app.command()(odds.edge)
app.command()(odds.chart)
app.command()(odds.indices)
app.command()(simulate.simulate)
app.command()(simulate.ramp)
app.command()(equity.equity)
app.command()(solve.solve)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(backup.transfer)
app.command()(bots.arena)
app.command()(bots.bot)
