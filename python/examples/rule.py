"""No learning at all: flap whenever the bottom of the gap comes close."""

import gymnasium

import wingbeat  # noqa: F401

env = gymnasium.make("Wingbeat-v0")
(features, info), terminated, truncated = env.reset(seed=4711), False, False
while not (terminated or truncated):
    features, reward, terminated, truncated, info = env.step(features[6] > -0.3)
print(info["score"], "points:", info["replay"])
