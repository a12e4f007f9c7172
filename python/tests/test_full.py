"""What `observation="full"` adds."""

import numpy as np
import pytest
from support import ZONED, assert_same, expert_of, make, play

import wingbeat

KINDS = ["flip", "lift", "sink", "fast", "slow"]
NO_ZONE = [6, 0, 0, 0, 0, 0]


def flight(courses, **options):
    env = make(courses=courses, observation="full", **options)
    steps = play(env, expert_of(env))
    assert all(step[0] in env.observation_space for step in steps)
    return np.array([step[0] for step in steps]), steps[-1][4]


def test_it_starts_with_the_features_and_an_endless_course_has_nothing_more():
    seen, info = flight([4711], max_episode_steps=300)
    assert_same(seen[:, :14], wingbeat.episode(info["replay"]).observations[1:301])
    assert (seen[:, 14:] == [6, 0, 6, *NO_ZONE, 6, *NO_ZONE]).all()


def test_it_shows_the_next_dragonfly_the_finish_and_two_zones():
    seen, info = flight(ZONED)
    assert info["finished"]
    finish = ZONED["obstacles"][-1]["x"] + 52 + 72
    x, score = 4, 0  # After the first flap
    for row, reward in zip(seen, wingbeat.episode(info["replay"]).rewards, strict=True):
        x += row[2] * 100 / 30
        # The speed may change within a step, so take the place from what is near enough to tell it.
        x = next((at - 100 * row[i] for i, at in [(16, finish), (4, 300)] if row[i] < 6 and at > x - 40), x)
        score += reward == 1
        if min(abs(x - zone["x"] - side) for zone in ZONED["zones"] for side in (0, zone["width"])) < 8:
            continue

        def ahead(place, x=x):
            return min((place - x) / 100, 6)

        def told(zone):
            return [ahead(zone["x"] + zone["width"]), *(int(zone["kind"] == kind) for kind in KINDS)]

        present = [told(zone) for zone in ZONED["zones"] if 0 <= x - zone["x"] < zone["width"]]
        coming = [[ahead(zone["x"]), *told(zone)] for zone in ZONED["zones"] if x < zone["x"]]
        dragonfly = [ahead(150), 2.1 - row[0]] if score == 0 else [6, 0]
        expected = [*dragonfly, ahead(finish), *[*present, NO_ZONE][0], *[*coming, [6, *NO_ZONE]][0]]
        assert row[14:] == pytest.approx(expected, abs=0.06)
    assert seen[:, 18:23].any(axis=0).all()


def test_a_flap_in_a_flip_shows_as_downward_speed_and_tilt():
    seen, _ = flight(ZONED)
    flipped = seen[seen[:, 18] == 1][10:]
    just_flapped = flipped[flipped[:, 1].argmin() + 2]
    assert just_flapped[1] < -1
    assert just_flapped[3] < 0


def test_a_missed_dragonfly_gives_way_to_the_next():
    course = ZONED | {"dragonflies": [{"x": 150, "y": 60}, {"x": 250, "y": 190}]}
    steps = play(make(courses=course, observation="full"), lambda seen: seen[0] < 1.8)
    heights = [round(float(step[0][0] + step[0][15]), 2) for step in steps if step[0][14] < 6]
    assert list(dict.fromkeys(heights)) == [3.4, 2.1]
