"""The modules and the style sheet, as they are served joined."""

import re
import subprocess
from graphlib import TopologicalSorter

from feltwork.server.joining import joined_scripts, with_pictures
from feltwork.server.page_routes import STATIC
from tests.support.tools import need


def run_as_module(source):
    command = [need("node", "nodejs"), "--input-type=module"]
    return subprocess.run(command, input=source, capture_output=True, encoding="utf-8", check=True).stdout


def test_joined_modules_keep_their_own_names_and_each_runs_once_when_needed(tmp_path):
    sources = {
        "unused.js": 'console.log("unused");\n',
        "deep/one.js": 'console.log("once");\nconst own = 1;\n/** Gone. */\nexport const one = own;\n',
        "deep/two.js": 'export { one } from "./one.js";\nconst own = 2;\nexport function two() {\n'
        "  return own;\n}\n",
        "main.js": 'import { one as first } from "./deep/one.js";\n'
        'import {\n  one,\n  two,\n} from "./deep/two.js";\nconsole.log(first, one, two());\n',
    }
    (tmp_path / "deep").mkdir()
    for name, source in sources.items():
        (tmp_path / name).write_text(source, newline="\r\n")
    assert run_as_module(f'{joined_scripts(tmp_path)}loadModule("main.js");').split() == [
        "once",
        "1",
        "1",
        "2",
    ]


def test_our_modules_use_only_what_can_be_joined():
    joined = joined_scripts(STATIC / "js")
    run_as_module(joined)
    assert re.findall(r"(?<![#\w])import[(.]\S*", re.sub(r"//.*", "", joined)) == []
    _, *parts = re.split(r'^"([\w/.-]+)"\(\) \{$', joined, flags=re.MULTILINE)
    imports = {
        path: re.findall(r'loadModule\("(.+?)"\)', body)
        for path, body in zip(parts[::2], parts[1::2], strict=True)
    }
    assert set(TopologicalSorter(imports).static_order()) == set(imports)


def test_the_served_style_sheet_asks_for_nothing_more():
    assert set(re.findall(r"url\(.{6}", with_pictures(STATIC / "feltwork.css"))) == {'url("data:'}
