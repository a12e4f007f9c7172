"""The C++ side. Callers bring the arrays that it fills."""

from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

__version__: str
TICKS_PER_SECOND: int
PICTURE_SHAPE: tuple[int, int, int]

# mode, observation, frame_skip, max_episode_steps
Options: TypeAlias = tuple[str, str, int, int | None]
# seed, actions
Saved: TypeAlias = tuple[int, bytes]

def verify(text: bytes, /) -> dict[str, Any]: ...
def space(options: Options, /) -> tuple[Any, Any, tuple[int, ...], str]: ...
def read_number(name: str, value: object, low: int, high: int, /) -> int: ...
def read_seed(seed: object, /) -> int: ...

class Single:
    def __init__(self, options: Options, saved: Saved | None, /) -> None: ...
    @property
    def started(self) -> bool: ...
    def reset(
        self, seed: int | None, observation: NDArray[Any], /
    ) -> tuple[NDArray[Any], dict[str, Any]]: ...
    def step(
        self, action: SupportsIndex | np.bool_, observation: NDArray[Any], /
    ) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]: ...
    def draw(self, picture: NDArray[np.uint8], /) -> None: ...

class Many:
    def __init__(
        self, options: Options, count: int, threads: int, saved: Sequence[Saved] | None, /
    ) -> None: ...
    @property
    def started(self) -> bool: ...
    def reset(self, chosen: NDArray[np.bool_], seeds: Sequence[int | None] | None, /) -> None: ...
    def observe(
        self, chosen: NDArray[np.bool_], observations: NDArray[Any], scores: NDArray[np.int64], /
    ) -> None: ...
    def step(
        self,
        actions: NDArray[np.int64],
        restarts: bool,
        observations: NDArray[Any],
        rewards: NDArray[np.float64],
        terminated: NDArray[np.bool_],
        truncated: NDArray[np.bool_],
        scores: NDArray[np.int64],
        /,
    ) -> str: ...
    def draw(self, index: int, picture: NDArray[np.uint8], /) -> None: ...
    def draw_flock(self, picture: NDArray[np.uint8], /) -> None: ...
