import pickle

import numpy as np
import pytest
from gymnasium.vector import SyncVectorEnv
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import sandtable

GAME = "objective-zones"


def any_of(mask, random):
    return random.choice(np.flatnonzero(mask))


def play_out(env, seed):
    """Gives the sum of the rewards, and the last info."""
    random, total, ended = np.random.default_rng(0), 0, False
    env.reset(seed=seed)
    while not ended:
        _, reward, ended, _, info = env.step(any_of(env.action_masks(), random))
        total += reward
    return total, info


def test_the_reward_is_the_result_for_the_seat_that_the_seed_drew():
    env = sandtable.gym_env(GAME)
    seen = set()
    for seed in range(10):
        total, info = play_out(env, seed)
        player = env.encoding.players[info["seat"]]
        assert total == (1 if player in info["winners"] else -1)
        assert info["seed"] == str(seed)
        seen.add((player, total))
    assert {("attacker", 1), ("defender", -1)} <= seen


def test_a_metric_adds_its_change_and_an_opponent_plays_as_named():
    settings = {"metric": "zonesTaken", "weight": 0.25}
    env = sandtable.gym_env(GAME, seat="defender", opponent="heuristic", **settings)
    total, info = play_out(env, 1)
    assert (total, info["reason"]) == (-1.25, "zones-taken")


def test_every_agent_gets_its_result_and_leaves():
    env, random, results = sandtable.env(GAME), np.random.default_rng(0), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        sight, results[agent], ended, _, info = env.last()
        env.step(None if ended else any_of(sight["action_mask"], random))
    assert results == {player: 1 if player in info["winners"] else -1 for player in results}
    assert sorted(results.values()) == [-1, 1]
    with pytest.raises(sandtable.Refusal, match="game is over"):
        env.step(None)


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_a_vector_plays_as_single_games_do(mode):
    ours = sandtable.vector_env(GAME, 2, autoreset_mode=mode)
    singles = SyncVectorEnv([lambda: sandtable.gym_env(GAME)] * 2, autoreset_mode=mode)
    np.testing.assert_array_equal(ours.reset(seed=5)[0], singles.reset(seed=5)[0])
    random, endings = np.random.default_rng(0), 0
    for _ in range(150):
        picks = [any_of(mask, random) if mask.any() else 0 for mask in ours.action_masks()]
        (*got, infos), (*wanted, their_infos) = ours.step(picks), singles.step(picks)
        np.testing.assert_equal(got, wanted)
        np.testing.assert_equal(infos["action_mask"], their_infos["action_mask"])
        for name in ("final_obs", "winners"):
            np.testing.assert_equal(list(infos.get(name, [])), list(their_infos.get(name, [])))
        endings += got[2].sum()
    assert endings > 4


def test_self_play_rewards_whoever_picked_and_suits_wrappers():
    envs = RecordEpisodeStatistics(sandtable.vector_env(GAME, 1, opponent=None))
    random, ended, seats = np.random.default_rng(0), [False], set()
    _, infos = envs.reset(seed=[3])
    while not ended[0]:
        seat = infos["seat"][0]
        seats.add(seat)
        _, rewards, ended, _, infos = envs.step([any_of(infos["action_mask"][0], random)])
    assert seats == {0, 1}
    assert sorted(infos["rewards"][0]) == [-1, 1]
    assert rewards[0] == infos["rewards"][0, seat]
    assert 0 < infos["actions"][0] <= infos["episode"]["l"][0]


def test_games_without_a_seed_differ_and_a_huge_seed_repeats():
    env = sandtable.gym_env(GAME)
    assert play_out(env, None)[1]["seed"] != play_out(env, None)[1]["seed"]
    np.testing.assert_equal(play_out(env, 2**100), play_out(env, 2**100))


def test_the_parts_of_an_observation_have_names():
    envs = sandtable.vector_env(GAME, 2, seat="defender", options={"holdFor": np.int64(3)})
    observations, _ = envs.reset(seed=1)
    parts = envs.encoding.split(observations)
    assert sum(part[0].size for part in parts.values()) == envs.encoding.size
    column = envs.encoding.parts["game"].features.index("seat=defender")
    assert parts["game"][:, column].tolist() == [1, 1]
    assert all(picture.startswith("<svg") for picture in envs.render())


def test_a_pickled_environment_is_a_new_one_of_the_same_kind():
    env = sandtable.gym_env(GAME, seat="defender")
    np.testing.assert_equal(play_out(pickle.loads(pickle.dumps(env)), 1), play_out(env, 1))


def test_modules_of_ones_own_are_given_by_path(root, write, capfd):
    source = """export default { name: 'idle', choose({ actions }) {
      console.log('idle moves');
      return actions.at(-1);
    } };"""
    write("one, two/idle é.mjs", source)
    env = sandtable.gym_env(root / "examples/waterloo.js", opponent="./one, two/idle é.mjs")
    assert play_out(env, 1)[1]["actions"] > 0
    assert env.render().startswith("<svg")
    assert "idle moves" in capfd.readouterr().err
