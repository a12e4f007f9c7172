"""What the single and the vector form share."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.spaces import Box

from wingbeat import _native

# A first reset without a seed takes one of this many courses.
RANDOM_COURSES = 2**31


def observation_space(options: "_native.Options") -> Box:
    low, high, shape, dtype = _native.space(options)
    return Box(np.full(shape, low, dtype), np.full(shape, high, dtype), shape, np.dtype(dtype).type)


def generator_seed(seed: object) -> int | None:
    """Checks a course's seed, and returns one for NumPy, which takes none below zero."""
    return None if seed is None else _native.read_seed(seed) % 2**64


def check_reset_options(options: Mapping[str, Any] | None, *known: str) -> None:
    if options is not None and not isinstance(options, Mapping):
        raise TypeError(f"options must be a dict or None, not {type(options).__name__}")
    for name in options or ():
        if name not in known:
            raise ValueError(
                f"reset() has no option {name!r}; the mode and the like are given to gymnasium.make()"
            )
