"""The single environment."""

import copy
import inspect
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from wingbeat import _base, _display, _native
from wingbeat._courses import Courses, course_sequence


def _limit_given_to_make() -> Any:
    """The ``max_episode_steps`` of the ``gymnasium.make`` that is making this environment, if any.

    ``make`` passes on every option but this one, which it keeps for a ``TimeLimit`` outside. An environment
    that did not know it could neither lift its own limit nor give a truncated episode's replay.
    """
    frame = inspect.currentframe()
    while frame and frame.f_code is not gymnasium.make.__code__:
        frame = frame.f_back
    if frame is None:
        return None
    given = frame.f_locals["max_episode_steps"]
    return getattr(frame.f_locals.get("env_spec"), "max_episode_steps", None) if given is None else given


class WingbeatEnv(_base.EnvBase, gymnasium.Env[NDArray[Any], SupportsIndex | np.bool_]):
    """``Wingbeat-v0``: flap (1) or glide (0). ``help(wingbeat)`` lists the options."""

    metadata = _display.metadata(None, frame_skip=4)

    def __init__(
        self,
        mode: str = "classic",
        observation: str = "features",
        frame_skip: int = 4,
        render_mode: str | None = None,
        *,
        courses: Courses = None,
        frame_stack: int = 1,
        max_episode_steps: int | None = None,
    ) -> None:
        limit = _limit_given_to_make() if max_episode_steps is None else max_episode_steps
        options = _base.Options(mode, observation, frame_skip, frame_stack, course_sequence(courses), limit)
        self.observation_space = space = self._set_up(options, 1, 1, render_mode)
        self.action_space = Discrete(2)
        self._shape, self._dtype = space.shape, space.dtype
        self._shares_generator = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], dict[str, Any]]:
        """Makes the first flap on the course ``seed``, or else on one drawn with ``np_random``."""
        if options is not None:
            _base.check_reset_options(options)
        if seed is not None:
            super().reset(seed=_native.generator_seed(seed))
        elif self._shares_generator:
            self._np_random = copy.deepcopy(self._np_random)
        self._shares_generator = False
        bits = self.np_random.bit_generator.random_raw()
        result = self._episodes.reset_one(seed, bits, np.empty(self._shape, self._dtype))
        if self._window:
            self.render()
        return result

    def step(
        self, action: SupportsIndex | np.bool_
    ) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]:
        """The info has ``score``, ``finished`` and ``course``, and at the episode's end its ``replay``."""
        result = self._episodes.step_one(action, np.empty(self._shape, self._dtype))
        if self._window:
            self.render()
        return result

    def render(self) -> Any:
        pictures = self._pictures()
        return pictures and pictures[0]

    def close(self) -> None:
        self._close_window()

    def get_keys_to_action(self) -> dict[tuple[str, ...], int]:
        """The space bar flaps in ``gymnasium.utils.play``."""
        return {(" ",): 1}

    def _ask_expert(self) -> int:
        return int(super()._ask_expert()[0])

    def __copy__(self) -> "WingbeatEnv":
        """An episode of its own that shares the spaces: the quick way to branch in a tree search."""
        # Copying the generator takes far longer than the rest, so that waits for a reset.
        self._shares_generator = True
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _episodes=copy.copy(self._episodes))
        return twin
