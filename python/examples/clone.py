"""A small network clones the expert with DAgger: it flies, and the expert says what it should have done.

Needs: pip install torch
"""

import gymnasium
import numpy as np
import torch
from torch import nn

import wingbeat

torch.manual_seed(1)
torch.set_num_threads(1)
network = nn.Sequential(nn.Linear(14, 64), nn.ReLU(), nn.Linear(64, 64), nn.ReLU(), nn.Linear(64, 2))

envs = gymnasium.make_vec("Wingbeat-v0", 32, courses=range(100, 1_000_000), max_episode_steps=2000)
features = envs.reset(seed=100)[0]
seen, advice = [], []
for lesson in range(8):
    optimiser = torch.optim.Adam(network.parameters(), 0.01 * 0.6**lesson)
    for _step in range(400):
        seen.append(features)
        advice.append(wingbeat.expert(envs))
        # The expert flies the first lesson. After that the network makes its own mistakes, to learn from.
        features = envs.step(network(torch.tensor(features)).argmax(1) if lesson else advice[-1])[0]
    inputs, targets = torch.tensor(np.concatenate(seen)), torch.tensor(np.concatenate(advice))
    for batch in torch.randint(len(inputs), (500, 256)):
        optimiser.zero_grad()
        nn.functional.cross_entropy(network(inputs[batch]), targets[batch]).backward()
        optimiser.step()

results = wingbeat.evaluate(lambda features: network(torch.tensor(features)).argmax(1), range(100))
points = np.array([each["score"] for each in results])
print(f"On 100 unseen courses: a median of {np.median(points):.0f} points, and {points.min()} at worst")
