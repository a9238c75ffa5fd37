"""What the numbers of an environment mean, and how they are unpacked."""

from base64 import b64decode
from dataclasses import dataclass, field
from math import prod
from typing import Any, Self

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .referee import Json

Observation = NDArray[np.float32]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Part:
    """A run of an observation. `board` has its features first, and the others have them last."""

    offset: int
    shape: tuple[int, ...]
    features: tuple[str, ...] = field(repr=False)
    scales: tuple[float, ...] = field(repr=False)
    """What each feature was divided by."""
    rows: tuple[str | None, ...] = field(repr=False)
    """What each row, or each place of a grid, stands for. `None` is a gap in a grid."""


@dataclass(frozen=True)
class Encoding:
    """How one set-up of a game is given as numbers."""

    version: str
    """Keep it with a trained network, and give it back as `version` to refuse any other."""
    players: tuple[str, ...]
    size: int
    low: float
    high: float
    parts: dict[str, Part]
    picks: tuple[str, ...] = field(repr=False)
    """The name of each number of the action space."""

    @classmethod
    def from_spec(cls, spec: Json) -> Self:
        """Reads the `spec` of a reply."""
        lists = ("shape", "features", "scales", "rows")
        parts = {
            part["name"]: Part(part["offset"], *(tuple(part[name]) for name in lists))
            for part in spec["parts"]
        }
        players, picks = tuple(spec["players"]), tuple(spec["picks"])
        return cls(spec["version"], players, spec["size"], spec["low"], spec["high"], parts, picks)

    def split(self, observation: Observation) -> dict[str, Observation]:
        """The parts of an observation, or of a batch of them, each in its own shape."""
        batch = observation.shape[:-1]
        return {
            name: observation[..., part.offset : part.offset + prod(part.shape)].reshape(
                batch + part.shape
            )
            for name, part in self.parts.items()
        }


def observation_space(encoding: Encoding) -> spaces.Space[Any]:
    return spaces.Box(encoding.low, encoding.high, (encoding.size,), np.float32)


def unpack_observations(encoding: Encoding, packed: Json, games: int) -> Observation:
    """A row for each game. The referee sends only the numbers that are not 0."""
    observations = np.zeros((games, encoding.size), np.float32)
    values = np.frombuffer(b64decode(packed["values"]), "<f4")
    observations.ravel()[_indexes(packed["indexes"])] = values
    return observations


def unpack_masks(encoding: Encoding, packed: str, games: int) -> Mask:
    masks = np.zeros((games, len(encoding.picks)), np.bool_)
    masks.ravel()[_indexes(packed)] = True
    return masks


def _indexes(packed: str) -> NDArray[np.uint32]:
    return np.frombuffer(b64decode(packed), "<u4")
