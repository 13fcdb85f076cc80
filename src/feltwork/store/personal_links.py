"""A member's lasting code, which signs any number of devices in until it is revoked."""

import secrets
from collections.abc import Collection

from sqlalchemy import ColumnElement, delete, insert, select, update

from feltwork.store.database import Database
from feltwork.store.players import hashed
from feltwork.store.schema import codes, tokens

_NEVER = 2**62


class PersonalLinkStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def holders(self, club_id: str) -> set[str]:
        return {row.player_id for row in self._database.rows(select(codes).where(codes.c.club_id == club_id))}

    def issue(self, club_id: str, player_id: str) -> str:
        """It replaces the one before."""
        code = secrets.token_urlsafe(16)
        values = {"hash": hashed(code), "player_id": player_id, "club_id": club_id, "expires_at": _NEVER}
        self._database.write(delete(codes).where(_of(club_id, player_id)), insert(codes).values(values))
        return code

    def revoke(self, club_id: str, player_id: str) -> None:
        self._database.write(delete(codes).where(_of(club_id, player_id)))

    def sign_out_others(self, player_id: str, token: str) -> None:
        """All devices that a code signed in but this one, and the codes that they may have made.

        The player's first device stays, so that a thief cannot lock it out.
        """
        others = (tokens.c.player_id == player_id, tokens.c.by_code, tokens.c.hash != hashed(token))
        self._database.write(delete(tokens).where(*others), delete(codes).filter_by(player_id=player_id))

    def revocable(self, presented: Collection[str]) -> dict[str, bool]:
        """For each of these tokens that is still good, whether it can be signed out."""
        by_hash = {hashed(token): token for token in presented}
        query = select(tokens.c.hash, tokens.c.by_code).where(tokens.c.hash.in_(by_hash))
        return {by_hash[row.hash]: bool(row.by_code) for row in self._database.rows(query)}

    def switch(self, token: str, code: str) -> bool:
        """Makes a device's token stand for the player of a personal link. False if there is no such link."""
        lasting = (codes.c.hash == hashed(code), codes.c.club_id.is_not(None))
        with self._database.writing() as connection:
            if (player_id := connection.scalar(select(codes.c.player_id).where(*lasting))) is None:
                return False
            device = (tokens.c.hash == hashed(token), tokens.c.player_id != player_id)
            connection.execute(update(tokens).where(*device).values(player_id=player_id, by_code=True))
        return True


def _of(club_id: str, player_id: str) -> ColumnElement[bool]:
    return (codes.c.club_id == club_id) & (codes.c.player_id == player_id)
