"""A hand as one viewer may know it. Of the round's secrets, only the viewer's own holding is read."""

from collections.abc import Sequence

from feltwork.cards import Card
from feltwork.chips import to_amount
from feltwork.games.narration import HEADLINES, outcome_of
from feltwork.games.poker import events, narration
from feltwork.games.poker.options import ahead, options
from feltwork.games.poker.settings import spell_rules
from feltwork.games.poker.state import Round
from feltwork.games.poker.variant import Variant
from feltwork.protocol import Hand, Seat, View


def view(variant: Variant, round: Round, viewer: int | None, names: Sequence[str]) -> View:
    over, big_blind = round.over, round.rules.big_blind
    speakers = {seat: name for seat, name in enumerate(names) if seat != viewer}
    face_up, net = round.shown if over or round.phase == "runs" else {}, None
    if viewer is not None and viewer in round.players:
        face_up[viewer], net = round.holdings[viewer].cards, round.players[viewer].net
    hands = {seat: (events.hidden_hand(variant),) for seat, own in round.players.items() if not own.folded}
    for seat in round.players if over else ():
        if cards := round.shown_singly(seat):
            hands[seat] = (events.hidden_hand(variant, cards),)
    hands |= {
        seat: (events.shown_hand(variant, cards, round.board, round.second_board),)
        for seat, cards in face_up.items()
    }
    blinds = dict(zip(round.blinds, ("small", "big"), strict=False)) | {round.straddler: "straddle"}
    return View(
        game=variant.name,
        you=viewer,
        options=() if viewer is None else options(round, viewer),
        seats=tuple(
            [
                _seat(round, seat, name, hands.get(seat, ()), blinds.get(seat, ""))
                for seat, name in enumerate(names)
            ]
        ),
        phase=round.phase,
        prompt=narration.prompt(round, speakers),
        summary=narration.tell_result(variant, round, speakers, net) if over else "",
        pot=to_amount(round.pot),
        pots=events.named_pots(round.pots) if over else events.open_pots(tuple(round.players.values())),
        to_call=to_amount(0 if viewer is None or over else round.owed(viewer)),
        events=tuple(events.events(variant, round, viewer, speakers)),
        rules=spell_rules(variant, round.rules).copy(),
        hand_size=variant.cards,
        board_size=variant.board_size,
        board=round.board,
        button=round.button if big_blind or variant.board_size else None,
        big_blind=to_amount(big_blind) if big_blind else None,
        winning_cards=_winning_cards(variant, round),
        headline=HEADLINES[outcome_of(net)] if over and net is not None else "",
        second_board=round.second_board,
        ahead=() if viewer is None else ahead(round, viewer),
    )


def _winning_cards(variant: Variant, round: Round) -> tuple[Card, ...]:
    """Those that won the main pot, in each run of the board."""
    main_pots = {pot.run: pot for pot in reversed(round.pots)}.values()
    return tuple(
        dict.fromkeys(card for pot in main_pots for card in events.winning_cards(variant, round, pot))
    )


def _seat(round: Round, seat: int, name: str, hands: tuple[Hand, ...], blind: str) -> Seat | None:
    opening, player, over = round.opening_stacks[seat], round.players.get(seat), round.over
    if opening is None:
        return None
    if player is None:
        return Seat(name, to_amount(opening), status="No chips")
    return Seat(
        name,
        to_amount(opening + player.net),
        hands,
        status=narration.status(player, over),
        playing=not player.folded,
        to_act=seat == round.actor,
        bet=to_amount(player.bet),
        staked=to_amount(player.staked),
        first=seat == round.first,
        drew=player.drew,
        outcome=outcome_of(player.net) if over else None,
        net=to_amount(player.net) if over else None,
        opening=to_amount(opening),
        blind=blind,
    )
