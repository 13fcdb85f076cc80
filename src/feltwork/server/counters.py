"""What the server counts against the room's limits. Each server counts for itself."""

from feltwork.room.limits import Allowances, Limits, Places


class Counters:
    def __init__(self, limits: Limits) -> None:
        self.commands = Allowances(
            limits.commands, 5 * limits.commands, "Too many commands at once. Slow down."
        )
        self.charts = Allowances(2, 60, "Too many charts were asked for at once. Wait a moment.")
        self.jobs = Allowances(2, 60, "Too many sums were asked for at once. Wait a moment.")
        self.sockets = Places(limits.sockets, "You have too many tables open. Close a tab or two.")
        self.requests = Places(16, "Too many of your requests are waiting. Let them finish first.")
        self.new_players = Allowances(
            limits.new_players / 3600,
            limits.new_players,
            "Too many new players came from this address. Try later, or ask the host to raise the limit.",
        )
