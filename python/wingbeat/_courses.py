"""Courses as dicts, texts and collections, made ready for the C++ reader."""

import json
import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from wingbeat import _native

MadeCourse = Mapping[str, Any] | str
Courses = Collection[int | MadeCourse] | MadeCourse | None

_TEXT_OR_COMMENT = re.compile(r'("(?:\\.|[^"\\])*"?)|//[^\n]*|/\*.*?(?:\*/|$)', re.DOTALL)


class SeedAmongCodes(int):
    """A seed as ``info["course"]``, where other courses are codes.

    For a plain int, ``SyncVectorEnv`` would make ``infos["course"]`` an array that can hold no code.
    """


def prove(course: MadeCourse | bytes) -> dict[str, Any]:
    """Finds out whether a made course can be finished, and returns what ``wingbeat prove --json`` prints.

    ``course`` is a dict, its JSON, a code, or a link or message that holds one. A dict is like
    ``{"mode": "classic", "obstacles": [{"x": 300, "gap_top": 140, "gap_bottom": 260}]}``, in pixels, with the
    ceiling at 0 and the ground at 400.

    The result has ``passable``, and then the ``course`` as a code, its ``name``, its ``difficulty`` and a
    ``replay`` that finishes it. Or it has an ``error``, and the number from 1 of any ``obstacle``,
    ``dragonfly`` or ``zone`` at fault.
    """
    text = _as_text(course)
    if not isinstance(text, str | bytes):
        raise TypeError(f"course must be a dict, its JSON or a course code, not {course!r:.100}")
    return _native.prove(text.encode(errors="replace") if isinstance(text, str) else text)


def course_sequence(courses: Courses) -> Sequence[int | str] | None:
    """The option ``courses`` as a sequence that cannot change, and is alike in every process."""
    if courses is None or isinstance(courses, range):
        return courses
    if isinstance(courses, str | Mapping):
        return (_as_text(courses),)
    if isinstance(courses, set | frozenset):
        return tuple(sorted(courses, key=lambda course: (isinstance(course, str), course)))
    if isinstance(courses, bytes) or not isinstance(courses, Collection):
        raise TypeError(f"courses must be a range or list of seeds, codes or dicts, not {courses!r:.100}")
    return tuple(map(_as_text, courses))


def parse_json(text: bytes) -> Any:
    """For the C++ reader of courses, which allows comments. An object becomes a tuple of its pairs."""
    plain = _TEXT_OR_COMMENT.sub(lambda found: found[1] or re.sub(".", " ", found[0]), text.decode())
    return json.loads(plain, object_pairs_hook=tuple, parse_int=lambda n: int(n) if len(n) < 19 else float(n))


def _as_text(course: Any) -> Any:
    return json.dumps(course, default=_plain) if isinstance(course, Mapping) else course


def _plain(value: Any) -> Any:
    """What ``json`` does not know: NumPy's and PyTorch's numbers, and mappings that are no dicts."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a course can hold dicts, lists, numbers and texts, but not {value!r:.100}")
