"""The terminal and the browser at one table, and as one player."""

from feltwork.protocol.links import device_url
from feltwork.room.people import CODE_SECONDS
from tests.support.browser import Browser
from tests.support.guests import Guest
from tests.support.pseudo_terminal import Terminal


def test_a_terminal_player_and_a_browser_player_finish_a_poker_hand(server):
    server.chance.stack("As Kd Ah Kc 9c 9d 5d 5h 2c 2d Ks 4s")
    ada = Guest(server, "Ada")
    table_id = ada.make_table("draw")
    ada.sit(table_id).close()
    with Browser(pixels=False) as browser, Terminal(f"{server.url}/t/{table_id}", "--name", "Bo") as terminal:
        browser.sign_in(ada, table_id)
        browser.click("#do-deal", "#do-check")
        terminal.sees("Your move: check or bet.", "Pair of kings").type("bet 20")
        browser.click("#do-call", "#do-pat")
        terminal.sees("Discard up to 3").type("discard 5h 2d").sees("Three of a kind, kings")
        browser.click("#do-check")
        terminal.sees("Your move: check or bet.").type("bet pot")
        browser.sees("#do-call", "Call 50")
        browser.click("#do-call")
        terminal.sees("You win 150 with three of a kind, kings. You are up 75.", "1,075 chips")
        browser.sees("body", "Bo wins 150 with three of a kind, kings. You are down 75.")

        # With the server's store as its own, the terminal is the player that `feltwork` opens a browser as.
        players = server.store.players
        browser.forget()
        browser.open(device_url(server.url, players.issue_code(players.local().id, CODE_SECONDS)))
        server.chance.stack("Ts 6d 4h Tc")
        own_table = browser.run("return fetch('/api/me').then((answer) => answer.json())")["own_table"]
        browser.open(f"{server.url}/t/{own_table}")
        with Terminal("--db", server.db) as own:
            own.sees("Play blackjack").type("1").sees("Place your bet.")
            browser.click("#size-100", "#do-bet")
            own.sees("Your move.", "14 · bet").type("surrender").sees("Surrendered.")
            browser.sees("body", "Surrendered.")
            own.type("history").sees("10♠ 4♥", "1 lost")
