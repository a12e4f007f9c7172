"""The native batch for Stable-Baselines3. Needs: pip install stable-baselines3"""

import time
from collections.abc import Iterable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common import vec_env
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices

from wingbeat._courses import Courses

__all__ = ["VecEnv"]

_Infos = list[dict[str, Any]]


class VecEnv(vec_env.VecEnv):  # type: ignore[misc]
    """Gives what ``make_vec_env("Wingbeat-v0", num_envs)`` would, from one native call a step.

    The options are those of ``gymnasium.make_vec``, but for ``autoreset_mode``.
    """

    def __init__(self, num_envs: int, **options: Any) -> None:
        envs = gymnasium.make_vec("Wingbeat-v0", num_envs, autoreset_mode=AutoresetMode.SAME_STEP, **options)
        self._envs: Any = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)
        self.metadata = envs.metadata
        self._returns = np.zeros(envs.num_envs)
        self._first_steps = [0] * envs.num_envs  # The value of `_steps` at which each episode began.
        self._first_infos: _Infos = [{}] * envs.num_envs  # Copying these is quicker than making new ones.
        self._steps = 0
        self._start_time = time.time()

    def set_courses(self, courses: Courses) -> None:
        """Takes what the option ``courses`` does. Each episode that has begun keeps its course."""
        self._envs.set_courses(courses)

    def reset(self) -> NDArray[Any]:
        options = {name: value for each in self._options for name, value in each.items()}
        observations: NDArray[Any]
        observations, info = self._envs.reset(seed=self._seeds, options=options)
        self._reset_seeds()
        self._reset_options()
        self._note_starts(range(self.num_envs), info["course"])
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[NDArray[Any], NDArray[np.float32], NDArray[np.bool_], _Infos]:
        # This goes beneath the batch's `step`, whose infos have another form and would double the time.
        state, rewards, terminated, truncated = self._envs._step_native(self._actions, restarts=True)
        observations, scores, finished, seeds = state
        self._returns += rewards
        self._steps += 1
        infos = list(map(dict.copy, self._first_infos))
        for index in scores.nonzero()[0].tolist():
            infos[index]["score"] = scores.item(index)

        ended = terminated | truncated
        if indices := ended.nonzero()[0].tolist():
            replays = self._envs._replays()
            for index in indices:
                info = infos[index]
                info["replay"], info["episode"] = replays[index], self._statistics(index)
                info["finished"], info["TimeLimit.truncated"] = finished.item(index), not terminated[index]
                info["terminal_observation"] = observations[index].copy()
            self._envs._restart(ended, state)
            self._note_starts(indices, self._envs._courses(seeds))
        if self.render_mode == "human":
            self._envs.render()
        return observations, rewards.astype(np.float32), ended, infos

    def _note_starts(self, indices: Iterable[int], courses: NDArray[Any]) -> None:
        for index in indices:
            course = courses.item(index)
            self.reset_infos[index] = info = {"score": 0, "finished": False, "course": course}
            self._first_infos[index] = info | {"TimeLimit.truncated": False}
            self._returns[index], self._first_steps[index] = 0, self._steps

    def _statistics(self, index: int) -> dict[str, float]:
        """An episode's return, length and time, as ``Monitor`` gives them."""
        return {
            "r": round(self._returns.item(index), 6),
            "l": self._steps - self._first_steps[index],
            "t": time.time() - self._start_time,
        }

    def _ask_expert(self) -> Any:
        return self._envs._ask_expert()

    def close(self) -> None:
        self._envs.close()

    def get_images(self) -> Any:
        return self._envs.render()

    def env_is_wrapped(self, wrapper_class: type[Any], indices: VecEnvIndices = None) -> list[bool]:
        """It keeps ``Monitor``'s statistics itself."""
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        name = f"single_{attr_name}" if attr_name in ("observation_space", "action_space") else attr_name
        return [getattr(self._envs, name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError(f"cannot set {attr_name!r}: the batch holds no Python environments")

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        if method_name == "set_courses" and indices is None:
            self.set_courses(*args, **kwargs)
            return [None] * int(self.num_envs)
        if method_name != "render":
            raise AttributeError(f"cannot call {method_name!r}: the batch holds no Python environments")
        pictures = self._envs.render()
        return [pictures and pictures[index] for index in self._get_indices(indices)]
