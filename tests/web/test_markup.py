"""The pages are valid XHTML 1.1 and CSS 2.1, with script and style kept apart."""

import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

from feltwork.reports import REPORTS
from feltwork.server.page_routes import PAGES, STATIC
from tests.support.guests import call
from tests.support.packages import packaged
from tests.support.tools import missing, need

XHTML = "{http://www.w3.org/1999/xhtml}"
DOCTYPE = '<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.1//EN" "http://www.w3.org/TR/xhtml11/DTD/xhtml11.dtd">'
ADDRESSES = {"home": "/", "table": "/t/any", "round": "/history/1"}


def fetch(server, name):
    return call("GET", server.url + ADDRESSES.get(name, f"/{name}"), headers={"Accept": "text/html"})


def dtd_errors(text):
    command = [need("xmllint", "libxml2-utils"), "--noout", "--nonet", "--valid", "-"]
    errors = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=False).stderr
    if "Attempt to load network entity" in errors:
        missing("The XHTML 1.1 DTD is missing: install the package w3c-sgml-lib")
    return errors


def test_the_pages_that_are_checked_are_all_that_there_are():
    assert {page.stem for page in (STATIC / "pages").iterdir()} == {*PAGES, "frame", "report"}


@pytest.mark.parametrize("name", [*PAGES, *REPORTS])
def test_every_page_is_valid_xhtml(server, name):
    response = fetch(server, name)
    assert response.headers["content-type"].startswith("application/xhtml+xml")
    assert f'<body id="{name if name in PAGES else "report"}">' in response.text
    assert DOCTYPE in response.text
    assert dtd_errors(response.text) == ""


def test_the_dtd_refuses_what_xhtml_lacks(server):
    assert "role" in dtd_errors(fetch(server, "home").text.replace('id="main"', 'role="main"'))


@pytest.mark.parametrize("name", [*PAGES, "chart"])
def test_no_page_holds_script_or_style(server, name):
    page = ElementTree.fromstring(fetch(server, name).text)
    assert [name for tag in page.iter() for name in tag.attrib if re.match("style|on", name)] == []
    assert page.find(f".//{XHTML}style") is None
    assert [(bool(tag.get("src")), tag.text) for tag in page.iter(f"{XHTML}script")] == [(True, None)]
    sheets = [tag.get("href") for tag in page.iter(f"{XHTML}link") if tag.get("rel") == "stylesheet"]
    assert [sheet.rpartition("/")[2] for sheet in sheets] == ["feltwork.css"]


def test_the_one_style_sheet_is_valid_css_21_as_it_is_served(server, tmp_path):
    assert len(list(STATIC.rglob("*.css"))) == 1
    sheet, modern = tmp_path / "served.css", tmp_path / "modern.css"
    address = re.search(r'href="(\S+\.css)"', fetch(server, "home").text)[1]
    sheet.write_bytes(call("GET", server.url + address).content)
    modern.write_text("p { border-radius: 4px }\np { display: flex }\np { color: rgba(0, 0, 0, 0.5) }\n")
    validator, checker = packaged("vnu-jar/build/dist/vnu.jar"), Path(__file__).with_name("CheckCss.java")
    need("javac", "default-jdk-headless")
    command = [need("java"), "-XX:TieredStopAtLevel=1", "-cp", validator, checker, sheet, modern]
    errors = subprocess.run(command, capture_output=True, text=True, check=True).stdout.splitlines()
    assert [error for error in errors if error.startswith(str(sheet))] == []
    assert len([error for error in errors if error.startswith(str(modern))]) == 3


def test_the_style_sheet_uses_every_picture_and_no_other():
    used = re.findall(r"url\(img/(.+?)\)", (STATIC / "feltwork.css").read_text("utf-8"))
    assert set(used) == {picture.name for picture in (STATIC / "img").iterdir()}


def test_the_about_page_has_200_to_300_words(server):
    prose = ElementTree.fromstring(fetch(server, "about").text).find(".//*[@class='prose']")
    assert 200 <= len("".join(prose.itertext()).split()) <= 300
