"""Lets the codes in ``info`` through Gymnasium's ``NumpyToTorch`` and ``ArrayConversion``.

Those convert every value in ``info``. Left alone, they garble a text and fail on an array of objects.
"""

from importlib import import_module
from typing import Any

import numpy as np
from gymnasium.error import DependencyNotInstalled
from numpy.typing import NDArray


def keep_codes_whole() -> None:
    try:
        convert = import_module("gymnasium.wrappers.array_conversion").array_conversion
    except (ImportError, DependencyNotInstalled):
        return  # Then the wrappers cannot be used either.
    convert_numbers = convert.dispatch(np.ndarray)

    def convert_array(array: NDArray[Any], *target: Any, **named: Any) -> Any:
        if array.dtype != object:
            return convert_numbers(array, *target, **named)
        converted = array.copy()
        for index, item in np.ndenumerate(array):
            if isinstance(item, np.ndarray):  # As in infos["final_obs"]
                converted[index] = convert(item, *target, **named)
        return converted

    convert.register(str, lambda text, *target, **named: text)
    convert.register(np.ndarray, convert_array)
