"""What the single environment and the batch share."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium.error import Error
from gymnasium.spaces import Box

from wingbeat import _display, _native
from wingbeat._courses import Courses, course_sequence


class Options(NamedTuple):
    """The options that the C++ side checks and uses."""

    mode: str
    observation: str
    frame_skip: int
    frame_stack: int
    courses: Sequence[int | str] | None
    max_episode_steps: int | None


class EnvBase:
    """Holds one episode or many, which the C++ side flies."""

    metadata: dict[str, Any]
    render_mode: str | None
    _window: _display.Window | None = None  # Gymnasium also closes a batch whose options were refused.

    def _set_up(self, options: Options, count: int, threads: int, render_mode: str | None) -> Box:
        """Returns the space of one environment's observations."""
        self._episodes = _native.Envs(options, count, threads, None)
        self._count = int(count)
        self.metadata = _display.metadata(render_mode, options.frame_skip)
        self.render_mode = render_mode
        if render_mode == "human":
            self._window = _display.Window(self.metadata["render_fps"])
        low, high, shape, dtype = self._episodes.space()
        return Box(np.full(shape, low, dtype), np.full(shape, high, dtype), shape, np.dtype(dtype).type)

    def set_courses(self, courses: Courses) -> None:
        """Takes what the option ``courses`` does. Each episode that has begun keeps its course."""
        self._episodes.set_courses(course_sequence(courses))

    def _pictures(self) -> tuple[_display.Picture, ...] | None:
        """A picture for each environment. A window instead shows the oldest episode and its flock."""
        if self.render_mode is None:
            raise Error("render() needs a render_mode: make the environment with 'rgb_array' or 'human'")
        if self._window:
            self._window.show(_display.picture(self._episodes, 0, self._count))
            return None
        return tuple(_display.picture(self._episodes, index, 1) for index in range(self._count))

    def _close_window(self) -> None:
        if self._window:
            self._window.close()

    def _ask_expert(self) -> Any:
        actions = np.empty(self._count, np.int64)
        self._episodes.ask_expert(actions)
        return actions


def check_reset_options(options: Mapping[str, Any] | None, *known: str) -> None:
    if options is not None and not isinstance(options, Mapping):
        raise TypeError(f"options must be a dict or None, not {type(options).__name__}")
    for name in options or ():
        if name not in known:
            raise ValueError(
                f"reset() has no option {name!r}; the mode and the like are given to gymnasium.make()"
            )
