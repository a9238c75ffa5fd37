import subprocess
import sys

import pytest

GAME = "objective-zones"
FEW = ("--games", "4", "--seed", "1", "--workers", "1")

NOISY = """
import os, numpy, sandtable
print("loading", 3, "layers")

{kind} choose(situation):
    assert situation.view["viewer"] == situation.player and situation.prompt
    print({{"thinking": 1}}, flush=True)
    os.write(1, b"7\\n")
    index = situation.seed % len(situation.actions)
    return {answer}

sandtable.run_bot(choose)
"""

SAME_IN_JAVASCRIPT = """
export default { name: 'same', choose: ({ actions, seed }) => actions[seed % actions.length] };
"""

POLICY = """
import sandtable
sandtable.run_policy(lambda observation, mask, random: {pick}, {set_up})
"""


@pytest.mark.parametrize(
    ("kind", "answer"), [("def", "situation.actions[index]"), ("async def", "numpy.int64(index)")]
)
def test_a_function_that_prints_plays_as_a_module_does(kind, answer, cli, exec_bot, write):
    bot = exec_bot(NOISY.format(kind=kind, answer=answer))
    report, errors = cli("simulate", GAME, "--bots", f"{bot},random", *FEW)
    assert report, errors
    assert "loading 3 layers\n{'thinking': 1}\n7\n" in errors
    write("same.mjs", SAME_IN_JAVASCRIPT)
    wanted, _ = cli("simulate", GAME, "--bots", "./same.mjs,random", *FEW)
    assert report["metrics"] == wanted["metrics"]


def test_a_program_that_writes_its_own_answers_may_import_the_package(cli, exec_bot):
    bot = exec_bot("import sys, sandtable\nfor line in sys.stdin: print(0)")
    report, errors = cli("simulate", GAME, "--bots", f"{bot},random", *FEW)
    assert report, errors


@pytest.mark.parametrize(
    ("pick", "set_up", "words"),
    [
        ("mask.argmin()", f'"{GAME}"', "is not legal"),
        ("mask.argmax()", f'"{GAME}", version="1-0"', "not 1-0"),
        ("mask.argmax()", '"tournament"', 'plays "tournament", not "objective-zones"'),
    ],
)
def test_a_policy_that_does_not_fit_says_why(pick, set_up, words, cli, exec_bot):
    bot = exec_bot(POLICY.format(pick=pick, set_up=set_up))
    report, errors = cli("simulate", GAME, "--bots", f"{bot},random", *FEW)
    assert report is None
    assert words in errors


@pytest.mark.usefixtures("write")
def test_the_example_learns_to_beat_random_in_a_league(root, cli, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    learner = root / "examples/python/learner.py"
    subprocess.run([sys.executable, learner, "train", "--updates", "100"], check=True)
    bot = f'exec:"{sys.executable}" "{learner}" play'
    flags = ("--games", "100", "--seed", "1000", "--workers", "1")
    league, errors = cli("league", GAME, "--bots", f"{bot},random", *flags)
    assert league, errors
    best, worst = league["bots"]
    assert (best["name"], worst["name"]) == (bot, "random")
    assert best["low"] > worst["high"]
