"""The single environment."""

import copy
import sys
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from wingbeat import _common, _display, _native


def _step_limit_of_make() -> int | None:
    """The limit with which ``gymnasium.make`` is about to wrap the environment that calls this.

    ``make`` keeps ``max_episode_steps`` to itself, and its ``TimeLimit`` cuts an episode short from outside.
    An environment that did not know when could not give that episode's replay.
    """
    caller = sys._getframe(2)
    if caller.f_code is not gymnasium.make.__code__:
        return None
    given: int | None = caller.f_locals["max_episode_steps"]
    return caller.f_locals["env_spec"].max_episode_steps if given is None else given


class WingbeatEnv(gymnasium.Env[NDArray[Any], SupportsIndex | np.bool_]):
    """``Wingbeat-v0``: flap (1) or glide (0). docs/learning.md has the observations, rewards and endings."""

    metadata = _display.metadata(None, frame_skip=4)

    def __init__(
        self,
        mode: str = "classic",
        observation: str = "features",
        frame_skip: int = 4,
        render_mode: str | None = None,
    ) -> None:
        options = (mode, observation, frame_skip, _step_limit_of_make())
        self._episode = _native.Single(options, None)
        self.action_space = Discrete(2)
        self.observation_space = space = _common.observation_space(options)
        self._shape, self._dtype = space.shape, space.dtype
        self.metadata = _display.metadata(render_mode, frame_skip)
        self.render_mode = render_mode
        self._window = _display.Window(self.metadata["render_fps"]) if render_mode == "human" else None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Makes the first flap on the course ``seed``, or else on the course after the last."""
        if options is not None:
            _common.check_reset_options(options)
        if seed is not None:
            super().reset(seed=_common.generator_seed(seed))
        elif not self._episode.started:
            seed = int(self.np_random.integers(_common.RANDOM_COURSES))
        result = self._episode.reset(seed, np.empty(self._shape, self._dtype))
        if self._window:
            self.render()
        return result

    def step(
        self, action: SupportsIndex | np.bool_
    ) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        """The info has the ``score``, and at the episode's end its ``replay``."""
        result = self._episode.step(action, np.empty(self._shape, self._dtype))
        if self._window:
            self.render()
        return result

    def render(self) -> Any:
        if self.render_mode is None:
            raise gymnasium.error.Error("render() needs a render_mode: give 'rgb_array' or 'human' to make()")
        picture = _display.picture(self._episode.draw)
        return self._window.show(picture) if self._window else picture

    def close(self) -> None:
        if self._window:
            self._window.close()

    def __copy__(self) -> "WingbeatEnv":
        """An episode of its own that shares the spaces: the quick way to branch in a tree search."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _episode=copy.copy(self._episode))
        return twin
