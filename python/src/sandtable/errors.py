"""What can go wrong between Python and the referee."""

from typing import Any


class SandtableError(Exception):
    """The base of this package's errors."""


class CommandError(SandtableError):
    """The `sandtable` command is missing, is of another version, has stopped or was closed."""


class Refusal(SandtableError, ValueError):
    """A request that the referee refused. `code` names the cause, such as `illegal-pick`."""

    def __init__(
        self,
        message: str,
        code: str = "invalid-request",
        rule: str | None = None,
        details: dict[str, Any] | None = None,
    ) -> None:
        super().__init__(message)
        self.code = code
        self.rule = rule
        self.details = details or {}
