import pickle

import numpy as np
import pytest

import sandtable

GAME = "objective-zones"


@pytest.mark.parametrize(
    ("ruleset", "settings", "error", "words"),
    [
        ("batle", {}, sandtable.Refusal, 'Did you mean "battle"'),
        (GAME, {"options": {"holdfr": 1}}, sandtable.Refusal, 'Did you mean "holdFor"'),
        (GAME, {"opponent": "heuristik"}, sandtable.Refusal, 'Did you mean "heuristic"'),
        (GAME, {"opponent": "exec:python ./bot.py"}, ValueError, "or an `exec:` bot"),
        (GAME, {"senario": "village"}, TypeError, 'Unknown keyword "senario"'),
        (GAME, {"render_mode": "human"}, ValueError, 'only render_mode is "svg"'),
        ("./missing.mjs", {}, sandtable.CommandError, "missing.mjs"),
    ],
)
def test_a_wrong_setting_is_named(ruleset, settings, error, words):
    with pytest.raises(error, match=words):
        sandtable.gym_env(ruleset, **settings)


def test_another_encoding_is_refused():
    version = sandtable.env(GAME).encoding.version
    assert sandtable.vector_env(GAME, 1, version=version).encoding.version == version
    with pytest.raises(sandtable.Refusal, match=version) as caught:
        sandtable.env("siege", version=version)
    assert pickle.loads(pickle.dumps(caught.value)).code == "wrong-encoding"


def test_a_bad_pick_is_refused_and_the_game_goes_on():
    env = sandtable.env(GAME)
    for call in (env.last, env.agent_iter, env.render, lambda: env.step(0)):
        with pytest.raises(sandtable.Refusal, match="Call `reset` first"):
            call()
    env.reset(seed=1)
    before = env.last()[0]
    for pick in (before["action_mask"].argmin(), -1, 10**6, 1.5, None):
        with pytest.raises(sandtable.Refusal) as caught:
            env.step(pick)
        assert caught.value.code == "illegal-pick"
    np.testing.assert_equal(env.last()[0], before)
    env.step(before["action_mask"].argmax())


def test_under_gymnasium_a_masked_pick_loses_with_a_warning():
    env = sandtable.gym_env(GAME)
    env.reset(seed=1)
    with pytest.warns(UserWarning, match="mask forbids"):
        _, reward, ended, _, info = env.step(env.action_masks().argmin())
    assert (reward, ended, info["reason"]) == (-1, True, "illegal-pick")
    with pytest.raises(sandtable.Refusal, match="Call `reset` to start"):
        env.step(0)


@pytest.mark.parametrize("opponent", [lambda situation: 0, "bot.py", "./bot.py"])
def test_an_opponent_in_python_is_pointed_to_playing_both_sides(opponent):
    with pytest.raises(ValueError, match="To play both sides"):
        sandtable.gym_env(GAME, opponent=opponent)


def test_a_vector_can_refuse_a_masked_pick_and_counts_its_picks():
    envs = sandtable.vector_env(GAME, 2, illegal="refuse")
    envs.reset(seed=1)
    with pytest.raises(sandtable.Refusal, match="not legal"):
        envs.step(envs.action_masks().argmin(axis=1))
    with pytest.raises(ValueError, match="Expected 2 picks"):
        envs.step([0])
