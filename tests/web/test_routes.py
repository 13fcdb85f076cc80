import pytest
import segno

from tests.support.guests import call


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/static/js/boot.js", "text/javascript"),
        ("/static/feltwork.css", "text/css"),
        ("/static/img/button.svg", "image/svg+xml"),
        ("/art/cards/Td.svg", "image/svg+xml"),
        ("/art/cards/back.svg", "image/svg+xml"),
        ("/art/chips/25.svg", "image/svg+xml"),
        ("/art/icon.svg", "image/svg+xml"),
    ],
)
def test_a_file_has_its_type_and_is_not_sent_twice(server, path, media_type):
    """A picture is kept for a day. Anything else is asked for again, by its tag."""
    response = call("GET", server.url + path)
    assert response.headers["content-type"].partition(";")[0] == media_type
    if path.endswith(".svg"):
        assert response.headers["cache-control"] == "max-age=86400"
    if path.startswith("/static/"):
        again = call("GET", server.url + path, headers={"If-None-Match": response.headers["etag"]})
        assert (again.status_code, again.content) == (304, b"")
    assert call("GET", server.url + path, headers={"Accept-Encoding": "identity"}).text == response.text


def test_pages_and_scripts_are_compressed_and_checked_on_every_load(server):
    for path in ("/", "/static/js/boot.js", "/static/feltwork.css"):
        headers = call("GET", server.url + path).headers
        assert (headers["cache-control"], headers["content-encoding"]) == ("no-cache", "gzip")


def test_the_four_colour_deck_changes_only_the_suits_that_need_it(server):
    def changed(card):
        address = f"{server.url}/art/cards/{card}.svg"
        return call("GET", address).text != call("GET", f"{address}?colours=4").text

    assert [changed(card) for card in ("5d", "5c", "5h")] == [True, True, False]


@pytest.mark.parametrize(
    "path",
    [
        "/static/%2e%2e/app.py",
        "/static/pages/home.xml",
        "/static/js",
        "/art/cards/Xx.svg",
        "/art/chips/7.svg",
    ],
)
def test_only_listed_files_are_served(server, path):
    response = call("GET", server.url + path)
    assert (response.status_code, response.json()["code"]) == (404, "not_found")


def test_an_unknown_address_is_a_page_for_people_and_json_for_programs(server):
    page = call("GET", f"{server.url}/nowhere", headers={"Accept": "text/html"})
    assert page.status_code == 404
    assert "No page has this address" in page.text
    assert (
        call("GET", f"{server.url}/api/nowhere", headers={"Accept": "text/html"}).json()["code"]
        == "not_found"
    )


def test_the_invites_qr_code_holds_the_tables_link(server):
    expected = segno.make_qr(f"{server.url}/t/abc", error="m").svg_inline()
    modules = expected.rpartition(' d="')[2].partition('"')[0]
    assert len(modules) > 500
    assert modules in call("GET", f"{server.url}/t/abc/qr.svg").text


@pytest.mark.parametrize("url", ["https://example.org/", "{}/" + "x" * 5000, "{}/\n"])
def test_a_qr_code_is_only_for_this_servers_links(server, url):
    assert call("POST", f"{server.url}/api/qr", {"url": url.format(server.url)}).status_code == 400
