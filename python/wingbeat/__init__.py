"""Wingbeat, a Flappy Bird game, as a Gymnasium environment. Importing this registers ``Wingbeat-v0``.

``gymnasium.make``, ``gymnasium.make_vec`` and ``wingbeat.sb3.VecEnv`` take these options:

    mode               "classic", "chimneys" or "cranes"
    courses            seeds and made courses to fly, such as ``range(100)`` or ``wingbeat.journey``
    observation        "features", "full", "lidar" or "pixels"
    frame_stack        how many recent observations the agent gets (1)
    frame_skip         the ticks in a step, of 120 a second (4)
    max_episode_steps  the most steps in an episode (10,000 on an endless course), or -1 for no limit
    render_mode        None, "rgb_array" or "human"

Action 0 glides and 1 flaps. An episode's last ``info["replay"]`` is the code that ``render``, ``verify`` and
``episode`` take. To race it, paste it into the game.
"""

from importlib import import_module
from types import ModuleType

import gymnasium

from wingbeat import _array_conversion, _native
from wingbeat._courses import prove
from wingbeat._evaluate import evaluate
from wingbeat._expert import expert
from wingbeat._gif import render
from wingbeat._native import __version__
from wingbeat._replays import episode, verify

__all__ = [
    "__version__",
    "episode",
    "evaluate",
    "expert",
    "journey",
    "prove",
    "render",
    "verify",
    "wild_skies",
]

journey = _native.JOURNEY
"""The codes of the journey's courses, easiest first."""
wild_skies = _native.WILD_SKIES
"""The codes of the eight courses with zones that follow the journey."""

gymnasium.register(
    "Wingbeat-v0",
    entry_point="wingbeat._env:WingbeatEnv",
    vector_entry_point="wingbeat._vector:WingbeatVectorEnv",
    # The environment checks its calls itself, in a fraction of the time that these two wrappers take.
    order_enforce=False,
    disable_env_checker=True,
)
_array_conversion.keep_codes_whole()


def __getattr__(name: str) -> ModuleType:
    """Imports ``wingbeat.sb3`` at its first use, as it brings PyTorch."""
    if name != "sb3":
        raise AttributeError(f"module 'wingbeat' has no attribute {name!r}")
    return import_module("wingbeat.sb3")
