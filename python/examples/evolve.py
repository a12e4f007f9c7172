"""Neuroevolution in NumPy: a flock of tiny networks flies one course, and those that get furthest breed."""

import argparse
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

import wingbeat

BIRDS, PARENTS, NEURONS = 100, 10, 6
GOAL, MOST_GENERATIONS = 100, 200
Flock = NDArray[np.float64]  # For each bird and neuron: a weight for each feature, and one for the decision.


def decide(flock: Flock, features: NDArray[np.float32]) -> Any:
    neurons = np.tanh(np.einsum("bnf,bf->bn", flock[..., :-1], features))
    return np.einsum("bn,bn->b", flock[..., -1], neurons) > 0


def fly(envs: Any, flock: Flock, seed: int) -> tuple[NDArray[np.float64], list[str]]:
    """Returns each bird's fitness and replay."""
    features, _ = envs.reset(seed=[seed] * BIRDS)
    fitness, replays, flying = np.zeros(BIRDS), np.empty(BIRDS, object), np.ones(BIRDS, bool)
    while flying.any():
        features, rewards, terminated, truncated, info = envs.step(decide(flock, features))
        # A bird whose round is over flies on elsewhere, and no longer counts.
        fitness += rewards * flying
        if (ended := flying & (terminated | truncated)).any():
            replays[ended] = info["replay"][ended]
            # Of two that hit the same pipe, the one nearer to the middle of the gap did better.
            fitness[ended] -= np.abs(features[ended, 5] + features[ended, 6])
            flying &= ~ended
    return fitness, list(replays)


def breed(flock: Flock, fitness: NDArray[np.float64], random: np.random.Generator) -> Flock:
    parents = flock[np.argsort(-fitness)[:PARENTS]]
    children = random.choice(parents, BIRDS - PARENTS)
    boldness = 10 ** random.uniform(-1.5, -0.3, (len(children), 1, 1))
    return np.concatenate([parents, children + boldness * random.normal(size=children.shape)])


def draw(generations: list[Path]) -> None:
    for runs in sorted({generations[0], generations[-1]}):
        wingbeat.render(runs.read_text(), runs.with_suffix(".gif"))
        print("Drew", runs.with_suffix(".gif"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", default="classic")
    parser.add_argument("--seed", type=int, default=1, help="of the first weights and the first course")
    parser.add_argument(
        "--out", type=Path, default=Path("generations"), help="the folder for replays and GIFs"
    )
    parser.add_argument("--watch", action="store_true", help="show each flock as it flies (needs pygame-ce)")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)

    envs = gymnasium.make_vec(
        "Wingbeat-v0", BIRDS, mode=options.mode, render_mode="human" if options.watch else None
    )
    random = np.random.default_rng(options.seed)
    flock = random.normal(size=(BIRDS, NEURONS, envs.reset()[0].shape[1] + 1)) / 2
    generations: list[Path] = []
    start, best = time.perf_counter(), 0
    while best < GOAL and len(generations) < MOST_GENERATIONS:
        fitness, replays = fly(envs, flock, seed=options.seed + len(generations))
        flock = breed(flock, fitness, random)
        generations.append(options.out / f"{len(generations) + 1:03}.txt")
        generations[-1].write_text("\n".join(replays) + "\n")
        best = wingbeat.verify(replays[fitness.argmax()])["score"]
        print(f"generation {len(generations):3}: {best:3} points after {time.perf_counter() - start:.1f} s")
    envs.close()
    draw(generations)


if __name__ == "__main__":
    main()
