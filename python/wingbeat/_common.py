"""What the single and the vector form share."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium.spaces import Box

from wingbeat import _native

Courses = Collection[int | str] | str | None


class Options(NamedTuple):
    """The options that the C++ side checks and uses."""

    mode: str = "classic"
    observation: str = "features"
    frame_skip: int = 4
    frame_stack: int = 1
    courses: Sequence[int | str] | None = None
    max_episode_steps: int | None = None


class SeedAmongCodes(int):
    """For a plain int, ``SyncVectorEnv`` would make ``infos["course"]`` an array that can hold no code."""


def course_sequence(courses: Courses) -> Sequence[int | str] | None:
    """The option ``courses`` as a sequence that cannot change, and is alike in every process."""
    if courses is None or isinstance(courses, range):
        return courses
    if isinstance(courses, str):
        return (courses,)
    if isinstance(courses, set | frozenset):
        return tuple(sorted(courses, key=lambda course: (isinstance(course, str), course)))
    if isinstance(courses, bytes | Mapping) or not isinstance(courses, Collection):
        raise TypeError(f"courses must be a range or list of seeds or course codes, not {courses!r:.100}")
    return tuple(courses)


def observation_space(options: Options) -> Box:
    low, high, shape, dtype = _native.space(options)
    return Box(np.full(shape, low, dtype), np.full(shape, high, dtype), shape, np.dtype(dtype).type)


def check_reset_options(options: Mapping[str, Any] | None, *known: str) -> None:
    if options is not None and not isinstance(options, Mapping):
        raise TypeError(f"options must be a dict or None, not {type(options).__name__}")
    for name in options or ():
        if name not in known:
            raise ValueError(
                f"reset() has no option {name!r}; the mode and the like are given to gymnasium.make()"
            )
