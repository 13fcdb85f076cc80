from feltwork.games.narration import says


def test_a_verb_takes_the_ending_that_it_needs():
    said = [says("Ada", verb) for verb in ("fold", "cash", "do", "raise")]
    assert said == ["Ada folds", "Ada cashes", "Ada does", "Ada raises"]
