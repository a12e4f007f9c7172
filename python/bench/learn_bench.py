"""Times Wingbeat-v0 beside CartPole-v1, by the clock. Needs stable-baselines3, and an idle machine."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
import numpy as np
from stable_baselines3.common.env_util import make_vec_env

import wingbeat

ROUNDS = 9
STAGGER = 23  # The steps of a usual episode of random flaps.
Work = Callable[[], int]  # Returns the number of steps that it took.


def single(name: str, steps: int, **options: Any) -> Work:
    """Random actions, as at the start of training, with the resets that they bring."""
    env = gymnasium.make(name, **options)
    env.reset(seed=0)
    actions = np.random.default_rng(0).integers(2, size=steps).tolist()

    def work() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return steps

    return work


def vector(name: str, count: int, steps: int, **options: Any) -> Work:
    envs = gymnasium.make_vec(name, num_envs=count, **options)
    envs.reset(seed=0)
    random = np.random.default_rng(0)
    actions = random.integers(2, size=count + 10_000)

    def work(steps: int = steps) -> int:
        for start in random.integers(10_000, size=steps).tolist():
            envs.step(actions[start : start + count])
        return steps * count

    # Episodes that start together end together, and a round between two such waves would look too quick.
    for turn in range(STAGGER):
        work(1)
        envs.reset(options={"reset_mask": np.arange(count) % STAGGER == turn})
    return work


def stable_baselines(envs: Any, steps: int) -> Work:
    """Random actions through Stable-Baselines3's interface."""
    envs.seed(0)
    envs.reset()
    actions = np.random.default_rng(0).integers(2, size=(steps, envs.num_envs))

    def work() -> int:
        for each in actions:
            envs.step(each)
        return int(actions.size)

    return work


def compare(works: dict[str, Work]) -> None:
    """Prints each one's best round. The rounds take turns, so that a busy spell hits all alike."""
    best = dict.fromkeys(works, 0.0)
    for _ in range(ROUNDS):
        for name, work in works.items():
            start = time.perf_counter()
            steps = work()
            best[name] = max(best[name], steps / (time.perf_counter() - start))
    first = next(iter(best.values()))
    for name, speed in best.items():
        print(f"{name:42}{speed:12,.0f} steps a second{speed / first:8.1f} times the first")
    print()


def main() -> None:
    works = {"CartPole-v1": single("CartPole-v1", 2000)}
    works["CartPole-v1, 1,024 at once"] = vector("CartPole-v1", 1024, 100)
    for observation, steps in ("features", 100), ("lidar", 20), ("pixels", 10):
        works[observation] = single("Wingbeat-v0", 5000, observation=observation)
        works[f"{observation}, 1,024 at once"] = vector("Wingbeat-v0", 1024, steps, observation=observation)
    compare(works)

    for observation, count in ("features", 16_384), ("lidar", 16_384), ("pixels", 4096):
        batch = partial(vector, "Wingbeat-v0", count, 4, observation=observation)
        compare({f"{observation}, {count:,} at once, threads={n}": batch(threads=n) for n in (1, 2)})

    dummy, native = make_vec_env("Wingbeat-v0", 64), wingbeat.sb3.VecEnv(64)
    compare({"DummyVecEnv": stable_baselines(dummy, 100), "sb3.VecEnv": stable_baselines(native, 1000)})


if __name__ == "__main__":
    main()
