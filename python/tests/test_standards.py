"""PettingZoo's and Gymnasium's own checks."""

import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import sandtable

with sandtable.Referee() as referee:
    RULESETS = [ruleset["id"] for ruleset in referee.ask("list")["rulesets"]]

pytestmark = pytest.mark.filterwarnings(
    "ignore:We recommend agents to be named",
    "ignore:`reset` has no options",
    "ignore:A pick that the mask forbids",
    "ignore:.*Not able to test alternative render modes",
)


def test_all_nine_games_are_checked():
    assert len(RULESETS) == 9


@pytest.mark.parametrize("ruleset", RULESETS)
def test_pettingzoo_api(ruleset):
    api_test(sandtable.env(ruleset), num_cycles=150)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_pettingzoo_seeding(ruleset):
    seed_test(lambda: sandtable.env(ruleset), num_cycles=60)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_gymnasium_api(ruleset):
    check_env(sandtable.gym_env(ruleset, render_mode="svg"))


def test_pettingzoo_api_with_four_players():
    api_test(sandtable.env("tournament", scenario="four-players"), num_cycles=200)


def test_gymnasium_makes_both_forms_by_name():
    env = gymnasium.make("sandtable:Sandtable-v0", ruleset="objective-zones")
    check_env(env.unwrapped)
    envs = gymnasium.make_vec("Sandtable-v0", 3, ruleset="objective-zones")
    assert envs.reset(seed=1)[0] in envs.observation_space
