"""Keeps what a bot prints apart from its answers, which go to standard output."""

import io
import os
import re
import sys
from typing import BinaryIO

ANSWER = re.compile(r'\s*(\d+|\{\s*".*\})\s*')


class _SortedOutput(io.TextIOWrapper):
    """Passes on the lines that could be answers, and sends the rest to standard error."""

    _unfinished = ""

    def write(self, text: str, /) -> int:
        *lines, self._unfinished = (self._unfinished + text).split("\n")
        for line in lines:
            write = super().write if ANSWER.fullmatch(line) else sys.stderr.write
            write(line + "\n")
        return len(text)


def sort_early_prints() -> None:
    """In an `exec:` bot, covers the time before `take_output`, such as a model's loading.

    A program that writes its own answers is not hindered.
    """
    if os.environ.pop("SANDTABLE_BOT", None) and sys.stdout is sys.__stdout__:
        output = io.FileIO(1, "w", closefd=False)
        sys.stdout = _SortedOutput(output, encoding="utf-8", write_through=True)


def take_output() -> BinaryIO:
    """Gives the real standard output. All else, even from C or a child, goes to standard error."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    return answers
