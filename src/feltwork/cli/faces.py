"""`feltwork terminal` and `desktop`."""

from typing import TYPE_CHECKING, Annotated

import typer

from feltwork.cli.options import DbFlag, NameFlag, RulesFlag, SetFlag, blackjack_rules, given_rules
from feltwork.errors import FeltworkError, InputError

if TYPE_CHECKING:
    from contextlib import AbstractAsyncContextManager

    from feltwork.protocol import RuleValue
    from feltwork.room import Room
    from feltwork.server import Site

LinkArgument = Annotated[
    str | None,
    typer.Argument(metavar="[LINK]", help="A table or a club. Without one, you play on this computer."),
]
ShortcutFlag = Annotated[
    bool, typer.Option("--install-shortcut", help="Make an icon to double-click, and open no window.")
]


def terminal(
    link: LinkArgument = None,
    rules: RulesFlag = None,
    changes: SetFlag = None,
    name: NameFlag = None,
    db: DbFlag = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Lines of text, for screen readers, dumb terminals and scripts.")
    ] = False,
) -> None:
    """Play in the terminal."""
    from feltwork.terminal import Launch, run

    run(Launch(link, given_rules(rules, changes), name, db, _start_server), plain=plain)


def desktop(
    link: LinkArgument = None,
    rules: RulesFlag = None,
    changes: SetFlag = None,
    name: NameFlag = None,
    db: DbFlag = None,
    shortcut: ShortcutFlag = False,
) -> None:
    """Play in a window."""
    from functools import partial

    from feltwork.games.blackjack.settings import spell_rules
    from feltwork.protocol.links import parse_link
    from feltwork.table.user_text import clean_name

    given = spell_rules(blackjack_rules(rules, changes)) if rules is not None or changes else None
    if link is not None:
        parsed = parse_link(link)
        if shortcut and parsed.code:
            raise InputError(
                "That link works only once, so an icon cannot keep it. "
                f"Open it once without --install-shortcut, then make the icon with {parsed.server}"
            )
        if given:
            raise InputError("A table that a link leads to has its own rules. Leave out --rules and --set.")
    if name is not None:
        clean_name(name)
    _require_qt()

    from feltwork.client import connect
    from feltwork.desktop import install_shortcut, open_window
    from feltwork.store import data_folder

    if shortcut:
        for place in install_shortcut(data_folder(), _lasting_arguments(link, given, name, db)):
            print(f"Made {place}")
    else:
        open_window(partial(connect, db=db, start_server=_start_server), data_folder(), link, given, name)


def _start_server(room: "Room") -> "AbstractAsyncContextManager[Site]":
    """What a face is handed for hosting. The server is imported only if it is ever needed."""
    from feltwork.cli.run_server import serve_for_friends

    return serve_for_friends(room)


def _require_qt() -> None:
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ModuleNotFoundError:
        raise FeltworkError(
            "The desktop window needs Qt, which is not installed.\n"
            "In Feltwork's folder, run ./run desktop, or: pip install '.[desktop]'"
        ) from None
    except ImportError as error:
        raise FeltworkError(
            f"Qt cannot be loaded: {error}\n"
            "On Debian or Ubuntu, run: sudo apt install libegl1 libgl1 libxkbcommon0"
        ) from None


def _lasting_arguments(
    link: str | None, rules: "dict[str, RuleValue] | None", name: str | None, db: str | None
) -> list[str]:
    """The same choices, written so that they mean the same in any folder."""
    from feltwork.store.location import MEMORY, sqlite_path

    arguments = [link] if link else []
    if rules and "preset" in rules:
        arguments += ["--rules", rules["preset"]]
    elif rules:
        arguments += [f"--set={rule}={value}" for rule, value in rules.items()]
    if name:
        arguments.append(f"--name={name}")
    if db:
        is_path = db != MEMORY and "://" not in db
        arguments += ["--db", str(sqlite_path(db).resolve()) if is_path else db]
    return arguments
