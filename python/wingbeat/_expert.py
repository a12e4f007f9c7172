"""The autopilot, for any form of the environment."""

from typing import Any

import numpy as np


def expert(env: Any) -> Any:
    """The autopilot's action for this step: 0 or 1 or, for a vector environment, an array of those.

    ``env`` may be wrapped, and may be a vector environment of Gymnasium's or of Stable-Baselines3's. The
    autopilot flies at its ``frame_skip``, takes over in any state, and changes nothing.
    """
    bare: Any = getattr(env, "unwrapped", None)
    if hasattr(bare, "_ask_expert"):
        return bare._ask_expert()
    # These hold single environments, perhaps in other processes.
    if call := getattr(bare, "call", None) or getattr(bare, "env_method", None):
        return np.array(call("_ask_expert"), np.int64)
    raise TypeError(f"env must be an environment of Wingbeat-v0, not {env!r:.100}")
