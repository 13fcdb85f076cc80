"""A hand as one viewer may know it. Of the round's secrets, only the viewer's own holding is read."""

from collections.abc import Sequence
from functools import lru_cache

from feltwork.chips import format_chips, to_amount
from feltwork.games.draw import state, telling
from feltwork.games.draw.offers import options
from feltwork.games.draw.pots import build_pots
from feltwork.games.draw.rules import spell_rules
from feltwork.games.draw.state import Holding, Player, Round
from feltwork.games.narration import counted
from feltwork.protocol import Event, Hand, Pot, Seat, View


def view(round: Round, viewer: int | None, names: Sequence[str]) -> View:
    speakers = {seat: name for seat, name in enumerate(names) if seat != viewer}
    own = None if viewer is None else round.holdings.get(viewer)
    face_up = {seat: telling.show_hand(cards) for seat, cards in round.shown.items()} if round.over else {}
    net = None
    if own and viewer is not None:
        face_up[viewer] = telling.show_hand(own.cards)
        net = round.players[viewer].won - round.players[viewer].staked
    return View(
        game="draw",
        you=viewer,
        options=() if viewer is None else options(round, viewer),
        seats=tuple([_seat(round, seat, name, face_up.get(seat)) for seat, name in enumerate(names)]),
        phase=round.phase,
        prompt=_prompt(round, speakers),
        summary=telling.tell_result(round, speakers, net) if round.over else "",
        pot=to_amount(round.pot),
        pots=_pots(round.pots) if round.pots else _open_pots(tuple(round.players.items())),
        to_call=to_amount(0 if viewer is None else round.owed(viewer)),
        events=_events(round, viewer, own, speakers),
        rules=spell_rules(round.rules),
    )


def _events(
    round: Round, viewer: int | None, own: Holding | None, speakers: dict[int, str]
) -> tuple[Event, ...]:
    events = []
    for step in round.steps:
        if step.kind == "settle":
            events += telling.tell_wins(round, speakers)
        elif own and step.seat == viewer and step.kind in ("deal", "discard"):
            events.append(telling.tell_own_cards(step, own))
        else:
            events.append(telling.tell_step(step, speakers.get(step.seat)))
    return tuple(events)


def _seat(round: Round, seat: int, name: str, face_up: Hand | None) -> Seat | None:
    opening, player = round.opening_stacks[seat], round.players.get(seat)
    if opening is None:
        return None
    if player is None:
        return Seat(name, to_amount(opening), status="No chips")
    net, over = player.won - player.staked, round.over
    return Seat(
        name,
        to_amount(opening + net),
        (face_up,) if face_up else () if player.folded else (telling.FACE_DOWN,),
        status=_status(player, over),
        playing=not player.folded,
        to_act=seat == round.actor,
        bet=to_amount(player.bet),
        staked=to_amount(player.staked),
        first=seat == round.first,
        drew=player.drew,
        outcome=("win" if net > 0 else "lose" if net < 0 else "push") if over else None,
        net=to_amount(net) if over else None,
    )


def _status(player: Player, over: bool) -> str:
    if player.folded:
        return "Folded"
    drew = "" if player.drew is None else f"Drew {player.drew}" if player.drew else "Stood pat"
    if not player.behind and not over:
        return f"All-in, {drew.lower()}" if drew else "All-in"
    return drew or ("Checked" if player.acted and not player.bet else "")


@lru_cache(maxsize=4096)
def _open_pots(players: tuple[tuple[int, Player], ...]) -> tuple[Pot, ...]:
    return _pots(build_pots(dict(players)))


def _pots(pots: Sequence[state.Pot]) -> tuple[Pot, ...]:
    return tuple(
        [
            Pot(
                telling.pot_name(index, len(pots)),
                to_amount(pot.amount),
                tuple(sorted(pot.seats)),
                tuple([seat for seat, _ in pot.shares]),
            )
            for index, pot in enumerate(pots)
        ]
    )


def _prompt(round: Round, speakers: dict[int, str]) -> str:
    if round.actor is None:
        return ""
    if round.actor in speakers:
        return f"Waiting for {speakers[round.actor]}{' to draw' if round.phase == 'draw' else ''}."
    if round.phase == "draw":
        most = round.rules.max_discards
        return f"Discard up to {counted(most, 'card')}, or stand pat." if most else "Stand pat to go on."
    owed = round.owed(round.actor)
    return f"Your move: {format_chips(owed)} to call." if owed else "Your move: check or bet."
