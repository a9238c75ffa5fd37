import json
import subprocess
import sys
from pathlib import Path

import pytest

from sandtable.command import find_command

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file in an empty working folder."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def cli():
    """Runs the command, and gives its JSON and what it wrote to standard error."""

    def run(*words):
        done = subprocess.run([*find_command(), *words, "--json"], capture_output=True, text=True)
        return json.loads(done.stdout) if done.returncode == 0 else None, done.stderr

    return run


@pytest.fixture
def exec_bot(write):
    """Writes a program, and gives the name under which it is a bot."""
    return lambda source: f'exec:"{sys.executable}" {write("bot.py", source).name}'
