import json
import os
import subprocess
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode

import wingbeat

ROOT = Path(__file__).parents[2]
PROGRAM = os.environ.get("WINGBEAT_BINARY", str(ROOT / "build/check/wingbeat"))
MODES = ["classic", "chimneys", "cranes"]
OBSERVATIONS = ["features", "full", "lidar", "pixels"]
EACH_MODE_AND_OBSERVATION = list(zip([*MODES, "cranes"], OBSERVATIONS, strict=True))
# Two wide gaps, at 300 and 1300, without and with dragonflies at (150, 200) and (700, 90).
PLAIN = "wbcoursej111020jb2cj05v8gfz00810a46"
WITH_DRAGONFLIES = "wbcoursev111022jb2cj05v8gfz0jsj412cb823vbqe5"
ZONED = {
    "mode": "classic",
    "obstacles": [{"x": x, "gap_top": 120, "gap_bottom": 280} for x in (300, 2000)],
    "dragonflies": [{"x": 150, "y": 190}],
    "zones": [
        {"x": 500 + 250 * place, "width": 250 if place % 2 else 180, "kind": kind}
        for place, kind in enumerate(["flip", "lift", "sink", "fast", "slow"])
    ],
}


def make(**options):
    return gymnasium.make("Wingbeat-v0", **options)


def make_vec(count, **options):
    return gymnasium.make_vec("Wingbeat-v0", num_envs=count, **options)


def singles(count, autoreset_mode=AutoresetMode.NEXT_STEP, **options):
    return make_vec(
        count, vectorization_mode="sync", vector_kwargs={"autoreset_mode": autoreset_mode}, **options
    )


def command(*arguments, text=b""):
    """What the game's own program prints."""
    return subprocess.run([PROGRAM, *map(str, arguments)], input=text, capture_output=True).stdout


def autopilot(seed, score, mode="classic"):
    """A run of the game's own program, and a policy that makes its flaps at `frame_skip=1`."""
    run = json.loads(command("autoplay", "--mode", mode, "--seed", seed, "--score", score, "--json"))
    flaps = iter(np.isin(np.arange(1, run["ticks"]), run["flaps"]))
    return run, lambda _: next(flaps)


def steady(features):
    """Stays just above the bottom of the gap, which lasts a while in `classic`."""
    return features[..., 6] > -0.3


def play(env, policy, seed=None):
    """All the steps of an episode."""
    observation, _ = env.reset(seed=seed)
    steps = []
    while not (steps and (steps[-1][2] or steps[-1][3])):
        steps.append(env.step(policy(observation)))
        observation = steps[-1][0]
    return steps


def expert_of(env):
    return lambda _: wingbeat.expert(env)


def assert_same(left, right):
    """Equal to the last bit, and of the same types."""
    assert type(left) is type(right)
    if isinstance(left, dict):
        assert left.keys() == right.keys()
        for key in left:
            assert_same(left[key], right[key])
    elif isinstance(left, tuple | list) or getattr(left, "dtype", None) == np.dtype(object):
        for pair in zip(left, right, strict=True):
            assert_same(*pair)
    else:
        np.testing.assert_array_equal(left, right, strict=True)
