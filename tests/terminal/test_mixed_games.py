"""Several games at one table, in the plain face."""

from tests.support.visits import hosted_by_ada, in_order, plays, visit


def test_the_button_chooses_from_a_list_and_is_told_of_the_game_and_bets_in_hundredths(server):
    cents = {"small_blind": 0.25, "big_blind": 0.5}
    games = ["holdem", "razz"]
    ada, link = hosted_by_ada(server, "holdem", rules=cents, stack=20, games=games, dealers_choice=True)
    first = ["deal", "raise 2.5bb", plays(ada, "call", "check"), "bet 30%", plays(ada, "fold")]
    with ada:
        second = ["deal", plays(ada, "fold")]
        said = visit(*first, *second, "choose the game", "2", "deal", "status", link=link, name="Bo")
    in_order(
        said,
        "You raise to 1.25.",
        "You bet 0.75.",
        "Bo chooses Razz for the next hand.",
        "The lowest five win.",
        "Dealer's choice: Razz.",
    )


def test_a_stud_player_hears_the_up_cards_and_is_told_how_to_open(server):
    ada, link = hosted_by_ada(server, "stud", "As Kd Ah Qd 9c 2h", seats=2)
    with ada:
        said = visit("deal", "fold", "status", "complete", link=link, name="Bo")
    in_order(
        said,
        "nine of clubs face up",
        "You must bring it in for 3, or complete to 10.",
        "You can bring in or complete.",
        "two of hearts showing, and king of diamonds and queen of diamonds face down",
        "nine of clubs showing, and 2 face down",
        "You complete to 10.",
    )
