"""One flight on each of a set of courses."""

from collections.abc import Callable
from contextlib import closing
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wingbeat._courses import Courses, course_sequence
from wingbeat._expert import expert
from wingbeat._vector import WingbeatVectorEnv


def evaluate(
    policy: Callable[[NDArray[Any]], ArrayLike], courses: Courses, **options: Any
) -> list[dict[str, Any]]:
    """Flies each course once, and returns its ``course``, ``score``, ``finished`` and ``replay``.

    ``policy`` turns a batch of observations into a batch of actions, or is ``wingbeat.expert``. Row ``n`` is
    always that of course ``n``, and its action is ignored once that flight is over.
    The options are those of ``gymnasium.make_vec``.
    """
    listed = course_sequence(courses)
    if not listed:
        raise ValueError(f"courses must be at least one course, not {courses!r}")
    with closing(WingbeatVectorEnv(len(listed), courses=listed, **options)) as envs:
        envs._episodes.reset_in_order()
        state, replays, flying = envs._observe(), np.empty(len(listed), object), len(listed)
        while flying:
            actions = expert(envs) if policy is expert else policy(state[0])
            state, _, terminated, truncated = envs._step_native(actions, restarts=False)
            envs._episodes.take_replays(replays)
            flying -= int(np.count_nonzero(terminated | truncated))
            if envs.render_mode == "human":
                envs.render()
        _, scores, finished, seeds = state
        columns = envs._courses(seeds).tolist(), scores.tolist(), finished.tolist(), replays.tolist()
    return [
        dict(zip(("course", "score", "finished", "replay"), row, strict=True))
        for row in zip(*columns, strict=True)
    ]
