"""The vector environment."""

import os
from collections.abc import Sequence
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from wingbeat import _common, _display, _native

MAX_THREADS = 1024

Mask = NDArray[np.bool_]
Info = dict[str, Any]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _entry(name: str, values: object, present: Mask) -> Info:
    """Gymnasium's form for an info that only some environments have."""
    return {name: values, f"_{name}": present.copy()}


class WingbeatVectorEnv(VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]]):
    """Many ``Wingbeat-v0`` in one native call. It gives just what ``SyncVectorEnv`` would."""

    def __init__(
        self,
        num_envs: int = 1,
        mode: str = "classic",
        observation: str = "features",
        frame_skip: int = 4,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int | None = None,
    ) -> None:
        threads = _cores() if threads is None else _native.read_number("threads", threads, 1, MAX_THREADS)
        options = (mode, observation, frame_skip, max_episode_steps)
        self._episodes = _native.Many(options, num_envs, threads, None)
        self.num_envs = int(num_envs)
        self._autoreset = AutoresetMode(autoreset_mode)

        self.single_action_space = Discrete(2)
        self.single_observation_space = space = _common.observation_space(options)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(space, self.num_envs)
        self._shape, self._dtype = (self.num_envs, *space.shape), space.dtype
        self._everyone = np.ones(self.num_envs, np.bool_)

        self.metadata = _display.metadata(render_mode, frame_skip) | {"autoreset_mode": self._autoreset}
        self.render_mode = render_mode
        self._window = _display.Window(self.metadata["render_fps"]) if render_mode == "human" else None

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], Info]:
        """``seed`` is the first environment's, with one more for each next, or a list with one for each."""
        _common.check_reset_options(options, "reset_mask")
        chosen = self._everyone
        if options and "reset_mask" in options:
            chosen = self._one_each("reset_mask", options["reset_mask"], "b", "booleans")
        self._episodes.reset(chosen, self._seeds(seed))

        observations, scores = np.empty(self._shape, self._dtype), np.empty(self.num_envs, np.int64)
        self._episodes.observe(self._everyone, observations, scores)
        if self._window:
            self.render()
        return observations, _entry("score", scores * chosen, chosen)

    def step(self, actions: ArrayLike) -> tuple[NDArray[Any], NDArray[np.float64], Mask, Mask, Info]:
        flaps = self._one_each("actions", actions, "biu", "integers or booleans").astype(np.int64, copy=False)
        count = self.num_envs
        observations, rewards, scores = (
            np.empty(self._shape, self._dtype),
            np.empty(count),
            np.empty(count, np.int64),
        )
        terminated, truncated = np.empty(count, np.bool_), np.empty(count, np.bool_)
        restarts = self._autoreset is not AutoresetMode.DISABLED
        codes = self._episodes.step(flaps, restarts, observations, rewards, terminated, truncated, scores)

        info = _entry("score", scores, self._everyone)
        if codes:
            ended = terminated | truncated
            replays = np.empty(count, object)
            replays[ended] = codes.split()
            if self._autoreset is AutoresetMode.SAME_STEP:
                info |= self._restart_at_once(ended, observations, scores, replays)
            else:
                info |= _entry("replay", replays, ended)
        if self._window:
            self.render()
        return observations, rewards, terminated, truncated, info

    def render(self) -> Any:
        """A picture for each environment. The window shows the oldest episode, and its course's flock."""
        if self.render_mode is None:
            raise gymnasium.error.Error(
                "render() needs a render_mode: give 'rgb_array' or 'human' to make_vec()"
            )
        if self._window:
            return self._window.show(_display.picture(self._episodes.draw_flock))
        return tuple(_display.picture(partial(self._episodes.draw, index)) for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        if window := getattr(self, "_window", None):  # Gymnasium also closes one whose options were refused.
            window.close()

    def _one_each(self, name: str, values: ArrayLike, kinds: str, allowed: str) -> NDArray[Any]:
        array = np.asarray(values, order="C")
        if array.shape != (self.num_envs,):
            raise ValueError(f"{name} must have the shape ({self.num_envs},), not {array.shape}")
        if array.dtype.kind not in kinds:
            raise TypeError(f"{name} must be {allowed}, not {array.dtype}")
        return array

    def _seeds(self, seed: Any) -> Sequence[int | None] | None:
        seeds: Sequence[int | None] | None = seed
        if np.ndim(seed) > 0:
            if len(seed) != self.num_envs:
                raise ValueError(f"there must be {self.num_envs} seeds, one for each, not {len(seed)}")
        elif seed is not None:
            super().reset(seed=_common.generator_seed(seed))
            seeds = range(int(seed), int(seed) + self.num_envs)
        if self._episodes.started:
            return seeds
        drawn: list[int] = self.np_random.integers(_common.RANDOM_COURSES, size=self.num_envs).tolist()
        return (
            drawn
            if seeds is None
            else [other if own is None else own for own, other in zip(seeds, drawn, strict=True)]
        )

    def _restart_at_once(
        self, ended: Mask, observations: NDArray[Any], scores: NDArray[np.int64], replays: NDArray[Any]
    ) -> Info:
        """Replaces the last observations and scores of the ended episodes, and returns those as info."""
        last = np.empty(self.num_envs, object)
        for index in np.flatnonzero(ended):
            last[index] = observations[index].copy()
        last_info = _entry("score", scores * ended, ended) | _entry("replay", replays, ended)
        self._episodes.reset(ended, None)
        self._episodes.observe(ended, observations, scores)
        return _entry("final_obs", last, ended) | _entry("final_info", last_info, ended)
