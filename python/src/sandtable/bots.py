"""Turns Python functions into bots for `--bots "exec:python my_bot.py"`."""

import asyncio
import inspect
import json
import sys
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, fields
from typing import SupportsIndex, TypeVar, Unpack

import numpy as np

from .encoding import Encoding, Mask, Observation, unpack_masks, unpack_observations
from .errors import Refusal
from .games import SetUp, as_pick, check_keywords
from .printing import take_output
from .referee import Json, Referee, Source, json_line, modules_in

T = TypeVar("T")


@dataclass(frozen=True)
class Situation:
    """All that a bot is told for one decision."""

    ruleset: str
    player: str
    prompt: str
    view: Json
    actions: list[Json]
    seed: int
    """Draw all chance from it, so that a run can be repeated."""


Answer = Json | SupportsIndex
Policy = Callable[[Observation, Mask, np.random.Generator], SupportsIndex]


def run_bot(choose: Callable[[Situation], Answer | Awaitable[Answer]]) -> None:
    """Answers each decision with `choose`, until Sandtable has no more.

    `choose` gives one of the situation's actions, or its index. It may be an `async` function.
    """
    if sys.stdin.isatty():
        sys.exit(f'This is a bot. Give it to Sandtable as --bots "exec:python {sys.argv[0]}".')
    with take_output() as answers, asyncio.Runner() as runner:
        for line in sys.stdin.buffer:
            request = json.loads(line)
            answer = choose(Situation(*(request[field.name] for field in fields(Situation))))
            if inspect.isawaitable(answer):
                answer = runner.run(_awaited(answer))
            answers.write(json_line(answer))
            answers.flush()


def run_policy(policy: Policy, ruleset: Source, **set_up: Unpack[SetUp]) -> None:
    """Plays by a policy that was trained in an environment of this ruleset and set-up.

    `policy(observation, mask, random)` gives one pick. `random` is seeded for the decision.
    """
    check_keywords(set_up, SetUp.__optional_keys__)
    with Referee(rulesets=modules_in(ruleset)) as referee:
        trained: Json = {"ruleset": next(iter(referee.own_rulesets), ruleset), **set_up}
        encoding = Encoding.from_spec(referee.ask("encoding", **trained)["spec"])

        def choose(situation: Situation) -> Json:
            if situation.ruleset.lower() != trained["ruleset"].strip().lower():
                message = f'This policy plays "{trained["ruleset"]}", not "{situation.ruleset}".'
                raise Refusal(message, "wrong-encoding")
            random = np.random.default_rng(situation.seed)
            decision = {**trained, "view": situation.view, "actions": situation.actions}
            picks: list[int] = []
            while not (reply := referee.ask("encode", **decision, picks=picks))["action"]:
                observation = unpack_observations(encoding, reply["observations"], 1)[0]
                mask = unpack_masks(encoding, reply["masks"], 1)[0]
                picks.append(as_pick(encoding, policy(observation, mask, random)))
            action: Json = reply["action"]
            return action

        run_bot(choose)


async def _awaited(answer: Awaitable[T]) -> T:
    return await answer
