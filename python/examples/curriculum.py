"""PPO learns from made courses that get harder, and is tested on unseen ones. Needs stable-baselines3."""

import argparse
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecNormalize

import wingbeat

LEVELS, COURSES, STEPS = 4, 400, 2_000_000
ZONES = ["flip", "lift", "sink", "fast", "slow"]
Policy = Callable[[Any], Any]


def random_course(random: np.random.Generator, level: float) -> dict[str, Any]:
    """As `level` goes from 0 to 1, gaps narrow and stray further, and more of the way lies in zones."""
    xs = 100 + np.cumsum(random.integers(150, 300, size=8))
    obstacles, dragonflies, middle = [], [], 200
    for x in xs:
        half, swing = int(random.uniform(75 - 30 * level, 90 - 25 * level)), random.choice([0, 0, 0, 20])
        middle += int(random.uniform(-1, 1) * (50 + 100 * level))
        middle = np.clip(middle, half + swing + 20, 380 - half - swing)
        obstacles.append({"x": x, "gap_top": middle - half, "gap_bottom": middle + half, "swing": swing})
        if random.random() < 0.25:
            dragonflies.append({"x": x + 100, "y": middle + random.integers(-30, 30)})
    edges = np.cumsum(random.integers(100, 600, size=20))
    zones = [
        {"x": start, "width": end - start, "kind": random.choice(["flip", *ZONES])}
        for start, end in pairwise(edges)
        if end < xs[-1] + 200 and random.random() < 0.4 + 0.3 * level
    ]
    mode = random.choice(["classic", "chimneys", "cranes"])
    return {"mode": mode, "obstacles": obstacles, "dragonflies": dragonflies, "zones": zones}


def passable_courses(seed: int, count: int) -> list[str]:
    """Their codes, easiest first."""
    random, proofs = np.random.default_rng(seed), list[dict[str, Any]]()
    while len(proofs) < count:
        if (proof := wingbeat.prove(random_course(random, level=random.random())))["passable"]:
            proofs.append(proof)
    return [proof["course"] for proof in sorted(proofs, key=lambda proof: proof["difficulty"])]


def train(seed: int, steps: int = STEPS, count: int = COURSES) -> PPO:
    torch.set_num_threads(1)  # More only get in each other's way on so small a network.
    courses = passable_courses(seed, count)
    envs = VecNormalize(wingbeat.sb3.VecEnv(256, courses=courses[0], observation="full"), gamma=0.97)
    model = PPO(
        "MlpPolicy",
        envs,
        n_steps=32,
        batch_size=1024,
        n_epochs=3,
        gamma=0.97,
        learning_rate=lambda left: 4e-3 * max(left, 0) ** 0.5,
        seed=seed,
        device="cpu",
    )
    for level in range(1, LEVELS + 1):
        envs.set_courses(courses[: count * level // LEVELS])  # VecNormalize keeps its statistics.
        model.learn(steps // LEVELS, reset_num_timesteps=False)
    return model


def policy_of(model: PPO) -> Policy:
    """The policy can be pickled, with the statistics by which it scales what it sees."""
    return partial(act, model.policy, model.get_vec_normalize_env())


def act(network: Any, statistics: VecNormalize, observations: Any) -> Any:
    return network.predict(statistics.normalize_obs(observations), deterministic=True)[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1, help="from 1; the test's courses have 0")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument(
        "--courses", type=int, default=COURSES, help="to train on; a quarter as many are the test"
    )
    options = parser.parse_args()

    model = train(options.seed, options.steps, options.courses)
    unseen = passable_courses(0, options.courses // 4)
    for name, policy in ("The rule", lambda seen: seen[:, 6] > -0.3), ("PPO", policy_of(model)):
        results = wingbeat.evaluate(policy, unseen, observation="full")
        print(f"{name} finished {sum(each['finished'] for each in results)} of {len(unseen)} unseen courses")


if __name__ == "__main__":
    main()
