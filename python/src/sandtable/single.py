"""One seat of a game against a bot, for Gymnasium."""

from typing import Any, SupportsIndex, Unpack

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle

from .encoding import Mask, Observation, observation_space
from .errors import Refusal
from .games import RENDER_MODES, Games, Settings
from .referee import Json, Source


class GymEnv(gymnasium.Env[Observation, Any], EzPickle):
    """`opponent` plays every other seat. Without a `seat`, each game's seed draws the learner's."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        ruleset: Source,
        *,
        opponent: Source = "random",
        seat: str | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        if opponent is None:
            raise TypeError("`gym_env` needs an opponent. To play every seat, use `env`.")
        EzPickle.__init__(self, ruleset, opponent=opponent, seat=seat, **settings)
        # Gymnasium requires that `step` take any number of the action space.
        self._games = Games(ruleset, settings, opponent=opponent, seat=seat, illegal="lose")
        self.encoding = self._games.encoding
        self.render_mode = settings.get("render_mode")
        self.observation_space = observation_space(self.encoding)
        self.action_space = spaces.Discrete(len(self.encoding.picks))

    def reset(
        self, *, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observation, Json]:
        """Starts a game. With no seed, it is the next that follows from the last seed given."""
        super().reset(seed=seed)
        return self._games.reset([seed], options)[0], self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Json]:
        """Makes one pick. If that completes an action, the opponent plays until the next is due."""
        if not self._games.check_started().any():
            raise Refusal("The game is over. Call `reset` to start another.", "game-over")
        observations, (rewards,), endings = self._games.step([action])
        info = self._info() | (endings[0].info if endings else {})
        return observations[0], float(rewards[self._games.seats[0]]), bool(endings), False, info

    def action_masks(self) -> Mask:
        """Which picks are legal now."""
        mask: Mask = self._games.masks[0]
        return mask

    def render(self) -> Any:
        """The game as SVG, as the learner sees it."""
        return self._games.picture(0, self._games.player())

    def close(self) -> None:
        self._games.referee.close()

    def _info(self) -> Json:
        return {"action_mask": self.action_masks().astype(np.int8), "seat": self._games.seats[0]}
