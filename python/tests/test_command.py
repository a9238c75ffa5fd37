import json
import shutil

import pytest

import sandtable
from sandtable import command


@pytest.fixture(autouse=True)
def _no_given_command(monkeypatch):
    monkeypatch.delenv("SANDTABLE", raising=False)


@pytest.fixture
def from_a_wheel(monkeypatch):
    """As if nothing told where the package came from."""
    monkeypatch.setattr(command, "__file__", "/command.py")
    monkeypatch.setattr(command, "_installed_from", list)


def test_the_version_is_that_of_the_npm_package(root):
    assert sandtable.__version__ == json.loads((root / "package.json").read_text())["version"]


def test_it_is_found_from_any_folder(root, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert command.find_command()[1] == str(root / "dist/cli.js")


@pytest.mark.usefixtures("from_a_wheel")
def test_it_is_found_in_node_modules_above_once_it_is_built(write, monkeypatch):
    write("node_modules/sandtable/package.json", '{"name": "sandtable"}')
    monkeypatch.chdir(write("deep/down/script.py", "").parent)
    with pytest.raises(sandtable.CommandError, match=r"not built\. Run `npm ci`"):
        command.find_command()
    program = write("node_modules/sandtable/dist/cli.js", "")
    assert command.find_command()[1] == str(program)


@pytest.mark.usefixtures("from_a_wheel", "write")
def test_a_missing_command_is_named(monkeypatch, tmp_path):
    (tmp_path / "node").symlink_to(shutil.which("node"))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(sandtable.CommandError, match="`sandtable` command was not found"):
        sandtable.env("battle")


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(sandtable.CommandError, match="needs Node 20"):
        sandtable.env("battle")


@pytest.mark.parametrize("form", ["{}", 'node "{}"'])
def test_the_variable_gives_the_command_and_another_release_is_refused(form, write, monkeypatch):
    reply = json.dumps({"id": 1, "ok": True, "protocol": 1, "version": "1.0.0"})
    program = write(
        "an old one/cli.js", f"console.log(JSON.stringify({reply}));process.stdin.resume();"
    )
    monkeypatch.setenv("SANDTABLE", form.format(program))
    with pytest.raises(sandtable.CommandError, match=r"is Sandtable 1\.0\.0, but the Python"):
        sandtable.Referee()


def test_a_variable_that_names_nothing_is_refused(monkeypatch):
    monkeypatch.setenv("SANDTABLE", "./nowhere/cli.js")
    with pytest.raises(sandtable.CommandError, match=r"SANDTABLE names .* no such program"):
        sandtable.Referee()
