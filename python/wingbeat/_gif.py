"""Replays as an animated GIF."""

import base64
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from wingbeat import _native
from wingbeat._replays import as_bytes


class Gif(bytes):
    """The bytes of a GIF file. A notebook shows the picture."""

    def __repr__(self) -> str:
        return f"<GIF of {len(self):,} bytes>"

    __str__ = __repr__

    def _repr_html_(self) -> str:
        source = "data:image/gif;base64," + base64.b64encode(self).decode()
        return f'<img src="{source}" alt="A flight in Wingbeat" style="image-rendering: pixelated">'


def render(
    replays: str | bytes | Iterable[str | bytes | None], path: str | os.PathLike[str] | None = None
) -> Gif:
    """Draws one run, or up to 101 on one course as a flock, and writes the GIF to ``path`` if there is one.

    ``replays`` is a text that holds codes, or a list of those, in which ``None`` is passed over.
    Of a flight of over a minute, the GIF shows the first 45 seconds and the last 15.
    """
    if isinstance(replays, Mapping):
        raise TypeError('replays must be a code or a list of codes, not a dict; give info["replay"]')
    texts = [replays] if isinstance(replays, str | bytes) or not isinstance(replays, Iterable) else replays
    animation = _native.Animation([None if text is None else as_bytes("each replay", text) for text in texts])
    if path is not None and Path(path).suffix.lower() != ".gif":
        raise ValueError(f"path must end in .gif, not {os.fspath(path)!r}")
    if path is not None and not Path(path).parent.is_dir():
        raise FileNotFoundError(f"there is no folder {os.fspath(Path(path).parent)!r}")

    gif = Gif(b"".join(_encode(animation)))
    if path is not None:
        Path(path).write_bytes(gif)
    return gif


def _encode(animation: _native.Animation) -> Iterator[bytes]:
    """Frame by frame. Pillow's ``save`` would hold them all in memory, and compare them again."""
    # Pillow is imported here, as every worker process imports this package.
    from PIL import GifImagePlugin, Image

    for frame in range(animation.frame_count):
        palette, indices = animation.next()
        image = Image.frombytes("P", animation.size, indices)
        image.putpalette(palette)
        if frame == 0:
            yield from GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0]
        duration = 10 * animation.centiseconds(frame)
        yield from GifImagePlugin.getdata(
            image, duration=duration, transparency=0, disposal=1, include_color_table=True
        )
    yield b";"
