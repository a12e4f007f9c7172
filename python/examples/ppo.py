"""PPO learns to fly. Needs: pip install stable-baselines3 tqdm rich matplotlib"""

import argparse
import time
from pathlib import Path

import gymnasium
import matplotlib.pyplot as plt
import numpy as np
import torch
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

import wingbeat  # noqa: F401

COURSES = 100
# Training starts at the seed and counts up by one an episode, so it never comes near these.
CURVE_SEED, TEST_SEED = 10**12, 2 * 10**12
# Rounds for the curve are cut short, as long ones would take more time than the training.
CURVE_STEPS, TEST_STEPS = 4000, 10_000


def scores(model: PPO, mode: str, seed: int, steps: int) -> NDArray[np.int64]:
    """Flies one round on each of `COURSES` courses, all at once."""
    envs = gymnasium.make_vec("Wingbeat-v0", COURSES, mode=mode, max_episode_steps=steps)
    features, _ = envs.reset(seed=seed)
    points, flying = np.zeros(COURSES, np.int64), np.ones(COURSES, bool)
    while flying.any():
        actions, _ = model.predict(features, deterministic=True)
        features, _, terminated, truncated, info = envs.step(actions)
        points[flying] = info["score"][flying]
        flying &= ~(terminated | truncated)
    return points


def plot(curve: dict[int, NDArray[np.int64]], path: Path) -> None:
    low, median, high = np.percentile(list(curve.values()), [25, 50, 75], axis=1)
    thousands = [steps / 1000 for steps in curve]
    figure, axes = plt.subplots(figsize=(6.4, 3.4), layout="constrained")
    axes.plot(thousands, median, marker=".", label="median")
    axes.fill_between(thousands, low, high, alpha=0.2, label="middle half")
    axes.set(xlabel="thousands of training steps", ylabel=f"points on {COURSES} unseen courses")
    axes.legend(loc="lower right", title=f"rounds of up to {CURVE_STEPS:,} steps")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", default="classic")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=400_000)
    parser.add_argument("--out", type=Path, default=Path("ppo"), help="the folder for the model and the plot")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)

    torch.set_num_threads(1)  # More only get in each other's way on so small a network.
    envs = make_vec_env("Wingbeat-v0", n_envs=64, env_kwargs={"mode": options.mode})
    model = PPO(
        "MlpPolicy",
        VecNormalize(envs, norm_obs=False, gamma=0.97),
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        gamma=0.97,
        learning_rate=lambda left: 3e-3 * left,
        seed=options.seed,
        device="cpu",
    )
    curve: dict[int, NDArray[np.int64]] = {}

    def measure(*_: object) -> bool:
        if model.num_timesteps >= max(curve, default=0) + options.steps // 10:
            curve[model.num_timesteps] = points = scores(model, options.mode, CURVE_SEED, CURVE_STEPS)
            print(f"{model.num_timesteps:9,} steps: median {np.median(points):.0f}", flush=True)
        return True

    start = time.perf_counter()
    model.learn(options.steps, callback=measure, progress_bar=True)
    model.save(options.out / "model.zip")
    curve[model.num_timesteps] = scores(model, options.mode, CURVE_SEED, CURVE_STEPS)
    plot(curve, options.out / "curve.png")
    points = scores(model, options.mode, TEST_SEED, TEST_STEPS)
    print(
        f"On {COURSES} new courses: a median of {np.median(points):.0f} points, and {points.min()} at worst"
    )
    print(
        f"That took {time.perf_counter() - start:.0f} s, and {time.process_time():.0f} s of CPU time in all"
    )
    print("The model and its curve are in", options.out)


if __name__ == "__main__":
    main()
