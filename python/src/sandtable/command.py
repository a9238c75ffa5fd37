"""Finds the `sandtable` command."""

import json
import os
import shlex
import shutil
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from .errors import CommandError

PROGRAM = "dist/cli.js"


def find_command() -> list[str]:
    """The words that start the command, to which a subcommand is added."""
    given = os.environ.get("SANDTABLE", "").strip()
    if given:
        return _given_command(given)

    folders = [folder for folder in _likely_folders() if _is_sandtable(folder)]
    for folder in folders:
        if (folder / PROGRAM).is_file():
            return [_node(), str(folder / PROGRAM)]
    if folders:
        raise CommandError(f"Sandtable is not built. Run `npm ci` in {folders[0]}.")

    _node()
    on_path = shutil.which("sandtable")
    if on_path is None:
        raise CommandError(
            "The `sandtable` command was not found. Install Sandtable's npm package in this folder "
            "or one above it, or set SANDTABLE to the path of its dist/cli.js."
        )
    return [on_path]


def _node() -> str:
    node = shutil.which("node")
    if node is None:
        raise CommandError(
            "Sandtable needs Node 20 or later, but `node` is not on the PATH. "
            "It can be had from https://nodejs.org."
        )
    return node


def _given_command(given: str) -> list[str]:
    """SANDTABLE is the path of a file, which may have spaces in it, or a command line."""
    try:
        words = [given] if os.path.isfile(given) else shlex.split(given, posix=os.name != "nt")
    except ValueError as error:
        raise CommandError(f"SANDTABLE is not a command: {error} in {given}") from None
    first, *rest = (word.strip('"') for word in words)
    if first == "node":
        return [_node(), *rest]
    if first.endswith(".js") and os.path.isfile(first):
        return [_node(), os.path.abspath(first), *rest]
    program = shutil.which(first)
    if program is None:
        raise CommandError(f'SANDTABLE names "{first}", but there is no such program.')
    return [program, *rest]


def _likely_folders() -> list[Path]:
    """Where the npm package or a clone may be. The one that this code came from is first."""
    here = Path.cwd()
    return [
        *Path(__file__).resolve().parents[3:4],
        *_installed_from(),
        *(folder / "node_modules" / "sandtable" for folder in (here, *here.parents)),
    ]


def _installed_from() -> list[Path]:
    """An installer records the folder that it was given, which lies inside the npm package."""
    try:
        record = metadata.distribution("sandtable").read_text("direct_url.json")
    except metadata.PackageNotFoundError:
        return []
    url = urlsplit(json.loads(record)["url"] if record else "")
    return [Path(url2pathname(url.path)).parent] if url.scheme == "file" else []


def _is_sandtable(folder: Path) -> bool:
    try:
        manifest = json.loads((folder / "package.json").read_bytes())
    except (OSError, ValueError):
        return False
    return isinstance(manifest, dict) and manifest.get("name") == "sandtable"
