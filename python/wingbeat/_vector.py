"""The batch: a vector environment that steps in C++."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from wingbeat import _base, _native
from wingbeat._courses import Courses, course_sequence

Mask = NDArray[np.bool_]
Info = dict[str, Any]
Numbers = NDArray[np.int64]
State = tuple[NDArray[Any], Numbers, Mask, Numbers]  # The observations, scores, finishes and seeds


class WingbeatVectorEnv(_base.EnvBase, VectorEnv[NDArray[Any], ArrayLike, NDArray[Any]]):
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
        *,
        courses: Courses = None,
        frame_stack: int = 1,
    ) -> None:
        if threads is None:
            threads = (
                len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
            )
        options = _base.Options(
            mode, observation, frame_skip, frame_stack, course_sequence(courses), max_episode_steps
        )
        self.single_observation_space = space = self._set_up(options, num_envs, threads, render_mode)
        self.num_envs = int(num_envs)
        self._autoreset = AutoresetMode(autoreset_mode)
        self.metadata["autoreset_mode"] = self._autoreset

        self.single_action_space = Discrete(2)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(space, self.num_envs)
        self._shape, self._dtype = (self.num_envs, *space.shape), space.dtype
        self._everyone = np.ones(self.num_envs, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], Info]:
        """``seed`` is the first environment's, with one more for each next, or a list with one for each."""
        _base.check_reset_options(options, "reset_mask")
        chosen = self._everyone
        if options and "reset_mask" in options:
            chosen = self._one_each("reset_mask", options["reset_mask"], "b", "booleans")
        self._episodes.reset(chosen, self._seeds(seed), self.np_random.bit_generator.random_raw())
        state = self._observe()
        if self._window:
            self.render()
        return state[0], self._info_of(chosen, state)

    def step(self, actions: ArrayLike) -> tuple[NDArray[Any], NDArray[np.float64], Mask, Mask, Info]:
        if self._autoreset is AutoresetMode.DISABLED:
            self._episodes.refuse_if_any_is_over()
        state, rewards, terminated, truncated = self._step_native(actions, restarts=True)
        ended, endings = terminated | truncated, {}
        if np.count_nonzero(ended):
            endings = {"replay": self._replays(), "_replay": ended}
            if self._autoreset is AutoresetMode.SAME_STEP:
                endings = self._restart_at_once(ended, state, endings)
        if self._window:
            self.render()
        return state[0], rewards, terminated, truncated, self._info_of(self._everyone, state) | endings

    def render(self) -> Any:
        return self._pictures()

    def close_extras(self, **kwargs: Any) -> None:
        self._close_window()

    def _one_each(self, name: str, values: ArrayLike, kinds: str, allowed: str) -> NDArray[Any]:
        array = np.asarray(values, order="C")
        if array.shape != (self.num_envs,):
            raise ValueError(f"{name} must have the shape ({self.num_envs},), not {array.shape}")
        if array.dtype.kind not in kinds:
            raise TypeError(f"{name} must be {allowed}, not {array.dtype}")
        return array

    def _step_native(
        self, actions: ArrayLike, restarts: bool
    ) -> tuple[State, NDArray[np.float64], Mask, Mask]:
        flaps = self._one_each("actions", actions, "biu", "integers or booleans").astype(np.int64, copy=False)
        count, state = self.num_envs, self._new_state()
        rewards, terminated, truncated = np.empty(count), np.empty(count, np.bool_), np.empty(count, np.bool_)
        self._episodes.step(flaps, restarts, state, rewards, terminated, truncated)
        return state, rewards, terminated, truncated

    def _replays(self) -> NDArray[np.object_]:
        """The code of each episode that the last step ended, and ``None`` for the others."""
        replays = np.empty(self.num_envs, object)
        self._episodes.take_replays(replays)
        return replays

    def _restart(self, ended: Mask, state: State) -> None:
        """Starts new episodes, and writes their state over that of the ended ones."""
        self._episodes.reset(ended, None, 0)
        self._episodes.observe(ended, state)

    def _courses(self, seeds: Numbers) -> NDArray[Any]:
        """Each episode's course, which is just its seed unless some are made."""
        if not self._episodes.has_codes():
            return seeds
        names = np.empty(self.num_envs, object)
        self._episodes.name_courses(names)
        return names

    def _new_state(self) -> State:
        count, empty = self.num_envs, np.empty
        return (
            empty(self._shape, self._dtype),
            empty(count, np.int64),
            empty(count, np.bool_),
            empty(count, np.int64),
        )

    def _observe(self) -> State:
        state = self._new_state()
        self._episodes.observe(self._everyone, state)
        return state

    def _info_of(self, chosen: Mask, state: State) -> Info:
        """Entries of the others are 0 or ``None``, as in ``SyncVectorEnv``."""
        _, scores, finished, seeds = state
        courses = self._courses(seeds)
        if chosen is not self._everyone:
            scores, finished = scores * chosen, finished & chosen
            courses = seeds * chosen if courses is seeds else np.where(chosen, courses, np.array(None))
        return {
            "score": scores,
            "_score": chosen.copy(),
            "finished": finished,
            "_finished": chosen.copy(),
            "course": courses,
            "_course": chosen.copy(),
        }

    def _seeds(self, seed: Any) -> Sequence[int | None] | None:
        if seed is None:
            return None
        if np.ndim(seed) == 0:
            super().reset(seed=_native.generator_seed(seed))
            return range(int(seed), int(seed) + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"there must be {self.num_envs} seeds, one for each, not {len(seed)}")
        return list(seed)

    def _restart_at_once(self, ended: Mask, state: State, replays: Info) -> Info:
        """Returns the last state of the ended episodes as info."""
        last = np.empty(self.num_envs, object)
        for index in np.flatnonzero(ended):
            last[index] = state[0][index].copy()
        last_info = self._info_of(ended, state) | replays
        self._restart(ended, state)
        return {
            "final_obs": last,
            "_final_obs": ended.copy(),
            "final_info": last_info,
            "_final_info": ended.copy(),
        }
