import os
import warnings

# The tests' windows need no display, and should not open on one.
os.environ["SDL_VIDEODRIVER"] = "dummy"

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import pygame  # noqa: F401
