"""Twin games, which differ only in a secret, look the same to the player who may not know it."""

import numpy as np
import pytest

import sandtable

ASSAULT = {
    "zones": [{"id": "farm", "class": "C"}],
    "units": [
        {"id": "guards", "player": "attacker", "castings": 20, "charging": "farm"},
        {"id": "militia", "player": "defender", "castings": 12, "zone": "farm"},
    ],
    "position": {"phase": "combat"},
}


def sights_after(env, seed, kind, place):
    """Each player's sight once the first to act has made a secret choice and another is to pick.

    `place` says which of the picks of that kind is taken. All other picks are the first legal one.
    """
    env.reset(seed=seed)
    keeper, has_chosen = env.agent_selection, False
    while env.agent_selection == keeper:
        legal = np.flatnonzero(env.observe(keeper)["action_mask"])
        secrets = [pick for pick in legal if env.encoding.picks[pick].startswith(kind)]
        is_secret = len(secrets) > 1 and not has_chosen
        env.step(secrets[place] if is_secret else legal[0])
        has_chosen |= is_secret
    return env.observe(keeper), env.observe(env.agent_selection)


@pytest.mark.parametrize(
    ("ruleset", "set_up", "kind"),
    [
        ("objective-zones", {"options": ASSAULT}, "sector="),
        ("battle", {"scenario": "fog-of-war"}, "unitType="),
    ],
)
def test_twins_give_equal_observations_and_masks(ruleset, set_up, kind):
    env = sandtable.env(ruleset, **set_up)
    keeper, other = sights_after(env, 1, kind, 0)
    twin_keeper, twin_other = sights_after(env, 2, kind, 1)
    assert not np.array_equal(keeper["observation"], twin_keeper["observation"])
    np.testing.assert_equal(other, twin_other)
    assert other["action_mask"].any()
    assert not keeper["action_mask"].any()
