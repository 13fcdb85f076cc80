"""Tables whose game changes."""

from tests.support.bench import Bench

PLAYERS = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")


def table_of(count, game="holdem", **settings):
    return Bench(game, PLAYERS[:count], **{"seats": max(count, 6), **settings})


def play_out(bench):
    """Everyone gives up as soon as they may."""
    while bench.table.running:
        verbs = bench.verbs(name := bench.to_act())
        bench.do(name, next(verb for verb in ("fold", "bringin", "check", "pat") if verb in verbs))


def deal(bench):
    """The next hand. A tournament's first is dealt by its start."""
    if (night := bench.table.tournament) and night.state == "open":
        bench.do("Ada", "start")
    elif night:
        bench.let_fall_due("deal")
    else:
        bench.do(next(member.name for member in bench.table.ready if member and not member.bot), "deal")
    return bench.view(None)


def hands(bench, count):
    """Plays so many, and returns each as it was dealt."""
    dealt = []
    for _ in range(count):
        dealt.append(deal(bench))
        play_out(bench)
    return dealt


def posted(view, blind):
    return next((seat.name for seat in view.seats if seat and seat.blind == blind), None)


def offered(bench, name, verb="game"):
    return [one.split()[1] for one in bench.controls(name).values() if one.startswith(f"{verb} ")]
