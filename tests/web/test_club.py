"""Two nights of a club on a phone, the second at an address where no cookie is known."""

from tests.support.browser import PHONE
from tests.support.clubs import answer_all, ask_to_be, start_club
from tests.support.guests import Guest


def test_a_club_s_host_comes_back_by_her_link_at_a_new_address_and_confirms_a_member(server, browser):
    browser.resize(PHONE)
    browser.open(f"{server.url}/clubs")
    browser.type("#field-title", "<Friday> & co")
    browser.type("#field-name", "Ada")
    browser.click("#do-start", "#do-keep")
    browser.find("#do-copy")
    link = browser.texts("#section-link p")[0]
    club = link.partition("id=")[2].partition("#")[0]
    browser.click("#do-club", "#do-table", "#section-rules", "#field-approval")
    browser.type("#field-worth", "€0.05")
    browser.click("#do-make", "#close-dialog")
    with Guest(server, "Bo").sit(browser.driver.current_url.rpartition("/")[2]) as bo:
        browser.click("[id^='do-approve']", "#do-deal")
        bo.until(lambda view: view["number"] == 1)
        bo.do("fold") if "fold" in bo.verbs else browser.click("#do-fold")
        browser.find("#do-deal")  # or the question would change while it stood, and be asked again
        browser.click("#open-host", "#host-close", "#confirm", "#close-drawer", "#do-results")
    browser.sees("[aria-label='Payments']", "€0.25")

    phone = Guest(server, None)
    code = ask_to_be(phone, club, "Bo")
    browser.open(link.replace("127.0.0.1", "localhost"))
    browser.sees("#heading", "<Friday> & co")
    assert "code" not in browser.driver.current_url
    browser.find(".plot svg")
    browser.click(f"#do-yes-{code}", "#confirm")
    browser.sees(".news", "They are in.")
    assert [one["id"] for one in phone.call("GET", "/api/me/clubs").json()] == [club]
    browser.click("#do-again")
    browser.sees(".name", "You · host")
    browser.open(f"http://localhost:{server.port}/")
    browser.sees("#club-list", "A table is open")


def test_the_page_of_someone_who_waits_moves_on_by_itself(server, browser):
    club = start_club(ada := Guest(server, "Ada"))
    browser.open(f"{server.url}/club?id={club}")
    browser.type("#field-who", "Cy")
    browser.click("#do-ask")
    browser.find("#do-withdraw")
    answer_all(ada, club)
    browser.sees(".news", "You are in, as Cy.")
    browser.find("#do-table")
