"""`set_courses` and `evaluate`."""

import copy
import json
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from support import (
    PLAIN,
    WITH_DRAGONFLIES,
    ZONED,
    assert_same,
    command,
    make,
    make_vec,
    play,
    singles,
    steady,
)

import wingbeat

SETS = [range(5), [PLAIN, ZONED], [7, WITH_DRAGONFLIES], range(10, 20), None]


def test_an_episode_keeps_its_course_and_the_wrappers_their_statistics():
    env = gymnasium.wrappers.RecordEpisodeStatistics(make(courses=PLAIN))
    env.reset()
    env.unwrapped.set_courses([5])
    while not (step := env.step(0))[2]:
        assert step[4]["course"] == PLAIN
    assert wingbeat.verify(step[4]["replay"])["course"] == PLAIN
    assert play(env, steady)[-1][4]["course"] == 5
    assert env.episode_count == 2


@pytest.mark.parametrize("autoreset_mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_a_batch_changes_its_set_as_single_environments_do(autoreset_mode):
    native, many = (each(6, autoreset_mode=autoreset_mode, courses=SETS[0]) for each in (make_vec, singles))
    assert_same(native.reset(seed=1), many.reset(seed=1))
    random = np.random.default_rng(1)
    for courses in SETS[1:]:
        native.set_courses(courses)
        many.call("set_courses", courses)
        for _ in range(100):
            actions = random.random(6) < np.linspace(0, 0.02, 6)
            result = native.step(actions)
            assert_same(result, many.step(actions))
            native = pickle.loads(pickle.dumps(native))
        names = [wingbeat.prove(each)["course"] if each is ZONED else each for each in courses or []]
        assert all(course in names if courses else course >= 2**32 for course in result[4]["course"])


def test_a_copy_has_a_set_of_its_own():
    env = make(courses=PLAIN).unwrapped
    env.reset()
    twin = copy.copy(env)
    twin.set_courses([3])
    assert [each.reset()[1]["course"] for each in (env, twin)] == [PLAIN, 3]


def test_a_wrong_set_is_named_and_changes_nothing():
    envs = make_vec(2, courses=[4])
    with pytest.raises(ValueError, match=r"courses\[1\]: The course lacks the field 'obstacles'"):
        envs.set_courses([PLAIN, {"mode": "classic"}])
    assert list(envs.reset()[1]["course"]) == [4, 4]


@pytest.mark.parametrize("options", [{}, {"mode": "cranes", "max_episode_steps": 150, "observation": "full"}])
def test_an_evaluation_is_one_episode_on_each_course_in_order(options):
    courses = [PLAIN, 0, ZONED, 1, PLAIN, *wingbeat.journey[:6]]
    expected = [play(make(courses=[each], **options), steady)[-1][4] for each in courses]
    results = wingbeat.evaluate(steady, courses, **options)
    assert results == expected
    assert [type(value) for value in results[0].values()] == [str, int, bool, str]
    assert {each["finished"] for each in results} == ({False} if options else {False, True})


def test_the_expert_can_be_evaluated_on_every_course_that_comes_with_the_game():
    codes = [each["course"] for each in json.loads(command("journey", "--all", "--json"))]
    assert (list(wingbeat.journey), list(wingbeat.wild_skies)) == (codes[:24], codes[24:])
    assert len(wingbeat.wild_skies) == 8
    for result in wingbeat.evaluate(wingbeat.expert, codes):
        run = wingbeat.verify(result["replay"])
        assert (run["cause"], run["score"], result["finished"]) == ("finish", result["score"], True)


@pytest.mark.parametrize(
    ("policy", "courses", "message"),
    [(steady, None, "at least one"), (steady, [], "at least one"), (lambda _: 0, [1, 2], r"shape \(2,\)")],
)
def test_a_wrong_evaluation_is_named(policy, courses, message):
    with pytest.raises(ValueError, match=message):
        wingbeat.evaluate(policy, courses)


def test_a_made_course_is_flown_to_its_end_unless_a_limit_is_given():
    gaps = [{"x": 300 * (n + 1), "gap_top": 120, "gap_bottom": 280} for n in range(100)]
    long = {"mode": "chimneys", "obstacles": gaps}
    env = make(courses=long)
    steps = play(env, lambda _: wingbeat.expert(env))
    assert len(steps) > 10_000
    assert (steps[-1][4]["score"], steps[-1][4]["finished"]) == (100, True)
    assert not any(step[4]["finished"] for step in steps[:-1])

    made, endless = wingbeat.evaluate(wingbeat.expert, [long, 1])
    assert made == steps[-1][4]
    assert wingbeat.verify(endless["replay"])["ticks"] == pytest.approx(4 * 10_000, abs=240)
    assert wingbeat.evaluate(wingbeat.expert, long, max_episode_steps=10_000)[0]["score"] == 66
