"""Many games that are stepped in one round trip, for Gymnasium."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .encoding import Mask, Observation, observation_space
from .games import RENDER_MODES, Ending, Games, Settings
from .referee import Json, Source

AUTORESETS = {AutoresetMode.NEXT_STEP: "next-step", AutoresetMode.SAME_STEP: "same-step"}

Flags = NDArray[np.bool_]


class GymVectorEnv(VectorEnv[Observation, Any, NDArray[Any]]):
    """With `opponent=None` the caller plays every seat, and a reward is that of whoever picked."""

    def __init__(
        self,
        ruleset: Source,
        num_envs: int,
        *,
        opponent: Source | None = "random",
        seat: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        **settings: Unpack[Settings],
    ) -> None:
        mode = AutoresetMode(autoreset_mode)
        if mode not in AUTORESETS:
            raise ValueError('The autoreset_mode must be "NextStep" or "SameStep".')
        self._games = Games(
            ruleset,
            settings,
            count=num_envs,
            opponent=opponent,
            seat=seat,
            illegal="lose",
            autoReset=AUTORESETS[mode],
        )
        self.encoding = self._games.encoding
        self.num_envs = num_envs
        self.render_mode = settings.get("render_mode")
        self.metadata = {"render_modes": RENDER_MODES, "render_fps": 1, "autoreset_mode": mode}
        self.single_observation_space = observation_space(self.encoding)
        self.single_action_space = spaces.Discrete(len(self.encoding.picks))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        """Starts every game. With one `seed`, the games get `seed`, `seed + 1` and so on."""
        seeds: Sequence[int | None] = [None] * self.num_envs
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = range(seed, seed + self.num_envs)
        elif seed is not None:
            seeds = seed
        return self._games.reset(seeds, options), self._infos()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Json]:
        """Makes one pick in each game."""
        picks = np.asarray(actions)
        if picks.shape != (self.num_envs,):
            raise ValueError(f"Expected {self.num_envs} picks, but their shape is {picks.shape}.")
        movers = self._games.seats
        observations, by_seat, endings = self._games.step(picks.tolist())
        rewards = np.array(by_seat, np.float64)
        infos = self._infos(rewards=rewards)
        terminations = np.zeros(self.num_envs, np.bool_)
        for ending in endings:
            terminations[ending.game] = True
            self._add_info(infos, _info_of(ending), ending.game)
        own = rewards[np.arange(self.num_envs), movers]
        return observations, own, terminations, np.zeros_like(terminations), infos

    def action_masks(self) -> Mask:
        """Which picks are legal now, with a row for each game."""
        return self._games.masks

    def render(self) -> tuple[Any, ...]:
        """Each game as SVG, as the player who is to pick sees it."""
        games = self._games
        return tuple(games.picture(game, games.player(game)) for game in range(self.num_envs))

    def close_extras(self, **_: Any) -> None:
        self._games.referee.close()

    def _infos(self, **more: NDArray[Any]) -> Json:
        """In Gymnasium's form, where `_name` says which games have an entry under `name`."""
        masks = self.action_masks().view(np.int8)
        infos = {"action_mask": masks, "seat": np.array(self._games.seats), **more}
        return infos | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in infos}


def _info_of(ending: Ending) -> Json:
    if ending.observation is None:
        return ending.info
    return {"final_obs": ending.observation, "final_info": ending.info}
