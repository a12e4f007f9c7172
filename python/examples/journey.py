"""Prints the table of how far each agent gets on the journey. Needs what ppo.py needs."""

import argparse
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

import wingbeat
from ppo import TRAINING_COURSES, new_model

Agent = Callable[[Any, Any], Any]  # From the vector environment and its observations to their actions


def print_row(name: str, agent: Agent) -> None:
    """Flies each course once, all at the same time."""
    envs = gymnasium.make_vec("Wingbeat-v0", len(wingbeat.journey), courses=wingbeat.journey)
    observations, _ = envs.reset(seed=0)
    runs: dict[int, dict[str, Any]] = {}
    while len(runs) < envs.num_envs:
        observations, _, terminated, truncated, info = envs.step(agent(envs, observations))
        for index in np.flatnonzero(terminated | truncated).tolist():
            if index not in runs:
                runs[index] = wingbeat.verify(info["replay"][index])
    finished, points = (
        sum(run["cause"] == "finish" for run in runs.values()),
        sum(run["score"] for run in runs.values()),
    )
    print(f"| {name} | {finished} | {points} |", flush=True)


def trained(steps: int, seed: int, courses: Any) -> Agent:
    model = new_model(seed, courses=courses).learn(steps)
    return lambda _, features: model.predict(features, deterministic=True)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=200_000, help="of each PPO's training")
    options = parser.parse_args()

    random = np.random.default_rng(options.seed)
    print(f"| Agent | Courses finished, of {len(wingbeat.journey)} | Points |\n|---|---|---|")
    print_row("Random play", lambda envs, _: random.integers(2, size=envs.num_envs))
    print_row("The rule of five lines", lambda _, features: features[:, 6] > -0.3)
    print_row(
        "PPO, trained on endless `classic` courses", trained(options.steps, options.seed, TRAINING_COURSES)
    )
    print_row("PPO, trained on the journey itself", trained(options.steps, options.seed, wingbeat.journey))
    print_row("The expert", lambda envs, _: wingbeat.expert(envs))


if __name__ == "__main__":
    main()
