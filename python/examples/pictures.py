"""Draws the pictures of docs/learning.md, in a folder with the flight.gif of that page's first example."""

import gymnasium
import numpy as np
from PIL import Image, ImageDraw, ImageSequence

import wingbeat

GAP = 8
# In the game's picture: the ground's y, and the top and the side of the square that `pixels` covers.
GROUND, FIELD_TOP, FIELD = 432, 22, 420
BIRD_X, LIDAR_REACH = 32, 400  # The bird's place in that square, and a ray's length.


def side_by_side(panels: list[Image.Image], name: str) -> None:
    sheet = Image.new("RGB", (sum(panel.width + GAP for panel in panels) - GAP, panels[0].height), "white")
    left = 0
    for panel in panels:
        sheet.paste(panel, (left, 0))
        left += panel.width + GAP
    sheet.save(name, optimize=True)


def flight() -> list[Image.Image]:
    """Four moments, the last of them just before the end."""
    with Image.open("flight.gif") as animation:
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(animation)]
    return [frames[round(share * len(frames))] for share in (0.15, 0.4, 0.65, 0.92)]


def observations() -> list[Image.Image]:
    envs = [
        gymnasium.make("Wingbeat-v0", observation=name, render_mode="rgb_array")
        for name in ("features", "lidar", "pixels")
    ]
    features, lidar, pixels = (env.reset(seed=4711)[0] for env in envs)
    while not 0 < features[4] < 0.5:
        action = wingbeat.expert(envs[0])
        features, lidar, pixels = (env.step(action)[0] for env in envs)

    rays = Image.new("RGB", (FIELD, FIELD), "#12141d")
    pen, y = ImageDraw.Draw(rays), GROUND - FIELD_TOP - 100 * features[0]
    angles, lengths = np.radians(np.arange(len(lidar)) + 0.5), LIDAR_REACH * lidar
    ends = list(zip(BIRD_X + lengths * np.sin(angles), y - lengths * np.cos(angles), strict=True))
    for end in ends:
        pen.line([(BIRD_X, y), end], "#3d7f9c")
    for end_x, end_y in ends:
        pen.ellipse((end_x - 1, end_y - 1, end_x + 1, end_y + 1), "#ffd166")
    game = Image.fromarray(np.asarray(envs[0].render())[FIELD_TOP : FIELD_TOP + FIELD])
    cells = Image.fromarray(pixels[..., 0]).resize((FIELD, FIELD), Image.Resampling.NEAREST)
    return [panel.crop((0, 7, panel.width, FIELD)) for panel in (game, rays, cells)]  # Without the score.


side_by_side(flight(), "trained.png")
side_by_side(observations(), "observations.png")
