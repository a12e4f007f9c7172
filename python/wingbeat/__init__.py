"""Wingbeat, a Flappy Bird game, as a Gymnasium environment. Importing this registers ``Wingbeat-v0``."""

from typing import Any

import gymnasium

from wingbeat import _native
from wingbeat._native import __version__

__all__ = ["__version__", "verify"]

gymnasium.register(
    "Wingbeat-v0",
    entry_point="wingbeat._env:WingbeatEnv",
    vector_entry_point="wingbeat._vector:WingbeatVectorEnv",
    max_episode_steps=10_000,
    # The environment checks its calls itself, in a fraction of the time that these two wrappers take.
    order_enforce=False,
    disable_env_checker=True,
)


def verify(text: str | bytes) -> dict[str, Any]:
    """Flies a replay again, and returns what ``wingbeat verify --json`` prints for it.

    ``text`` is a code, or a link or message that holds one. The result has ``valid``, and then the run
    (``mode``, ``seed``, ``score``, ``ticks``, ``cause``, ``flaps``, ``speed``, ``replay``) or an ``error``.
    A code that claims a false result gives both, and the run has the true result.
    """
    if not isinstance(text, str | bytes):
        raise TypeError(f"text must be a replay's text, as str or bytes, not {type(text).__name__}")
    return _native.verify(text.encode(errors="replace") if isinstance(text, str) else text)
