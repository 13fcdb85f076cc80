"""Serves the pages' many small files as few, since a tunnel allows only so many requests at once."""

import posixpath
import re
from functools import partial
from pathlib import Path
from urllib.parse import quote

_IMPORT = re.compile(r'^(import|export) \{([^}]*)\} from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) ([\w$]+))", re.MULTILINE)
_COMMENT = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.MULTILINE | re.DOTALL)
_PICTURE = re.compile(r"url\((img/[\w-]+\.svg)\)")
_NOT_MODULES = ("boot.js", "model/protocol.js")
_LOADER = """\
const loaded = {};
export const loadModule = (path) => (loaded[path] ??= MODULES[path]());
"""


def joined_scripts(folder: Path) -> str:
    """One module that holds every other as a function, which runs when it is first imported.

    It knows named imports, and exports of constants, functions and classes. Imports must not go in a circle.
    """
    paths = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.js"))
    modules = [
        _as_function(path, (folder / path).read_text("utf-8")) for path in paths if path not in _NOT_MODULES
    ]
    return f"const MODULES = {{\n{''.join(modules)}}};\n{_LOADER}"


def _as_function(path: str, source: str) -> str:
    exported = [name for _, name in _EXPORT.findall(source)]
    exported += [names.strip(", \n") for verb, names, _ in _IMPORT.findall(source) if verb == "export"]
    body = _IMPORT.sub(partial(_as_lookup, path), _EXPORT.sub(r"\1", _COMMENT.sub("", source)))
    return f'"{path}"() {{\n{body}return {{ {", ".join(exported)} }};\n}},\n'


def _as_lookup(path: str, statement: re.Match[str]) -> str:
    names = statement[2].replace(" as ", ": ")
    target = posixpath.normpath(posixpath.join(posixpath.dirname(path), statement[3]))
    return f'const {{{names}}} = loadModule("{target}");'


def with_pictures(style_sheet: Path) -> str:
    """The style sheet, with each of its pictures written into it."""

    def inline(picture: re.Match[str]) -> str:
        svg = (style_sheet.parent / picture[1]).read_text("utf-8")
        return f'url("data:image/svg+xml,{quote(svg, safe=" /:=,")}")'

    return _PICTURE.sub(inline, style_sheet.read_text("utf-8"))
