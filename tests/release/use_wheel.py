"""Uses the installed package as its description on a package index says to."""

import os
import re
import sys
import tempfile
from importlib.metadata import metadata
from pathlib import Path

import gymnasium

import wingbeat

description = str(metadata("wingbeat").json["description"])
assert "pip install wingbeat" in description
for target in re.findall(r"\]\(([^)]*)\)", description):
    assert re.match("https?://", target), f"A package index cannot follow the link {target}"

os.chdir(tempfile.mkdtemp())
exec(re.findall(r"```python\n(.*?)```", description, re.DOTALL)[0])
assert Path("flight.gif").read_bytes().startswith(b"GIF89a")

env = gymnasium.make("Wingbeat-v0", courses=wingbeat.journey[0])
env.reset()
terminated = truncated = False
while not (terminated or truncated):
    _, _, terminated, truncated, info = env.step(wingbeat.expert(env))
assert wingbeat.verify(info["replay"])["cause"] == "finish"

batch = gymnasium.make_vec("Wingbeat-v0", 64)
batch.reset(seed=1)
assert len(batch.step(batch.action_space.sample())[0]) == 64
print(f"ok: the wheel flies a course to its finish in Python {sys.version.split()[0]}")
