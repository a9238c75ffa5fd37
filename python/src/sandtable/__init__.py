"""Sandtable's wargames as Gymnasium and PettingZoo environments, and bots in Python.

The rules are all in the npm package, whose `sandtable serve` this package starts and drives.
"""

import gymnasium

from .bots import Policy, Situation, run_bot, run_policy
from .encoding import Encoding, Mask, Observation, Part
from .errors import CommandError, Refusal, SandtableError
from .printing import sort_early_prints
from .referee import Referee
from .single import GymEnv
from .turns import TurnEnv
from .vector import GymVectorEnv
from .version import __version__

env = TurnEnv
"""Makes a PettingZoo `AECEnv`, in which the caller plays every seat."""

gym_env = GymEnv
"""Makes a Gymnasium `Env`, in which the caller plays one seat against a bot."""

vector_env = GymVectorEnv
"""Makes a Gymnasium `VectorEnv`, which steps many games in one round trip."""

__all__ = [
    "CommandError",
    "Encoding",
    "GymEnv",
    "GymVectorEnv",
    "Mask",
    "Observation",
    "Part",
    "Policy",
    "Referee",
    "Refusal",
    "SandtableError",
    "Situation",
    "TurnEnv",
    "__version__",
    "env",
    "gym_env",
    "run_bot",
    "run_policy",
    "vector_env",
]

gymnasium.register("Sandtable-v0", "sandtable:GymEnv", vector_entry_point="sandtable:GymVectorEnv")
sort_early_prints()
