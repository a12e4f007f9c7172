"""The C++ side. Callers bring the arrays that it fills."""

from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wingbeat._common import Options

__version__: str
TICKS_PER_SECOND: int
MAX_FRAME_SKIP: int
PICTURE_SHAPE: tuple[int, int, int]
JOURNEY: tuple[str, ...]

# A course, and the actions so far
Saved: TypeAlias = tuple[int, bytes]

def verify(text: bytes, /) -> dict[str, Any]: ...
def space(options: Options, /) -> tuple[Any, Any, tuple[int, ...], str]: ...
def read_number(name: str, value: object, low: int, high: int, /) -> int: ...
def generator_seed(seed: object, /) -> int: ...

class SingleEnv:
    def __init__(self, options: Options, saved: Saved | None, /) -> None: ...
    def reset(
        self, seed: int | None, bits: int, observation: NDArray[Any], /
    ) -> tuple[NDArray[Any], dict[str, Any]]: ...
    def step(
        self, action: SupportsIndex | np.bool_, observation: NDArray[Any], replay_step: int, /
    ) -> tuple[NDArray[Any], float, bool, bool, dict[str, Any]]: ...
    def ask_expert(self) -> int: ...
    def draw(self, picture: NDArray[np.uint8], /) -> None: ...

class BatchEnv:
    def __init__(
        self, options: Options, count: int, threads: int, saved: tuple[Sequence[Saved], bytes] | None, /
    ) -> None: ...
    @property
    def course_names(self) -> list[int | str]: ...
    def reset(
        self, chosen: NDArray[np.bool_], seeds: Sequence[int | None] | None, entropy: int, /
    ) -> None: ...
    def observe(
        self,
        chosen: NDArray[np.bool_],
        observations: NDArray[Any],
        scores: NDArray[np.int64],
        courses: NDArray[np.int64],
        /,
    ) -> None: ...
    def step(
        self,
        actions: NDArray[np.int64],
        restarts: bool,
        observations: NDArray[Any],
        scores: NDArray[np.int64],
        courses: NDArray[np.int64],
        rewards: NDArray[np.float64],
        terminated: NDArray[np.bool_],
        truncated: NDArray[np.bool_],
        /,
    ) -> None: ...
    def take_replays(self, replays: NDArray[np.object_], /) -> None: ...
    def ask_expert(self, actions: NDArray[np.int64], /) -> None: ...
    def draw(self, index: int, picture: NDArray[np.uint8], /) -> None: ...
    def draw_flock(self, picture: NDArray[np.uint8], /) -> None: ...

class Animation:
    def __init__(self, texts: list[bytes | None], /) -> None: ...
    @property
    def size(self) -> tuple[int, int]: ...
    @property
    def frame_count(self) -> int: ...
    def centiseconds(self, frame: int, /) -> int: ...
    # The frame's palette and its indices, of which 0 is transparent
    def next(self) -> tuple[bytes, bytes]: ...
