"""Learns Objective Zones against `random` by actor-critic, with NumPy alone.

python learner.py train
sandtable league objective-zones --bots "exec:python learner.py play",random,heuristic
"""

import argparse
from typing import Any

import numpy as np
from numpy.typing import NDArray

import sandtable

RULESET = "objective-zones"
GAMES, STEPS, HIDDEN = 64, 16, 64
RATE, TRACE, ENTROPY = 0.002, 0.9, 0.01

Array = NDArray[Any]
Network = dict[str, Array]


def forward(network: Network, observations: Array, masks: Array) -> tuple[Array, Array, Array]:
    """The hidden layer, the chance of each pick, and the expected result."""
    hidden = np.tanh(observations @ network["hidden"])
    logits = np.where(masks, hidden @ network["policy"], -np.inf)
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return hidden, odds / odds.sum(axis=-1, keepdims=True), hidden @ network["value"]


def draw(chances: Array, random: np.random.Generator) -> Any:
    """One pick for each row: the winner of a race in which each runs at the rate of its chance."""
    return (chances / random.exponential(size=chances.shape)).argmax(axis=-1)


def gradients(network: Network, seen: Array, masks: Array, picks: Array, gains: Array) -> Network:
    """The direction in which picks that gained become likelier, and values truer."""
    hidden, chances, _ = forward(network, seen, masks)
    logs = np.log(np.maximum(chances, 1e-9))
    entropy = -(chances * logs).sum(axis=1, keepdims=True)
    chosen = np.eye(chances.shape[1])[picks]
    by_logit = gains[:, None] * (chosen - chances) - ENTROPY * chances * (logs + entropy)
    by_hidden = by_logit @ network["policy"].T + np.outer(gains, network["value"])
    return {
        "hidden": seen.T @ (by_hidden * (1 - hidden**2)),
        "policy": hidden.T @ by_logit,
        "value": hidden.T @ gains,
    }


def train(updates: int, seed: int, path: str) -> None:
    random = np.random.default_rng(seed)
    envs = sandtable.vector_env(RULESET, GAMES, opponent="random", autoreset_mode="SameStep")
    network = {
        "hidden": random.normal(0, 0.05, (envs.encoding.size, HIDDEN)),
        "policy": np.zeros((HIDDEN, len(envs.encoding.picks))),
        "value": np.zeros(HIDDEN),
    }
    squares = {name: np.zeros_like(weights) for name, weights in network.items()}
    observations, _ = envs.reset(seed=seed * GAMES)
    results: list[float] = []

    for update in range(1, updates + 1):
        played, surprises = [], []
        for _step in range(STEPS):
            masks = envs.action_masks()
            _, chances, values = forward(network, observations, masks)
            picks = draw(chances, random)
            played.append((observations, masks, picks))
            observations, rewards, ended, _, _ = envs.step(picks)
            _, _, next_values = forward(network, observations, envs.action_masks())
            surprises.append((rewards + ~ended * next_values - values, ended))
            results.extend(rewards[ended])

        # Each pick is credited with the surprises that followed in its game, the later ones less.
        gains = [np.zeros(GAMES)]
        for surprise, ended in reversed(surprises):
            gains.insert(0, surprise + ~ended * TRACE * gains[0])
        seen, masks, picks = (np.concatenate(column) for column in zip(*played, strict=True))
        slopes = gradients(network, seen, masks, picks, np.concatenate(gains[:-1]))
        for name, slope in slopes.items():  # RMSProp
            squares[name] += (slope**2 - squares[name]) / min(update, 100)
            network[name] += RATE * slope / (np.sqrt(squares[name]) + 1e-3)

        if update % 20 == 0:
            print(f"{update * STEPS * GAMES:>7} picks: score {(np.mean(results) + 1) / 2:.1%}")
            results.clear()

    envs.close()
    np.savez(path, allow_pickle=False, version=envs.encoding.version, **network)


def play(path: str) -> None:
    network = dict(np.load(path))
    version = str(network.pop("version"))

    def policy(observation: Array, mask: Array, random: np.random.Generator) -> int:
        return int(draw(forward(network, observation, mask)[1], random))

    sandtable.run_policy(policy, RULESET, version=version)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Learn Objective Zones, or play it as a bot.")
    parser.add_argument("task", choices=["train", "play"])
    parser.add_argument("--weights", default="learner.npz")
    parser.add_argument("--updates", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.task == "train":
        train(args.updates, args.seed, args.weights)
    else:
        play(args.weights)
