import numpy as np
import pytest
from support import PLAIN, WITH_DRAGONFLIES, assert_same, expert_of, make, make_vec, play

import wingbeat

IMPOSSIBLE = "wbcoursec11010jb1b7e029cye6j"  # Its gap is 20 pixels high.
NEAR = "wbcourseb11010406kj01xkr1ed"  # Its only obstacle stands at 64, with a high gap.


def flown(env, seed, count):
    return [env.reset(seed=None if index else seed)[1]["course"] for index in range(count)]


@pytest.mark.parametrize("seed", [4711, -5, np.int64(3), 2**53 - 1])
def test_a_seed_flies_its_course_and_decides_the_next(seed):
    env = make()
    infos = [play(env, lambda _: 0, each)[-1][4] for each in (seed, None)]
    assert [wingbeat.verify(info["replay"])["seed"] for info in infos] == flown(make(), seed, 2)
    assert [info["course"] for info in infos] == flown(env, seed, 2)
    assert infos[0]["course"] == seed


def test_neighbouring_seeds_share_no_course():
    envs = make_vec(64, max_episode_steps=1)
    courses = set(envs.reset(seed=1)[1]["course"])
    for _ in range(2 * 99):
        courses |= set(envs.step(np.zeros(64, int))[4]["course"])
    assert len(courses) == 6400
    assert not set(flown(make(), 1, 1000)) & set(flown(make(), 42, 1000))


def test_courses_come_from_np_random():
    drawn = []
    for seed in 1, 2:
        env = make()
        env.reset(seed=seed)
        env.np_random = np.random.default_rng(9)
        drawn.append(flown(env, None, 3))
    assert drawn[0] == drawn[1]


@pytest.mark.parametrize(
    "seed", [2**53, 2**64 - 1, np.random.SeedSequence(2**127).entropy, np.uint64(2**63 + 1)]
)
def test_a_seed_may_have_any_size(seed):
    env = make()
    info = play(env, lambda _: 0, seed)[-1][4]
    assert wingbeat.verify(info["replay"])["seed"] == info["course"]
    assert env.np_random_seed == seed
    assert flown(env, seed, 3) == flown(env, seed, 3) != flown(env, int(seed) + 1, 3)


@pytest.mark.parametrize(
    "courses", [range(10), range(100, 70, -3), [5, -2, 2**40], {3, 9, PLAIN}, np.array([4, 8]), (PLAIN, NEAR)]
)
def test_an_environment_flies_all_of_its_set_and_nothing_else(courses):
    assert set(flown(make(courses=courses), -3, 300)) == set(courses)


@pytest.mark.parametrize(
    ("courses", "seed", "expected"),
    [
        (range(10**15), 10**12, [10**12, 10**12 + 1, 10**12 + 2]),
        (range(100, 200), 199, [199, 100, 101]),
        (range(100, 200, 2), 0, [100, 102, 104]),
        ([30, 2, 10], 1, [2, 2, 30]),
        ({8, 1}, 2, [1, 8, 1]),  # A set is sorted, as its own order may differ between processes.
        ([PLAIN, NEAR, 7], 0, [PLAIN, NEAR, 7]),
        (f"Try https://example.org/#course={PLAIN.upper()}!", 5, [PLAIN] * 3),
    ],
)
def test_a_seed_picks_its_own_course_or_else_a_place(courses, seed, expected):
    assert list(make_vec(3, courses=courses).reset(seed=seed)[1]["course"]) == expected


@pytest.mark.parametrize(
    ("courses", "message"),
    [
        (200, "courses must be a range or list"),
        (iter([1, 2]), "courses must be a range or list"),
        ([], "at least one course"),
        (range(0), "at least one course"),
        (range(2**54), r"courses\[-1\] must be a whole number"),
        ([1, 2**53], r"courses\[1\] must be a whole number"),
        ([1, 2.5], r"courses\[1\] must be a seed, or a course code.* not 2.5"),
        (["12"], r"courses\[0\]: This is not a course"),
        ([PLAIN[:-2]], "damaged or cut short"),
        (f"{PLAIN} {NEAR}", "holds different courses"),
        ([PLAIN, IMPOSSIBLE], r"courses\[1\] cannot be finished. Obstacle 1 "),
    ],
)
def test_wrong_courses_are_named(courses, message):
    with pytest.raises((TypeError, ValueError), match=message):
        make(courses=courses)


def test_the_finish_ends_an_episode_without_a_penalty():
    env = make(courses=[WITH_DRAGONFLIES], mode="chimneys")
    steps = play(env, expert_of(env))
    assert steps[-1][1:4] == (0.1, True, False)
    assert [step[1] for step in steps if step[1] != 0.1] == [1, 1, 1, 1]
    assert all(step[0] in env.observation_space for step in steps)
    run = wingbeat.verify(steps[-1][4]["replay"])
    assert run["valid"]
    assert (run["course"], run["seed"], run["mode"]) == (WITH_DRAGONFLIES, None, "classic")
    assert (run["cause"], run["score"]) == ("finish", 4)


def test_a_message_with_a_replay_gives_its_course():
    message = "I scored 1 in Wingbeat. Can you beat that? wbrunw121010jb2cgr00e6g8sycskekpbsg391h44z"
    assert flown(make(courses=[message]), 0, 1) == ["wbcoursec11010jb2cgr002es3t1"]


def test_a_made_course_keeps_its_speed_and_far_obstacles_stay_in_range():
    env = make(courses=[PLAIN])
    features = np.array([step[0] for step in play(env, expert_of(env))])
    assert set(features[:, 2]) == {features[0, 2]}
    height = features[-1, 0]
    assert features[-1, 4:9] == pytest.approx([6, 4 - height, -height, 0, 0], abs=1e-5)


def test_pixels_show_dragonflies_but_features_and_lidar_do_not():
    def first(observation):
        return [
            make(courses=[each], observation=observation).reset()[0] for each in (PLAIN, WITH_DRAGONFLIES)
        ]

    assert_same(*first("features"))
    assert_same(*first("lidar"))
    rows, columns, _ = np.nonzero(np.not_equal(*first("pixels")))
    assert (5 * columns.mean() - 32 + 4, 5 * rows.mean() - 10) == pytest.approx((150, 200), abs=6)


def test_a_crash_during_the_first_flap_ends_the_first_step():
    (step,) = play(make(courses=[NEAR], frame_skip=60), lambda _: 1)
    assert step[1:4] == (-1, True, False)
    assert wingbeat.verify(step[4]["replay"])["valid"]
