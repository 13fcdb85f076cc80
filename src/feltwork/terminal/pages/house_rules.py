"""The player's own table, which holds the wallet, and its rules."""

from contextlib import suppress

from feltwork.display.table import for_chips
from feltwork.errors import RulesError
from feltwork.protocol import PrivateTableRequest, RuleValue
from feltwork.terminal.session import Session

_RULES_WAIT = "A round is kept under the old rules. The new ones begin with the next round."


async def own_table(session: Session) -> str:
    """The id of the table to play alone at: the wallet's, or the one for rules without betting."""
    if (rules := session.wanted_rules) is not None:
        session.wanted_rules = None
        if await play_at(session, await _private_table(session, rules)):
            session.face.note(_RULES_WAIT)
    elif session.own_table is None and (last := session.preferences.chosen.rules_without_betting):
        with suppress(RulesError):  # the file was edited
            session.own_table = await _private_table(session, last)
    return session.own_table or await _private_table(session)


async def own_table_rules(session: Session) -> dict[str, RuleValue]:
    return await session.client.next_rules(await own_table(session))


async def play_at(session: Session, table_id: str) -> bool:
    """Have the menu lead there from now on. Returns whether new rules wait for its next round."""
    session.own_table, view = table_id, await session.client.view_of(table_id)
    waiting = view.table and view.table.next_rules
    written = {name: str(value) for name, value in (waiting or view.rules).items()}
    session.preferences.choose(rules_without_betting=None if for_chips(view) else written)
    return bool(waiting)


async def _private_table(session: Session, rules: dict[str, RuleValue] | None = None) -> str:
    return await session.client.private_table(PrivateTableRequest(session.wallet_game.name, rules))
