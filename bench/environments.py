"""Steps a second of Battle's environments beside PettingZoo's chess, under random masked play.

pip install "./python[bench]" && python bench/environments.py
"""

import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np
from pettingzoo.classic.chess import chess

import sandtable

GAMES = 32
# The contenders take turns, so that a slow moment of the machine falls on all alike.
ROUNDS, WARM_UPS = 12, 2
STEPS_A_ROUND = 500

random = np.random.default_rng(1)


def any_of(mask: sandtable.Mask) -> int:
    legal = np.flatnonzero(mask)
    return int(legal[random.integers(len(legal))])


def one_game(env: Any) -> Callable[[], int]:
    """Plays a round of a PettingZoo environment, and gives the number of steps."""
    env.reset(seed=1)

    def play() -> int:
        for _ in range(STEPS_A_ROUND):
            if any(env.terminations.values()) or any(env.truncations.values()):
                env.reset()
            env.step(any_of(env.last()[0]["action_mask"]))
        return STEPS_A_ROUND

    return play


class ManyGames:
    """The same for the vector environment. It also counts what its finished games took."""

    def __init__(self) -> None:
        self.envs = sandtable.vector_env("battle", GAMES, opponent=None, autoreset_mode="SameStep")
        self.envs.reset(seed=1)
        self.ages = np.zeros(GAMES, int)
        self.picks = self.actions = 0

    def __call__(self) -> int:
        for _ in range(STEPS_A_ROUND):
            picks = [any_of(mask) for mask in self.envs.action_masks()]
            _, _, ended, _, infos = self.envs.step(picks)
            self.ages += 1
            if ended.any():
                self.picks += self.ages[ended].sum()
                self.actions += infos["final_info"]["actions"][ended].sum()
                self.ages[ended] = 0
        return STEPS_A_ROUND * GAMES


def rates(contenders: dict[str, Callable[[], int]]) -> dict[str, float]:
    steps: dict[str, int] = defaultdict(int)
    seconds: dict[str, float] = defaultdict(float)
    for number in range(-WARM_UPS, ROUNDS):
        for name, play in contenders.items():
            start = time.perf_counter()
            played = play()
            if number >= 0:
                steps[name] += played
                seconds[name] += time.perf_counter() - start
    return {name: steps[name] / seconds[name] for name in contenders}


def main() -> None:
    many = ManyGames()
    measured = rates(
        {
            "chess": one_game(chess.env()),
            "chess, without wrappers": one_game(chess.raw_env()),
            "Battle, one game": one_game(sandtable.env("battle")),
            f"Battle, {GAMES} games": many,
        }
    )
    picks_an_action = many.picks / many.actions
    print(f"{'':24}{'Steps/s':>9}{'x chess':>9}{'Actions/s':>11}")
    for name, rate in measured.items():
        actions = rate if name.startswith("chess") else rate / picks_an_action
        print(f"{name:24}{rate:9,.0f}{rate / measured['chess']:9.2f}{actions:11,.0f}")
    print(f"A step of Battle is one pick, and an action took {picks_an_action:.2f} of them.")


if __name__ == "__main__":
    main()
