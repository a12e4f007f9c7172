"""Times Wingbeat-v0 beside CartPole-v1. It takes half a minute."""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any

import gymnasium
import numpy as np

import wingbeat

ROUNDS = 9
STAGGER = 23  # The steps of a usual episode of random flaps.
Clock = Callable[[], int]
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


def among_obstacles(steps: int, **options: Any) -> Work:
    """A long flight, whose actions are worked out beforehand."""
    guide = gymnasium.make("Wingbeat-v0")
    features, _ = guide.reset(seed=1)
    actions: list[int] = []
    over = False
    while not over and len(actions) < steps:
        actions.append(int(features[6] > -0.3))
        features, _, over, _, _ = guide.step(actions[-1])
    env = gymnasium.make("Wingbeat-v0", **options)

    def work() -> int:
        env.reset(seed=1)
        for action in actions:
            env.step(action)
        return len(actions)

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


def nanoseconds(works: dict[str, Work], clock: Clock) -> dict[str, float]:
    """The best of several rounds. The rounds take turns, so that a busy spell hits all alike."""
    best = dict.fromkeys(works, float("inf"))
    for _ in range(ROUNDS):
        for name, work in works.items():
            start = clock()
            steps = work()
            best[name] = min(best[name], (clock() - start) / steps)
    return best


def peak_bytes(count: int) -> int:
    """Of a process of its own, since a peak cannot be reset."""
    script = f"import learn_bench; learn_bench.vector('Wingbeat-v0', {count}, 1)()\n"
    script += "print(open('/proc/self/status').read())"
    status = subprocess.run(
        [sys.executable, "-c", script], cwd=sys.path[0], capture_output=True, check=True
    ).stdout
    return 1024 * int(status.split(b"VmHWM:")[1].split()[0])


def beside_cartpole(clock: Clock, threads: int | None) -> None:
    works = {"CartPole-v1": single("CartPole-v1", 2000)}
    for observation in "features", "lidar", "pixels":
        works[observation] = single("Wingbeat-v0", 5000, observation=observation)
        works[f"{observation}, a long flight"] = among_obstacles(5000, observation=observation)
    works["CartPole-v1, 1,024 at once"] = vector("CartPole-v1", 1024, 100)
    for observation, steps in ("features", 100), ("lidar", 20), ("pixels", 10):
        work = vector("Wingbeat-v0", 1024, steps, observation=observation, threads=threads)
        works[f"{observation}, 1,024 at once"] = work
    times = nanoseconds(works, clock)
    print(f"{'':32}{'steps a second':>16}{'times CartPole':>16}")
    for name, each in times.items():
        print(f"{name:32}{1e9 / each:16,.0f}{times['CartPole-v1'] / each:16.1f}")


def by_size(clock: Clock, threads: list[int]) -> None:
    print(f"\n{'nanoseconds a step, on threads':32}", *(f"{count:15}" for count in threads))
    batches = [("features", 4**power) for power in range(5, 10)] + [("lidar", 16_384), ("pixels", 4096)]
    for observation, count in batches:
        steps = max(4, 2**17 // count) if observation == "features" else 4
        works = {
            str(n): vector("Wingbeat-v0", count, steps, observation=observation, threads=n) for n in threads
        }
        times = list(nanoseconds(works, clock).values())
        gains = [f"{times[0] / each:8.2f} times" for each in times[1:]]
        print(f"{f'{observation}, {count:,} at once':32}", *(f"{each:15.1f}" for each in times), *gains)


def collecting(envs: Any, steps: int) -> Work:
    """Random actions through Stable-Baselines3's interface."""
    envs.seed(0)
    envs.reset()
    actions = np.random.default_rng(0).integers(2, size=(steps, envs.num_envs))

    def work() -> int:
        for each in actions:
            envs.step(each)
        return int(actions.size)

    return work


def beside_dummy_vec_env(clock: Clock) -> None:
    from stable_baselines3.common.env_util import make_vec_env

    works = {
        "DummyVecEnv": collecting(make_vec_env("Wingbeat-v0", 64), 100),
        "wingbeat.sb3.VecEnv": collecting(wingbeat.sb3.VecEnv(64), 1000),
    }
    times = nanoseconds(works, clock)
    print(f"\n{'64 at once':32}{'steps a second':>16}{'times Dummy':>16}")
    for name, each in times.items():
        print(f"{name:32}{1e9 / each:16,.0f}{times['DummyVecEnv'] / each:16.1f}")


def memory() -> None:
    print(f"\n{'':32}{'bytes for each':>16}")
    empty = peak_bytes(1)
    for count in 16_384, 65_536, 262_144:
        print(f"{f'features, {count:,} at once':32}{(peak_bytes(count) - empty) / count:16.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--cpu-time", action="store_true", help="of one thread, for a machine that is not idle"
    )
    cpu_time = parser.parse_args().cpu_time
    clock = time.process_time_ns if cpu_time else time.perf_counter_ns
    beside_cartpole(clock, threads=1 if cpu_time else None)
    by_size(clock, [1] if cpu_time else [1, 2])
    if find_spec("stable_baselines3"):
        beside_dummy_vec_env(clock)
    if sys.platform == "linux":
        memory()


if __name__ == "__main__":
    main()
