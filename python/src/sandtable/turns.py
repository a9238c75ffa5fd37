"""A game in which the caller plays every seat, for PettingZoo."""

from typing import Any, SupportsIndex, Unpack

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.env import AECIterable

from .encoding import observation_space
from .errors import Refusal
from .games import RENDER_MODES, Games, Settings
from .referee import Source

Sight = dict[str, NDArray[Any]]


class TurnEnv(AECEnv[str, Any, Any], EzPickle):
    """The agents are the game's players. A step is one pick, so an agent often moves again."""

    def __init__(self, ruleset: Source, **settings: Unpack[Settings]) -> None:
        EzPickle.__init__(self, ruleset, **settings)
        self._games = Games(ruleset, settings)
        self.encoding = self._games.encoding
        self.render_mode = settings.get("render_mode")
        self.metadata = {
            "name": self._games.ruleset,
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = list(self.encoding.players)
        picks = len(self.encoding.picks)
        self.action_spaces = {agent: spaces.Discrete(picks) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_space(self.encoding),
                action_mask=spaces.Box(0, 1, (picks,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Sight]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game. With no seed, it is the next that follows from the last seed given."""
        self._observation = self._games.reset([seed], options)[0]
        self.agents = list(self.possible_agents)
        self.agent_selection = self._games.player()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Sight:
        """What the agent may know. The mask is empty unless the agent is to pick."""
        mask = self._games.masks[0].astype(np.int8)
        if agent == self._games.player():
            return {"observation": self._observation.copy(), "action_mask": mask}
        return {"observation": self._games.seen_by(agent)[0], "action_mask": np.zeros_like(mask)}

    def agent_iter(self, max_iter: int = 2**63) -> AECIterable[str, Any, Any]:
        self._games.check_started()
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        self._games.check_started()
        return super().last(observe)

    def step(self, action: SupportsIndex | None) -> None:
        mover = self._games.player()
        if not self.agents:
            raise Refusal("The game is over. Call `reset` for another.", "game-over")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        observations, (rewards,), endings = self._games.step([action])
        self._observation = observations[0]
        self.agent_selection = self._games.player()
        self.rewards = dict(zip(self.agents, map(float, rewards), strict=True))
        self._cumulative_rewards[mover] = 0.0
        self._accumulate_rewards()
        for ending in endings:
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: dict(ending.info) for agent in self.agents}

    def render(self, viewer: str | None = None) -> str:
        """The game as SVG, as a player or by default a spectator sees it."""
        return self._games.picture(0, viewer)

    def close(self) -> None:
        self._games.referee.close()
