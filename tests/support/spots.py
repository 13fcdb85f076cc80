"""Hold'em spots with known answers."""

import msgspec

from feltwork.odds import Spot
from tests.support.paths import figures

FIGURES = {figure["name"]: figure for figure in figures("solver")["spots"]}


def spot_of(figure):
    return msgspec.convert(
        {name: figure[name] for name in Spot.__struct_encode_fields__ if name in figure}, Spot
    )


# As the solver's page holds them. The first is 6 aces and 8 hands of air, against a bluff-catcher.
ON_PAPER = {"board": "Kd8c7s3h2d", "oop": "QQ", "ip": "AA,65s,54s", "pot": "100", "stack": "100"}
ON_PAPER |= {"river": "oop: none; ip: 100%", "target": "0.05"}
ENDLESS = {"board": "Qh8h6c3s", "oop": "random", "ip": "random", "stack": "2000", "target": "0.001"}
