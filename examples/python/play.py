"""Plays a whole game through `sandtable serve`: random moves against the heuristic bot.

    python play.py [ruleset] [--scenario NAME] [--seed N] [--save FILE]

It needs Node, and Sandtable installed in the current folder or above it.
"""

from __future__ import annotations

import argparse
import io
import json
import os
import random
import subprocess
import sys
from typing import Any

Json = dict[str, Any]


class Refusal(Exception):
    """A request that Sandtable refused. `error` has its code, message, rule and details."""

    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.error = error


def find_command() -> list[str]:
    """Asks Node where the command is, since on Windows `npx` is a script that needs a shell."""
    script = "require('path').join(require.resolve('sandtable/package.json'), '../dist/cli.js')"
    try:
        found = subprocess.run(["node", "-p", script], capture_output=True, encoding="utf-8")
    except FileNotFoundError:
        sys.exit("Node is not installed, or is not on the PATH.")
    if found.returncode != 0:
        sys.exit("Sandtable is not installed here. Run `npm install sandtable` first.")
    return ["node", found.stdout.strip(), "serve"]


class Sandtable:
    """One `sandtable serve` process."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(
            find_command(), stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.last_id = 0
        self.ask("hello", protocol=1)

    def ask(self, op: str, **members: object) -> Json:
        """Sends a request and gives its reply, or raises its `Refusal`."""
        assert self.process.stdin is not None
        assert self.process.stdout is not None
        self.last_id += 1
        self.process.stdin.write(json.dumps({"id": self.last_id, "op": op, **members}) + "\n")
        self.process.stdin.flush()
        line = self.process.stdout.readline()
        if not line:
            raise ConnectionError("sandtable serve has stopped.")
        reply: Json = json.loads(line)
        if not reply["ok"]:
            raise Refusal(reply["error"])
        return reply

    def __enter__(self) -> Sandtable:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.communicate()


def play(sandtable: Sandtable, ruleset: str, scenario: str | None, seed: int | None) -> str:
    """Plays the first player at random and the others by the bot. Gives the game's handle."""
    chance = random.Random(seed)
    reply = sandtable.ask("new", ruleset=ruleset, scenario=scenario, seed=seed, actions=True)
    game: str = reply["game"]
    me = reply["players"][0]

    while reply["result"] is None:
        player = reply["toAct"][0]
        if player == me:
            action = chance.choice(reply["actions"][me])
        else:
            bot_seed = None if seed is None else chance.getrandbits(32)
            choice = sandtable.ask("bot", game=game, player=player, seed=bot_seed)
            action = choice["action"]
        reply = sandtable.ask("play", game=game, action=action, actions=True, views=[me], text=True)
        for sentence in reply["views"][0]["text"]:
            print(sentence)

    winners = " and ".join(reply["result"]["winners"]) or "nobody"
    print(f"Winner: {winners} ({reply['result']['reason']})")
    return game


def check_replaceable(sandtable: Sandtable, path: str) -> None:
    """Stops the program if the path holds anything but a save."""
    if not os.path.exists(path) or os.path.getsize(path) == 0:
        return
    try:
        with open(path, encoding="utf-8") as file:
            sandtable.ask("load", save=file.read())
    except (Refusal, UnicodeError):
        sys.exit(f"error: {path} exists, and is not a saved game.")


def write_whole(path: str, text: str) -> None:
    """Swaps a finished file in, so that a crash leaves the previous one."""
    draft = f"{path}.{os.getpid()}.tmp"
    with open(draft, "w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    os.replace(draft, path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play a game through `sandtable serve`.")
    parser.add_argument("ruleset", nargs="?", default="battle")
    parser.add_argument("--scenario")
    parser.add_argument("--seed", type=int, help="repeats a game (default: a secret seed)")
    parser.add_argument("--save", help="a file to write the finished game to")
    args = parser.parse_args()
    # A Windows code page lacks some of the characters in a log.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")

    try:
        with Sandtable() as sandtable:
            if args.save:
                check_replaceable(sandtable, args.save)
            game = play(sandtable, args.ruleset, args.scenario, args.seed)
            if args.save:
                write_whole(args.save, sandtable.ask("save", game=game)["save"])
    except (Refusal, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
