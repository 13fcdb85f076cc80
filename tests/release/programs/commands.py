import json
import subprocess
import sys


def answer(command, keys, text=None):
    words = [sys.executable, "-m", "feltwork", *command.split(), "--json"]
    whole = json.loads(subprocess.run(words, input=text, capture_output=True, text=True, check=True).stdout)
    print(command, {key: whole[key] for key in keys.split()})


answer("arena solid easy --hands 200 --seed 1", "hands antes_per_hand standard_error")
answer("arena expert random --hands 40 --seed 2", "hands antes_per_hand standard_error")
answer("simulate --rounds 100000 --seed 1 --workers 1 --set decks=2 --ramp 1:1,2:4", "rounds ev")
record = {
    "game": "draw",
    "stacks": [100, 60],
    "first": 1,
    "deck": "As Kd Ah Kc 9c 9d 5d 5h 2c 2d 3h",
    "actions": ["1 bet 10", "0 call", "1 discard 2c", "0 pat", "1 allin", "0 call"],
}
answer("replay -", "over stacks options shown refused", json.dumps(record))
