"""The client of `sandtable serve`."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from threading import Lock
from typing import Any, Self

import numpy as np

from .command import find_command
from .errors import CommandError, Refusal
from .process import Process
from .version import __version__

PROTOCOL = 1

Json = dict[str, Any]
Source = str | os.PathLike[str]
"""The name of one of Sandtable's own games or bots, or the path of a JavaScript module."""


class Referee:
    """One `sandtable serve` process. `rulesets` and `bots` are paths of your own modules."""

    def __init__(self, *, rulesets: Sequence[Source] = (), bots: Sequence[Source] = ()) -> None:
        flags = [*_flag("--rulesets", rulesets), *_flag("--bots", bots)]
        self._process = Process([*find_command(), "serve", *flags])
        self._asked = 0
        self._lock = Lock()
        try:
            own = self._greet()["own"]
        except BaseException:
            self.close()
            raise
        self.own_rulesets: list[str] = own["rulesets"]
        self.own_bots: list[str] = own["bots"]

    @property
    def pid(self) -> int:
        """The id of the process."""
        return self._process.pid

    def ask(self, op: str, /, **members: object) -> Json:
        """Sends one request of the protocol. Gives its reply, or raises its `Refusal`."""
        with self._lock:
            self._asked += 1
            self._process.write(json_line({**members, "id": self._asked, "op": op}))
            starts = (b'{"id":%d,"ok":' % self._asked, b'{"id":null,"ok":')
            # Any other line is left over from a request that Ctrl-C interrupted.
            while not (line := self._process.read()).startswith(starts):
                pass
        reply: Json = json.loads(line)
        if reply["ok"]:
            return reply
        error = reply["error"]
        raise Refusal(error["message"], error["code"], error.get("rule"), error.get("details"))

    def close(self) -> None:
        """Ends the process. It is safe to call twice."""
        self._process.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _greet(self) -> Json:
        hello = self.ask("hello")
        is_same_release = hello["version"].split(".")[:2] == __version__.split(".")[:2]
        if is_same_release and hello["protocol"] == PROTOCOL:
            return hello
        raise CommandError(
            f"`{self._process.name}` is Sandtable {hello['version']}, but the Python package is "
            f"{__version__}. Run `pip install` on the `python` folder of that Sandtable, "
            "or set SANDTABLE to the command of this one."
        )


def json_line(value: object) -> bytes:
    return json.dumps(value, default=_plain, allow_nan=False).encode() + b"\n"


def modules_in(source: Source | None) -> list[Source]:
    """A list of the source if it is the path of a module, and an empty one if it is a name."""
    if isinstance(source, str):
        is_path = "/" in source or "\\" in source or source.endswith((".js", ".mjs", ".cjs"))
        return [source] if is_path else []
    return [] if source is None else [source]


def _flag(name: str, paths: Sequence[Source]) -> list[str]:
    if isinstance(paths, str):
        raise TypeError(f'Expected a list of paths, such as ["{paths}"].')
    # A URL has no comma, which would end a path in the list.
    urls = [Path(path).resolve().as_uri() for path in paths]
    return [name, ",".join(urls)] if urls else []


def _plain(value: object) -> object:
    """What `json` cannot write by itself, but a caller would expect it to."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{value!r} cannot be written as JSON.")
