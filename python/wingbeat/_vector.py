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
Numbers = NDArray[np.int64]
State = tuple[NDArray[Any], Numbers, Numbers]  # The observations, scores and courses


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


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
        *,
        courses: _common.Courses = None,
        frame_stack: int = 1,
    ) -> None:
        threads = _cores() if threads is None else _native.read_number("threads", threads, 1, MAX_THREADS)
        options = _common.Options(
            mode, observation, frame_skip, frame_stack, _common.course_sequence(courses), max_episode_steps
        )
        self._episodes = _native.BatchEnv(options, num_envs, threads, None)
        self._course_names = np.array(self._episodes.course_names, object)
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
        self._episodes.reset(chosen, self._seeds(seed), self.np_random.bit_generator.random_raw())

        state = self._new_state()
        self._episodes.observe(self._everyone, *state)
        if self._window:
            self.render()
        return state[0], self._info_of(chosen, state)

    def step(self, actions: ArrayLike) -> tuple[NDArray[Any], NDArray[np.float64], Mask, Mask, Info]:
        state, rewards, terminated, truncated = self._step_native(actions)
        ended, endings = terminated | truncated, {}
        if np.count_nonzero(ended):
            endings = {"replay": self._replays(), "_replay": ended}
            if self._autoreset is AutoresetMode.SAME_STEP:
                endings = self._restart_at_once(ended, state, endings)
        if self._window:
            self.render()
        return state[0], rewards, terminated, truncated, self._info_of(self._everyone, state) | endings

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

    def _step_native(self, actions: ArrayLike) -> tuple[State, NDArray[np.float64], Mask, Mask]:
        flaps = self._one_each("actions", actions, "biu", "integers or booleans").astype(np.int64, copy=False)
        count, state = self.num_envs, self._new_state()
        rewards, terminated, truncated = np.empty(count), np.empty(count, np.bool_), np.empty(count, np.bool_)
        restarts = self._autoreset is not AutoresetMode.DISABLED
        self._episodes.step(flaps, restarts, *state, rewards, terminated, truncated)
        return state, rewards, terminated, truncated

    def _replays(self) -> NDArray[np.object_]:
        """The code of each episode that the last step ended, and ``None`` for the others."""
        replays = np.empty(self.num_envs, object)
        self._episodes.take_replays(replays)
        return replays

    def _restart(self, ended: Mask, state: State) -> None:
        """Starts new episodes, and writes their state over that of the ended ones."""
        self._episodes.reset(ended, None, 0)
        self._episodes.observe(ended, *state)

    def _names_of(self, courses: Numbers) -> NDArray[Any]:
        return self._course_names[courses] if len(self._course_names) else courses

    def _ask_expert(self) -> Numbers:
        actions = np.empty(self.num_envs, np.int64)
        self._episodes.ask_expert(actions)
        return actions

    def _new_state(self) -> State:
        count = self.num_envs
        return np.empty(self._shape, self._dtype), np.empty(count, np.int64), np.empty(count, np.int64)

    def _info_of(self, chosen: Mask, state: State) -> Info:
        """Entries of the others are 0 or ``None``, as in ``SyncVectorEnv``."""
        _, scores, courses = state
        names = self._names_of(courses)
        if chosen is not self._everyone:
            scores = scores * chosen
            names = courses * chosen if names is courses else np.where(chosen, names, np.array(None))
        return {"score": scores, "_score": chosen.copy(), "course": names, "_course": chosen.copy()}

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
