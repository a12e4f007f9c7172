"""Tells an environment its ``max_episode_steps``.

``gymnasium.make`` keeps that option to itself, and cuts an episode short from outside, with a ``TimeLimit``.
An environment that did not know when could not give that episode's replay.
"""

from typing import Any

import gymnasium
from gymnasium.envs.registration import WrapperSpec


def pass_on(env: gymnasium.Env[Any, Any]) -> gymnasium.Env[Any, Any]:
    """``make`` calls this with the environment in its ``TimeLimit``, as it would a wrapper."""
    bare: Any = env.unwrapped
    bare.spec.additional_wrappers = AFTER_MAKE  # So that `make(env.spec)` calls this too.
    bare._set_step_limit(env.spec and env.spec.max_episode_steps)
    return env


class _NoWrappers(tuple[WrapperSpec, ...]):
    """Calls for ``make`` that wrap nothing, and so count as none.

    ``make_vec`` refuses a native batch to a spec that has wrappers. The batch is told its limit anyway.
    """

    def __len__(self) -> int:
        return 0


AFTER_MAKE = _NoWrappers([WrapperSpec("pass_on", f"{__name__}:pass_on", {})])


def registered_limit(env: gymnasium.Env[Any, Any]) -> int:
    """For a subclass with a spec of its own, which lacks ``AFTER_MAKE``: the limit there, or 0 for none."""
    spec = env.spec and gymnasium.registry.get(env.spec.id)
    return (spec and spec.max_episode_steps) or 0
