"""No referee outlives its owner."""

import gc
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import sandtable

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


def children():
    gc.collect()
    return set(Path(f"/proc/self/task/{os.getpid()}/children").read_text().split())


@pytest.mark.parametrize(
    "make", [sandtable.env, sandtable.gym_env, lambda game: sandtable.vector_env(game, 2)]
)
def test_close_ends_it(make):
    before = children()
    env = make("objective-zones")
    assert len(children() - before) == 1
    env.close()
    env.close()
    assert children() == before
    with pytest.raises(sandtable.CommandError, match="closed"):
        env.reset()


def test_collection_ends_it():
    pid = sandtable.Referee().pid
    gc.collect()
    assert not is_running(pid)


def test_a_refused_environment_leaves_none():
    before = children()
    with pytest.raises(sandtable.Refusal) as kept:
        sandtable.env("no such game")
    assert (children(), kept.value.code) == (before, "invalid-request")


@pytest.mark.parametrize("ending", ["", "os.kill(os.getpid(), 9)"])
def test_the_end_of_python_ends_it(ending):
    script = f"import os, sandtable; r = sandtable.Referee(); print(r.pid, flush=True); {ending}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stderr == ""
    for _ in range(600):
        if not is_running(int(done.stdout)):
            return
        time.sleep(0.1)
    pytest.fail("The referee is still running.")


def test_its_death_is_reported():
    referee = sandtable.Referee()
    os.kill(referee.pid, signal.SIGKILL)
    with pytest.raises(sandtable.CommandError, match="has stopped, with status -9"):
        referee.ask("list")


@pytest.mark.filterwarnings("ignore:.*use of fork")
def test_a_fork_neither_uses_nor_ends_it():
    def in_fork():
        with pytest.raises(sandtable.CommandError, match="belongs to the process"):
            referee.ask("hello")
        referee.close()

    with sandtable.Referee() as referee:
        fork = multiprocessing.get_context("fork").Process(target=in_fork)
        fork.start()
        fork.join()
        assert (fork.exitcode, referee.ask("hello")["protocol"]) == (0, 1)


def test_the_reply_to_an_interrupted_step_is_not_taken_for_the_next(monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    env = sandtable.gym_env("objective-zones")
    opening, info = env.reset(seed=1)
    with monkeypatch.context() as patch:
        patch.setattr("sandtable.process.Process.read", interrupt)
        with pytest.raises(KeyboardInterrupt):
            env.step(info["action_mask"].argmax())
    with pytest.raises(sandtable.Refusal, match="Call `reset` first"):
        env.action_masks()
    assert (env.reset(seed=1)[0] == opening).all()
