import copy
import pickle
import threading

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode
from support import EACH_MODE_AND_OBSERVATION, PLAIN, WITH_DRAGONFLIES, assert_same, make_vec, singles, steady

import wingbeat


@pytest.mark.parametrize("autoreset_mode", AutoresetMode)
@pytest.mark.parametrize(("mode", "observation"), EACH_MODE_AND_OBSERVATION)
def test_it_gives_just_what_single_environments_give(mode, observation, autoreset_mode):
    options = {"mode": mode, "autoreset_mode": autoreset_mode, "max_episode_steps": 70, "frame_skip": 6}
    native, many = (
        make_vec(5, observation=observation, **options),
        singles(5, observation=observation, **options),
    )
    assert (native.observation_space, native.action_space) == (many.observation_space, many.action_space)
    assert native.metadata == many.metadata
    assert_same(native.reset(seed=10), many.reset(seed=10))

    guide = make_vec(5, **options)
    features, _ = guide.reset(seed=10)
    random = np.random.default_rng(1)
    rewards, truncations = set(), 0
    for _ in range(100):
        actions = (steady(features) ^ (random.random(5) < [0, 0, 0, 0.05, 0.5])).astype(int)
        features, *_ = guide.step(actions)
        result = native.step(actions)
        assert_same(result, many.step(actions))
        rewards |= set(result[1])
        truncations += result[3].sum()
        if autoreset_mode is AutoresetMode.DISABLED and (ended := result[2] | result[3]).any():
            features, _ = guide.reset(options={"reset_mask": ended})
            assert_same(*(envs.reset(options={"reset_mask": ended}) for envs in (native, many)))
    assert rewards >= {0.1, 1, -1}
    assert truncations > 0


@pytest.mark.parametrize("autoreset_mode", AutoresetMode)
@pytest.mark.parametrize(
    "options",
    [
        {"courses": range(5, 50, 4), "frame_stack": 3},
        {"courses": [PLAIN, WITH_DRAGONFLIES], "observation": "pixels", "frame_stack": 2},
        {"courses": [7, PLAIN, 8], "observation": "lidar", "frame_stack": 2},
    ],
)
def test_so_it_does_with_a_set_of_courses_and_stacked_frames(options, autoreset_mode):
    native, many = (each(4, autoreset_mode=autoreset_mode, **options) for each in (make_vec, singles))
    assert native.observation_space == many.observation_space
    assert_same(native.reset(seed=3), many.reset(seed=3))
    for actions in np.random.default_rng(1).integers(2, size=(80, 4)):
        result = native.step(actions)
        assert_same(result, many.step(actions))
        if autoreset_mode is AutoresetMode.DISABLED and result[2].any():
            assert_same(*(envs.reset(options={"reset_mask": result[2]}) for envs in (native, many)))


@pytest.mark.parametrize("bits", [1, 31, 32, 53, 63, 64, 96, 128, 129, 300])
def test_so_it_does_with_seeds_of_any_size(bits):
    native, many = make_vec(4), singles(4)
    assert_same(native.reset(seed=2**bits - 2), many.reset(seed=2**bits - 2))
    for _ in range(3):
        assert_same(native.reset(), many.reset())


def test_seeds_as_a_list_and_with_a_mask():
    native, many = make_vec(3), singles(3)
    assert_same(native.reset(seed=np.array([5, 5, -90])), many.reset(seed=[5, 5, -90]))
    assert_same(native.reset(seed=[None, 1, None]), many.reset(seed=[None, 1, None]))
    mask = np.array([False, True, True])
    assert_same(*(envs.reset(seed=40, options={"reset_mask": mask}) for envs in (native, many)))
    assert_same(native.reset(), many.reset())


def test_without_seeds_the_courses_differ():
    assert len({row.tobytes() for _ in range(2) for row in make_vec(20).reset()[0]}) > 30


@pytest.mark.parametrize(("observation", "count"), [("features", 3001), ("pixels", 401)])
def test_threads_change_nothing(observation, count):
    alone, *others = (make_vec(count, observation=observation, threads=threads) for threads in (1, 2, 5))
    for envs in alone, *others:
        envs.reset(seed=1)
    for actions in np.random.default_rng(1).integers(2, size=(30, count)):
        *arrays, info = alone.step(actions)
        for envs in others:
            *their_arrays, their_info = envs.step(actions)
            assert all(map(np.array_equal, arrays, their_arrays))
            assert all(np.array_equal(info[key], their_info[key]) for key in info | their_info)
    assert wingbeat.verify(info["replay"][info["_replay"]][-1])["valid"]


