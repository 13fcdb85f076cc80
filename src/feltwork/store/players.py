"""Players, and the secrets that stand for them. Only a secret's hash is kept."""

import hashlib
import secrets
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select, update

from feltwork.store.database import Database, execute_each
from feltwork.store.schema import codes, now, players, settings, tokens

_MARK_PLAYED = "UPDATE players SET has_played = ? WHERE id = ? AND NOT has_played"
_PLAYERS = select(players.c.id, players.c.name)
_LOCAL_PLAYER = select(settings.c.value).where(settings.c.name == "local_player")


class Player(Struct, frozen=True):
    id: str
    name: str | None  # None until they choose one


class PlayerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def create(self, name: str | None) -> tuple[Player, str]:
        """A new player, and the token of their first device."""
        with self._database.writing() as connection:
            player = _insert_player(connection, name)
            return player, _insert_token(connection, player.id)

    def local(self) -> Player:
        """This computer's own player, made at first need."""
        player_id = self._database.value(_LOCAL_PLAYER)
        if player_id is None:
            with self._database.setting_up() as connection:
                if (player_id := connection.scalar(_LOCAL_PLAYER)) is None:
                    player_id = _insert_player(connection, None).id
                    connection.execute(insert(settings).values(name="local_player", value=player_id))
        return self.get(player_id) or Player(player_id, None)

    def is_local(self, player_id: str) -> bool:
        return bool(self._database.value(_LOCAL_PLAYER) == player_id)

    def get(self, player_id: str) -> Player | None:
        rows = self._database.rows(_PLAYERS.where(players.c.id == player_id))
        return Player(*rows[0]) if rows else None

    def with_token(self, token: str) -> Player | None:
        rows = self._database.rows(_PLAYERS.join(tokens).where(tokens.c.hash == hashed(token)))
        return Player(*rows[0]) if rows else None

    def rename(self, player_id: str, name: str) -> None:
        self._database.write(update(players).where(players.c.id == player_id).values(name=name))

    def issue_code(self, player_id: str, seconds: int) -> str:
        code = secrets.token_urlsafe(16)
        new = insert(codes).values(hash=hashed(code), player_id=player_id, expires_at=now() + seconds)
        self._database.write(delete(codes).where(codes.c.expires_at <= now()), new)
        return code

    def redeem_code(self, code: str) -> str | None:
        """A token for one more device, or None if the code is unknown, used or expired."""
        good = (codes.c.hash == hashed(code), codes.c.expires_at > now())
        with self._database.writing() as connection:
            found = connection.execute(select(codes).where(*good)).first()
            # Of two who present it at once, one alone deletes it. A personal link stays.
            if found is None or not (
                found.club_id or connection.execute(delete(codes).where(*good)).rowcount
            ):
                return None
            return _insert_token(connection, found.player_id, by_code=True)


def claim(connection: Connection, player_ids: Collection[str]) -> None:
    """Keeps the players from expiring. Another server that writes for one of them waits its turn."""
    ids = sorted(player_ids)
    if connection.dialect.name != "sqlite":
        theirs = select(players.c.id).where(players.c.id.in_(ids)).order_by(players.c.id)
        connection.execute(theirs.with_for_update(key_share=True))
    execute_each(connection, _MARK_PLAYED, [(True, player_id) for player_id in ids])


@contextmanager
def writing_for(database: Database, player_id: str) -> Iterator[Connection]:
    """A transaction that has claimed the player."""
    with database.writing() as connection:
        claim(connection, [player_id])
        yield connection


def _insert_player(connection: Connection, name: str | None) -> Player:
    player = Player(secrets.token_hex(8), name)
    connection.execute(insert(players).values(id=player.id, name=name, created_at=now(), has_played=False))
    return player


def _insert_token(connection: Connection, player_id: str, *, by_code: bool = False) -> str:
    token = secrets.token_urlsafe(32)
    connection.execute(insert(tokens).values(hash=hashed(token), player_id=player_id, by_code=by_code))
    return token


def hashed(secret: str) -> str:
    # The secrets are long and random, so a plain fast hash is enough.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
