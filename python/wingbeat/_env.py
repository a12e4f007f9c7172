"""The single environment."""

import copy
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from wingbeat import _common, _display, _native, _step_limit


class WingbeatEnv(gymnasium.Env[NDArray[Any], SupportsIndex | np.bool_]):
    """``Wingbeat-v0``: flap (1) or glide (0). docs/learning.md has the observations, rewards and endings."""

    metadata = _display.metadata(None, frame_skip=4)

    def __init__(
        self,
        mode: str = "classic",
        observation: str = "features",
        frame_skip: int = 4,
        render_mode: str | None = None,
        *,
        courses: _common.Courses = None,
        frame_stack: int = 1,
    ) -> None:
        options = _common.Options(
            mode, observation, frame_skip, frame_stack, _common.course_sequence(courses)
        )
        self._options, self._episode = options, _native.SingleEnv(options, None)
        self._replay_step: int | None = None  # One that has a replay though the episode may go on, or 0.
        self._shares_generator = False
        self.action_space = Discrete(2)
        self.observation_space = space = _common.observation_space(options)
        self._shape, self._dtype = space.shape, space.dtype
        self.metadata = _display.metadata(render_mode, frame_skip)
        self.render_mode = render_mode
        self._window = _display.Window(self.metadata["render_fps"]) if render_mode == "human" else None

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Makes the first flap on the course ``seed``, or else on one drawn with ``np_random``."""
        if options is not None:
            _common.check_reset_options(options)
        if seed is not None:
            super().reset(seed=_native.generator_seed(seed))
        elif self._shares_generator:
            self._np_random = copy.deepcopy(self._np_random)
        self._shares_generator = False
        if self._replay_step is None:
            self._replay_step = _step_limit.registered_limit(self)
        bits = self.np_random.bit_generator.random_raw()
        result = self._episode.reset(seed, bits, np.empty(self._shape, self._dtype))
        if self._window:
            self.render()
        return result

    def step(
        self, action: SupportsIndex | np.bool_
    ) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        """The info has the ``score`` and the ``course``, and at the episode's end its ``replay``."""
        result = self._episode.step(action, np.empty(self._shape, self._dtype), self._replay_step or 0)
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

    def get_keys_to_action(self) -> dict[tuple[str, ...], int]:
        """The space bar flaps in ``gymnasium.utils.play``."""
        return {(" ",): 1}

    def _ask_expert(self) -> int:
        return self._episode.ask_expert()

    def _set_step_limit(self, steps: int | None) -> None:
        self._episode = _native.SingleEnv(self._options._replace(max_episode_steps=steps), None)
        self._replay_step = 0

    def __copy__(self) -> "WingbeatEnv":
        """An episode of its own that shares the spaces: the quick way to branch in a tree search."""
        # Copying the generator takes far longer than the rest, so that waits for a reset.
        self._shares_generator = True
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _episode=copy.copy(self._episode))
        return twin
