"""Some games of one set-up in the referee. Each kind of environment is a face of this."""

import operator
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, SupportsIndex, TypedDict

from .encoding import Encoding, Mask, Observation, unpack_masks, unpack_observations
from .errors import Refusal
from .referee import Json, Referee, Source, modules_in

RENDER_MODES = ["svg"]

# A larger number would not pass through JSON unchanged.
LARGEST_SEED = 10**15 - 1


class SetUp(TypedDict, total=False):
    """Which game of a ruleset is played."""

    scenario: str | None
    options: Mapping[str, Any] | None
    version: str | None


class Settings(SetUp, total=False):
    """What every environment takes."""

    metric: str | None
    weight: float | None
    favours: str | None
    illegal: Literal["refuse", "lose"]
    render_mode: str | None


@dataclass(frozen=True)
class Ending:
    """A game that a step has ended."""

    game: int
    info: Json
    observation: Observation | None
    """Its last observation, if another game has already taken its place."""


class Games:
    """Holds the masks and seats of the last reply. Its observations are the caller's to keep."""

    def __init__(
        self,
        ruleset: Source,
        settings: Settings,
        *,
        count: int = 1,
        opponent: Source | None = None,
        **conduct: object,
    ) -> None:
        check_keywords(settings, Settings.__optional_keys__)
        members: Json = {**conduct, **settings, "games": count}
        render_mode = members.pop("render_mode", None)
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f'The only render_mode is "svg", but {render_mode!r} was given.')
        if callable(opponent) or str(opponent).startswith("exec:") or str(opponent).endswith(".py"):
            raise ValueError(
                "An opponent cannot be Python code or an `exec:` bot. To play both sides, "
                "use `env`, or `vector_env` with `opponent=None`."
            )

        self.referee = Referee(rulesets=modules_in(ruleset), bots=modules_in(opponent))
        try:
            members["ruleset"] = next(iter(self.referee.own_rulesets), ruleset)
            members["opponent"] = next(iter(self.referee.own_bots), opponent)
            reply = self.referee.ask("env-open", **members)
        except BaseException:
            self.referee.close()
            raise
        self.ruleset: str = members["ruleset"]
        self.encoding = Encoding.from_spec(reply["spec"])
        self.count = count
        self.seats: list[int] = []
        self._handle = reply["env"]
        self._masks: Mask | None = None

    @property
    def masks(self) -> Mask:
        """A new array, with a row for each game."""
        return self.check_started().copy()

    def player(self, game: int = 0) -> str:
        """Who is to pick. Once the game is over, the last who did."""
        self.check_started()
        return self.encoding.players[self.seats[game]]

    def reset(self, seeds: Sequence[SupportsIndex | None], options: object) -> Observation:
        if options:
            message = "`reset` has no options. Give a game's options when making the environment."
            warnings.warn(message, stacklevel=3)
        return self._take(self._move("env-reset", seeds=[_seed(seed) for seed in seeds]))

    def step(self, picks: Sequence[object]) -> tuple[Observation, list[list[float]], list[Ending]]:
        """Gives the observations, each game's reward for each seat, and the games that ended."""
        self.check_started()
        reply = self._move("env-step", picks=[as_pick(self.encoding, pick) for pick in picks])
        observations = self._take(reply)
        return observations, reply["rewards"], [self._ending(ended) for ended in reply["ended"]]

    def seen_by(self, player: str) -> Observation:
        reply = self.referee.ask("env-observe", env=self._handle, viewer=player)
        return unpack_observations(self.encoding, reply["observations"], self.count)

    def picture(self, game: int, viewer: str | None) -> str:
        self.check_started()
        svg: str = self.referee.ask("env-render", env=self._handle, game=game, viewer=viewer)["svg"]
        return svg

    def check_started(self) -> Mask:
        """Gives the masks, which are there only while the games are known."""
        if self._masks is None:
            raise Refusal("Call `reset` first.", "needs-reset")
        return self._masks

    def _move(self, op: str, **members: object) -> Json:
        try:
            return self.referee.ask(op, env=self._handle, **members)
        except KeyboardInterrupt:
            # The games may have moved on unseen.
            self._masks = None
            raise

    def _take(self, reply: Json) -> Observation:
        self.seats = reply["seats"]
        self._masks = unpack_masks(self.encoding, reply["masks"], self.count)
        return unpack_observations(self.encoding, reply["observations"], self.count)

    def _ending(self, ended: Json) -> Ending:
        winners, reason = ended["result"]["winners"], ended["result"]["reason"]
        if reason == "illegal-pick":
            message = "A pick that the mask forbids has lost a game. Choose among `action_mask`."
            warnings.warn(message, stacklevel=4)
        packed = ended.get("observation")
        last = unpack_observations(self.encoding, packed, 1)[0] if packed else None
        seed, actions = str(ended["seed"]), ended["length"]
        info = {"winners": winners, "reason": reason, "seed": seed, "actions": actions}
        return Ending(ended["game"], info, last)


def check_keywords(given: Mapping[str, object], known: frozenset[str]) -> None:
    for name in given.keys() - known:
        raise TypeError(f'Unknown keyword "{name}". The settings are {", ".join(sorted(known))}.')


def as_pick(encoding: Encoding, pick: Any) -> int:
    """A number of the action space, from any kind of integer."""
    try:
        number = operator.index(pick)
    except TypeError:
        number = -1
    if 0 <= number < len(encoding.picks):
        return number
    message = f"A pick is a whole number from 0 to {len(encoding.picks) - 1}, not {pick!r}."
    raise Refusal(message, "illegal-pick")


def _seed(seed: SupportsIndex | None) -> int | str | None:
    if seed is None:
        return None
    number = operator.index(seed)
    return number if abs(number) <= LARGEST_SEED else str(number)
