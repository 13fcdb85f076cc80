"""What each player bought and has, and the payments that square a poker night."""

from feltwork.chips import Chips, to_amount
from feltwork.protocol import LedgerLine
from feltwork.protocol.night import Payment
from feltwork.table.policies import policy_of
from feltwork.table.state import Table


def ledger(table: Table) -> tuple[LedgerLine, ...]:
    return tuple(
        [
            LedgerLine(
                one.name, *map(to_amount, (one.bought, one.stack, one.stack - one.bought, one.corrected))
            )
            for one in policy_of(table).accounts(table)
        ]
    )


def payments(table: Table) -> tuple[Payment, ...]:
    """Payments that square the nets. Equal sums are paired first, then the largest debt and win."""
    if table.private or not (table.game.info.nights and (policy := policy_of(table)).can_settle(table)):
        return ()
    owing: dict[str, Chips] = {}
    owed: dict[str, Chips] = {}
    for member in policy.accounts(table):
        if net := member.stack - member.bought:
            (owed if net > 0 else owing)[member.name] = abs(net)
    paid = []
    while owing and owed:
        by_sum = dict(zip(owed.values(), owed, strict=True))
        payer = max([name for name in owing if owing[name] in by_sum] or owing, key=owing.__getitem__)
        payee = by_sum.get(owing[payer]) or by_sum[max(by_sum)]
        amount = min(owing[payer], owed[payee])
        worth = table.worth.of(to_amount(amount)) if table.worth else ""
        paid.append(Payment(payer, payee, to_amount(amount), worth))
        for balances, name in ((owing, payer), (owed, payee)):
            balances[name] -= amount
            if not balances[name]:
                del balances[name]
    return tuple(paid)
