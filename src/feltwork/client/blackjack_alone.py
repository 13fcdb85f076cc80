"""Finds the player's private blackjack table for the rules that they want."""

from typing import NamedTuple

from feltwork.client.interface import Client
from feltwork.errors import InputError
from feltwork.games.blackjack import read_rules
from feltwork.protocol import PrivateTableRequest, RuleValue

RULES_WAIT = "A round is kept under the old rules. The new ones begin with the next round."


class Found(NamedTuple):
    table_id: str
    rules_wait: bool = False  # for a round there to end. Ask again once it has


def have_betting(rules: dict[str, RuleValue]) -> bool:
    """Such rules are played at the own table, and all others at a second one."""
    return read_rules(rules).betting


async def find_table(client: Client, rules: dict[str, RuleValue] | None = None) -> Found:
    """With no rules, the own table as it is."""
    try:
        return Found(await client.private_table(PrivateTableRequest("blackjack", rules)))
    except InputError as error:
        if error.code != "round_running" or rules is None:
            raise
        for table in await client.tables():
            if (
                table.private
                and table.game == "blackjack"
                and (table.stack is not None) == have_betting(rules)
            ):
                return Found(table.id, rules_wait=True)
        raise
