"""The ways in which the client gives up."""


class ClientError(Exception):
    """The base of the client's errors."""


class RefusedError(ClientError):
    """The server said no, and asking again would not help."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.message} ({self.code})"


class UnreachableError(ClientError):
    """There is no such server, or it was of no use for longer than the client's patience."""


class FalseRevealError(ClientError):
    """The server showed a duel choice that is not the one that had been sealed."""
