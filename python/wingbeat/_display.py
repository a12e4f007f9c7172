"""Pictures, and the window of ``render_mode="human"``."""

import warnings
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np
from gymnasium.error import DependencyNotInstalled
from numpy.typing import NDArray

from wingbeat import _native

Picture = NDArray[np.uint8]

# Gymnasium's checker tries every mode that is listed, so "human" is listed only where it works.
RENDER_MODES = ["human", "rgb_array"] if find_spec("pygame") else ["rgb_array"]


def metadata(render_mode: str | None, frame_skip: int) -> dict[str, Any]:
    if render_mode not in (None, "human", "rgb_array"):
        raise ValueError(f"render_mode must be None, 'human' or 'rgb_array', not {render_mode!r}")
    if render_mode and render_mode not in RENDER_MODES:
        raise DependencyNotInstalled("render_mode='human' needs pygame: pip install pygame-ce")
    return {"render_modes": list(RENDER_MODES), "render_fps": _native.TICKS_PER_SECOND / int(frame_skip)}


def picture(envs: _native.Envs, first: int, count: int) -> Picture:
    pixels = np.empty(_native.PICTURE_SHAPE, np.uint8)
    envs.draw(first, count, pixels)
    return pixels


@cache
def _pygame() -> Any:
    # Importing it can warn of how it was built, which says nothing about the user's program.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return import_module("pygame")


class Window:
    """Opens with the first picture, and keeps to the game's own speed."""

    def __init__(self, fps: float) -> None:
        self._fps = fps
        self._clock: Any = None

    def __reduce__(self) -> tuple[type["Window"], tuple[float]]:
        return Window, (self._fps,)

    def show(self, pixels: Picture) -> None:
        pygame = _pygame()
        height, width, _ = pixels.shape
        # pygame has one window, which another environment may have opened or closed.
        screen = pygame.display.get_surface()
        if screen is None or screen.get_size() != (width, height):
            pygame.display.init()
            pygame.display.set_caption("Wingbeat")
            screen = pygame.display.set_mode((width, height))
        self._clock = self._clock or pygame.time.Clock()
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            self.close()
            raise KeyboardInterrupt("Wingbeat's window was closed")
        screen.blit(pygame.image.frombuffer(pixels.data, (width, height), "RGB"), (0, 0))
        self._clock.tick(self._fps)
        pygame.display.flip()

    def close(self) -> None:
        if self._clock is not None:
            _pygame().display.quit()
            self._clock = None
