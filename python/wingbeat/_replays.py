"""Replays as verdicts and as episodes."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wingbeat import _native
from wingbeat._env import WingbeatEnv


def as_bytes(name: str, text: object) -> bytes:
    if not isinstance(text, str | bytes):
        raise TypeError(f"{name} must be a replay's text, as str or bytes, not {type(text).__name__}")
    return text.encode(errors="replace") if isinstance(text, str) else text


def verify(text: str | bytes) -> dict[str, Any]:
    """Flies a replay again, and returns what ``wingbeat verify --json`` prints for it.

    ``text`` is a code, or a link or message that holds one. The result has ``valid``, and then the run
    (``mode``, ``seed``, ``score``, ``ticks``, ``cause``, ``flaps``, ``speed``, ``replay``) or an ``error``.
    A run on a made course has its code as ``course``, and the ``seed`` ``None``.
    A code that claims a false result gives both, and the run has the true result.
    """
    return _native.verify(as_bytes("text", text))


@dataclass(frozen=True, eq=False)
class Episode:
    """``actions[n]`` was taken on seeing ``observations[n]``, and earned ``rewards[n]``.

    There is one more observation than actions: the one after the last step.
    """

    observations: NDArray[Any]
    actions: NDArray[np.int64]
    rewards: NDArray[np.float64]


def episode(replay: str | bytes, **options: Any) -> Episode:
    """What the environment would have given for a replay, a person's too.

    The options are those of ``gymnasium.make``, but the replay decides the mode and the course, and
    there is no ``max_episode_steps`` unless one is given.
    """
    run = _native.verify(as_bytes("replay", replay))
    if not run["valid"]:
        raise ValueError(run["error"])
    if options.get("max_episode_steps") is None:
        options["max_episode_steps"] = -1
    options |= {"mode": run["mode"], "courses": [run.get("course", run["seed"])], "render_mode": None}
    env = WingbeatEnv(**options)
    frame_skip = options.get("frame_skip", 4)
    _check_frame_skip(run["flaps"], frame_skip)

    flaps = set(run["flaps"])
    observations, actions, rewards, over = [env.reset()[0]], list[int](), [], False
    while not over:
        actions.append(int((len(actions) + 1) * int(frame_skip) in flaps))
        observation, reward, terminated, truncated, _ = env.step(actions[-1])
        observations.append(observation)
        rewards.append(reward)
        over = terminated or truncated
    return Episode(np.array(observations), np.array(actions, np.int64), np.array(rewards))


def _check_frame_skip(flaps: list[int], frame_skip: int) -> None:
    common = math.gcd(*flaps)
    if common % int(frame_skip):
        between = next(tick for tick in flaps if tick % int(frame_skip))
        fitting = [f"frame_skip={n}" for n in range(_native.MAX_FRAME_SKIP, 0, -1) if common % n == 0]
        raise ValueError(
            f"the flap at tick {between} falls between two steps of {frame_skip} ticks; "
            f"{' or '.join(fitting)} would do"
        )