@pytest.mark.parametrize("frame_skip", [1, 4, 60])
@pytest.mark.parametrize(("mode", "observation"), EACH_MODE_AND_OBSERVATION)
def test_wild_flights_stay_in_the_space(mode, observation, frame_skip):
    envs = make_vec(32, mode=mode, observation=observation, frame_skip=frame_skip)
    assert envs.reset(seed=0)[0] in envs.observation_space
    random = np.random.default_rng(1)
    for _ in range(min(400 // frame_skip + 30, 200)):
        actions = random.random(32) < frame_skip * np.geomspace(0.002, 0.1, 32)
        assert envs.step(actions)[0] in envs.observation_space


def test_no_array_is_overwritten_or_shared():
    envs = make_vec(4, max_episode_steps=1)
    kept = [envs.reset(seed=1), envs.step([0, 1, 0, 1])]
    before = copy.deepcopy(kept)
    for _ in range(3):
        *arrays, info = envs.step([1, 1, 1, 1])
        for array in *arrays, *info.values():
            array[:] = 0
    assert_same(kept, before)
    assert envs.step([0, 0, 0, 0])[4]["_score"].all()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda envs: pickle.loads(pickle.dumps(envs))])
def test_a_copy_goes_on_by_itself(duplicate):
    envs = duplicate(make_vec(8))
    envs.reset(seed=1)
    for actions in np.random.default_rng(1).integers(2, size=(60, 8)):
        twin = duplicate(envs)
        assert_same(twin.step(actions), envs.step(actions))


def test_actions_as_agents_give_them():
    columns = np.array([[1, 7], [0, 7], [1, 7]])
    results = []
    for actions in (
        [1, 0, 1],
        (True, False, True),
        np.uint8([1, 0, 1]),
        columns[:, 0],
        np.array([1, 0, 1], ">i8"),
    ):
        envs = make_vec(3)
        envs.reset(seed=1)
        results.append(envs.step(actions))
        assert_same(results[-1], results[0])


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([0, 1, 2], r"actions\[2\] must be the integer 0 .* not 2"),
        ([0, 256, 0], r"actions\[1\]"),
        ([0, 1], r"shape \(3,\), not \(2,\)"),
        (1, r"shape \(3,\), not \(\)"),
        ([0.2, 0.9, 0.1], "integers or booleans, not float64"),
        ([None, 1, 1], "integers or booleans"),
    ],
)
def test_wrong_actions_are_named_and_change_nothing(actions, message):
    envs, untouched = make_vec(3), make_vec(3)
    envs.reset(seed=1)
    untouched.reset(seed=1)
    with pytest.raises((TypeError, ValueError), match=message):
        envs.step(actions)
    assert_same(envs.step([0, 0, 0]), untouched.step([0, 0, 0]))


@pytest.mark.parametrize(
    ("count", "options", "message"),
    [
        (0, {}, "num_envs must be a whole number from 1 to 1048576, not 0"),
        (10**12, {}, "num_envs"),
        (2, {"threads": 0}, "threads"),
        (2, {"mode": "hard"}, "mode"),
        (2, {"render_mode": "ansi"}, "render_mode"),
        (2, {"autoreset_mode": "never"}, "AutoresetMode"),
    ],
)
def test_a_wrong_option_is_named(count, options, message):
    with pytest.raises(ValueError, match=message):
        make_vec(count, **options)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seed": [1, 2]}, "must be 3 seeds, one for each, not 2"),
        ({"seed": [1, 2, "x"]}, "seed must be a whole number"),
        ({"seed": 1.5}, "seed must be a whole number"),
        ({"options": {"reset_mask": [True]}}, r"reset_mask must have the shape \(3,\)"),
        ({"options": {"reset_mask": [0, 1, 2]}}, "reset_mask must be booleans"),
        ({"options": {"mask": 1}}, "no option 'mask'"),
    ],
)
def test_a_wrong_reset_is_named(arguments, message):
    with pytest.raises((TypeError, ValueError), match=message):
        make_vec(3).reset(**arguments)


def test_steps_need_episodes():
    envs = make_vec(2, autoreset_mode=AutoresetMode.DISABLED, max_episode_steps=1)
    with pytest.raises(ResetNeeded, match="no episode yet"):
        envs.step([0, 0])
    with pytest.raises(ResetNeeded, match="no episode yet"):
        envs.reset(options={"reset_mask": np.array([True, False])})
    envs.reset()
    envs.step([0, 0])
    envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ResetNeeded, match="episode 1 is over"):
        envs.step([0, 0])


def test_python_runs_during_a_step_but_may_not_use_that_environment():
    envs = make_vec(5000, observation="lidar", threads=1)
    envs.reset(seed=1)
    refusals = []

    def keep_stepping():
        try:
            for _ in range(2000):
                if not refusals:
                    envs.step(np.zeros(5000, int))
        except RuntimeError as error:
            refusals.append(str(error))

    other = threading.Thread(target=keep_stepping)
    other.start()
    keep_stepping()
    other.join()
    assert refusals == ["another thread is stepping this vector environment"]
