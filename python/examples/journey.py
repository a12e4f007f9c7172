"""Prints the table of how far each agent gets on the journey and in Wild Skies. Needs what ppo.py needs."""

import argparse
import pickle
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from stable_baselines3 import PPO

import curriculum
import wingbeat
from ppo import TRAINING_COURSES, new_model

SEEDS = 1, 2, 3


def print_row(name: str, *policies: Callable[[Any], Any], **options: Any) -> None:
    """A cell has a figure for each policy."""
    cells = [name]
    for courses in wingbeat.journey, wingbeat.wild_skies:
        flights = [wingbeat.evaluate(policy, courses, **options) for policy in policies]
        for key in "finished", "score":
            cells.append(", ".join(str(sum(each[key] for each in results)) for results in flights))
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--models", type=Path, default=Path("models"), help="a folder; only those that it lacks are trained"
    )
    folder = parser.parse_args().models

    def trained(name: str, train: Callable[[], PPO]) -> Any:
        path = folder / f"{name}.pickle"
        if not path.exists():
            folder.mkdir(parents=True, exist_ok=True)
            path.write_bytes(pickle.dumps(curriculum.policy_of(train())))
        return pickle.loads(path.read_bytes())

    random = np.random.default_rng(1)
    print("| Agent | Journey: finished, of 24 | Points | Wild Skies: finished, of 8 | Points |")
    print("|---|---|---|---|---|")
    print_row("Random play", lambda features: random.integers(2, size=len(features)))
    print_row("The rule of five lines", lambda features: features[:, 6] > -0.3)
    endless = trained("endless", lambda: new_model(1, courses=TRAINING_COURSES).learn(200_000))
    print_row("PPO on endless `classic` courses", endless)
    journey = trained("journey", lambda: new_model(1, courses=wingbeat.journey).learn(200_000))
    print_row("PPO on the journey itself", journey)
    pupils = [trained(f"curriculum-{seed}", partial(curriculum.train, seed)) for seed in SEEDS]
    print_row("PPO on the curriculum, three seeds", *pupils, observation="full")
    print_row("The expert", wingbeat.expert)


if __name__ == "__main__":
    main()
