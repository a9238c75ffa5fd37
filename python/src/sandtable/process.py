"""A child process that is spoken to in lines, and does not outlive its owner."""

import os
import subprocess
import sys
import weakref
from collections import deque
from contextlib import suppress
from threading import Thread
from typing import IO, cast

from .errors import CommandError

LINES_KEPT = 20
SECONDS_TO_END = 2


class Process:
    """Ends at `close`, when it is collected, and when Python exits.

    If Python is killed, the child finds its input at an end, and exits by itself.
    """

    def __init__(self, command: list[str]) -> None:
        self.name = " ".join(command)
        pipe = subprocess.PIPE
        try:
            # In a session of its own it survives Ctrl-C, after which a notebook goes on.
            self._child = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise CommandError(f"Cannot start `{self.name}`: {error.strerror}.") from None
        self._input = cast(IO[bytes], self._child.stdin)
        self._output = cast(IO[bytes], self._child.stdout)
        self._owner = os.getpid()
        self._end = weakref.finalize(self, _end, self._child, self._owner)
        self._last_words: deque[str] = deque(maxlen=LINES_KEPT)
        self._relay = Thread(
            target=_relay, args=(self._child.stderr, self._last_words), daemon=True
        )
        self._relay.start()

    @property
    def pid(self) -> int:
        return self._child.pid

    def write(self, line: bytes) -> None:
        if not self._end.alive:
            raise CommandError("The referee has been closed.")
        if os.getpid() != self._owner:
            raise CommandError(
                "This referee belongs to the process that started it. "
                "Make each environment in the process that uses it."
            )
        try:
            self._input.write(line)
            self._input.flush()
        except OSError:
            raise self._stopped() from None

    def read(self) -> bytes:
        line = self._output.readline()
        if not line.endswith(b"\n"):
            raise self._stopped()
        return line

    def close(self) -> None:
        self._end()

    def _stopped(self) -> CommandError:
        self._relay.join(SECONDS_TO_END)
        with suppress(subprocess.TimeoutExpired):
            self._child.wait(SECONDS_TO_END)
        self.close()
        said = "".join(self._last_words).strip()
        message = f"`{self.name}` has stopped, with status {self._child.returncode}.\n{said}"
        return CommandError(message.strip())


def _relay(errors: IO[bytes], last_words: deque[str]) -> None:
    """Passes on what the child prints, and keeps the end of it to explain a failure."""
    with errors:
        for line in errors:
            last_words.append(line.decode(errors="replace"))
            with suppress(OSError, ValueError):
                print(last_words[-1], end="", file=sys.stderr)


def _end(child: subprocess.Popen[bytes], owner: int) -> None:
    if os.getpid() != owner:
        return
    # The end of its input would not stop a child that is busy, or whose pipe a fork still holds.
    child.kill()
    child.wait()
    for pipe in (child.stdin, child.stdout):
        with suppress(OSError):
            cast(IO[bytes], pipe).close()
