"""Lets the codes in ``info`` through Gymnasium's ``NumpyToTorch`` and ``ArrayConversion``.

Those wrappers convert every value in ``info``. They garble a text, and fail on an array of objects.
"""

from importlib import import_module
from typing import Any

import numpy as np
from gymnasium.error import DependencyNotInstalled

from wingbeat._courses import SeedAmongCodes


def _is_ours(value: object) -> bool:
    if isinstance(value, np.ndarray):
        return value.dtype == object and any(map(_is_ours, value.flat))
    if isinstance(value, str):
        return value.startswith(("wbrun", "wbcourse"))
    return isinstance(value, SeedAmongCodes)


def keep_codes_whole() -> None:
    """Gymnasium has one converter for all environments, so every other value goes where it went before."""
    try:
        convert = import_module("gymnasium.wrappers.array_conversion").array_conversion
    except (ImportError, DependencyNotInstalled):
        return  # Then the wrappers cannot be used either.

    def sparing_ours(usual: Any) -> Any:
        return lambda value, *target, **named: value if _is_ours(value) else usual(value, *target, **named)

    for kind in str, np.ndarray:
        convert.register(kind, sparing_ours(convert.dispatch(kind)))
