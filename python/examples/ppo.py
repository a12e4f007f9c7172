"""PPO learns to fly. Needs: pip install stable-baselines3 matplotlib"""

import argparse
import time
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
import torch
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecNormalize

import wingbeat.sb3

# No course is in two of these.
TEST_COURSES, CURVE_COURSES, TRAINING_COURSES = range(100), range(100, 200), range(200, 1_000_000)
# Rounds for the curve are cut short, as long ones would take more time than the training.
CURVE_STEPS = 4000


def new_model(seed: int, **options: Any) -> PPO:
    torch.set_num_threads(1)  # More only get in each other's way on so small a network.
    return PPO(
        "MlpPolicy",
        VecNormalize(wingbeat.sb3.VecEnv(64, **options), norm_obs=False, gamma=0.97),
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        gamma=0.97,
        learning_rate=lambda left: 3e-3 * left,
        seed=seed,
        device="cpu",
    )


def scores(model: PPO, courses: range, **options: Any) -> NDArray[np.int64]:
    results = wingbeat.evaluate(lambda seen: model.predict(seen, deterministic=True)[0], courses, **options)
    return np.array([each["score"] for each in results])


def plot(curve: dict[int, NDArray[np.int64]], path: Path) -> None:
    low, median, high = np.percentile(list(curve.values()), [25, 50, 75], axis=1)
    thousands = [steps / 1000 for steps in curve]
    figure, axes = plt.subplots(figsize=(6.4, 3.4), layout="constrained")
    axes.plot(thousands, median, marker=".", label="median")
    axes.fill_between(thousands, low, high, alpha=0.2, label="middle half")
    axes.set(xlabel="thousands of training steps", ylabel=f"points on {len(CURVE_COURSES)} unseen courses")
    axes.legend(loc="lower right", title=f"rounds of up to {CURVE_STEPS:,} steps")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", default="classic")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--out", type=Path, default=Path("ppo"), help="the folder for the model and the plot")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)

    model = new_model(options.seed, mode=options.mode, courses=TRAINING_COURSES)
    curve: dict[int, NDArray[np.int64]] = {}

    def measure() -> None:
        points = scores(model, CURVE_COURSES, mode=options.mode, max_episode_steps=CURVE_STEPS)
        curve[model.num_timesteps] = points
        print(f"{model.num_timesteps:9,} steps: median {np.median(points):.0f}", flush=True)

    def on_step(*_: object) -> bool:
        if model.num_timesteps >= max(curve, default=0) + options.steps // 10 and len(curve) < 9:
            measure()
        return True

    model.learn(options.steps, callback=on_step)
    model.save(options.out / "model.zip")
    measure()
    plot(curve, options.out / "curve.png")
    points = scores(model, TEST_COURSES, mode=options.mode)
    median = np.median(points)
    print(f"On {len(points)} unseen courses: a median of {median:.0f} points, and {points.min()} at worst")
    print(f"That took {time.process_time():.0f} s of CPU time. The model and its curve are in {options.out}")


if __name__ == "__main__":
    main()
