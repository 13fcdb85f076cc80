"""The history that follows a member to a new device. Everything here blocks."""

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from feltwork.clubs.club import Club
from feltwork.errors import StoreError
from feltwork.games.catalog import is_poker
from feltwork.games.hand_history import hand_of
from feltwork.games.poker.view import view_of
from feltwork.history.played_round import FORMAT, read_hand
from feltwork.protocol import encode
from feltwork.store import NewRound, Store
from feltwork.store.rounds import RoundRow
from feltwork.table.club_state import Role


def following(
    store: Store, before: Club, after: Club, clubs_of: Callable[[str], list[Club]]
) -> Iterator[NewRound]:
    """It passes to a proven holder, unless these runners are strangers to another club of the member's.

    Anyone can confirm a device of their own, so hidden cards pass only on the word of whoever held them.
    """
    runners = _holders(before, "runner")

    def may_follow(player: str) -> bool:
        theirs = (_holders(club, "runner", "member") for club in clubs_of(player))
        return all(people & runners for people in theirs if player in people)

    for old, new in zip(before.members, after.members, strict=False):
        if new.player and not new.unproven and (old.unproven or old.player != new.player):
            for player in old.players[-1 - old.unproven :]:
                if player != new.player and may_follow(player):
                    yield from _copies(store, player, new.player, with_cards=player in new.witnesses)


def _holders(club: Club, *roles: Role) -> set[str]:
    return {one.proven[-1] for one in club.members if one.role in roles and one.proven}


def _copies(store: Store, source: str, player: str, *, with_cards: bool) -> Iterator[NewRound]:
    """The wallet stays behind, and so does a round that is damaged, or that the player has in either form."""
    if store.players.get(player) is None:  # one who never played may have expired
        return
    had = defaultdict(list)
    for row in store.clubs.played_by(player):
        had[row.finished_at].append(row)
    for row in store.clubs.played_by(source):
        with contextlib.suppress(StoreError):
            if any(_is_copy(one, row) or _is_copy(row, one) for one in had[row.finished_at]):
                continue
            told = row if with_cards else _as_watched(row)
            copy = NewRound(**{name: getattr(told, name) for name in NewRound.__struct_fields__})
            yield replace(copy, player_id=player, wallet=None)


def _is_copy(one: RoundRow, of: RoundRow) -> bool:
    return one.document in (of.document, _as_watched(of).document)


def _as_watched(row: RoundRow) -> RoundRow:
    """With only the cards that the whole table saw."""
    if not is_poker(row.game):
        return row
    played, round = read_hand(row)
    seen = hand_of(view_of(round, None, played.hand.names))
    played = replace(played, hand=replace(played.hand, cards=seen.cards, moves=seen.moves))
    return replace(row, format=FORMAT, document=encode(played).decode(), grades=None)
