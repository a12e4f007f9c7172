import copy
import json
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from support import (
    EACH_MODE_AND_OBSERVATION,
    MODES,
    OBSERVATIONS,
    ROOT,
    assert_same,
    autopilot,
    command,
    make,
    make_vec,
    play,
    steady,
)

import wingbeat


@pytest.mark.parametrize(("mode", "observation"), EACH_MODE_AND_OBSERVATION)
def test_gymnasium_finds_nothing_to_warn_of(mode, observation):
    check_env(make(mode=mode, observation=observation).unwrapped)


@pytest.mark.parametrize(("mode", "observation"), EACH_MODE_AND_OBSERVATION)
def test_the_autopilots_flaps_give_its_run_and_stay_in_the_space(mode, observation):
    run, policy = autopilot(4711, 12, mode)
    env = make(mode=mode, observation=observation, frame_skip=1)
    steps = play(env, policy, seed=4711)
    assert steps[-1][4] == {"score": run["score"], "finished": False, "course": 4711, "replay": run["replay"]}
    seen = np.array([step[0] for step in steps])
    assert seen.dtype == env.observation_space.dtype
    assert (env.observation_space.low <= seen).all()
    assert (seen <= env.observation_space.high).all()


def test_the_first_features_are_those_of_the_course_after_one_flap():
    first, second = json.loads(command("course", "--seed", 4711, "--count", 2, "--json"))
    features, info = make(frame_skip=1).reset(seed=4711)
    y = 200 - 285 / 120
    expected = [400 - y, 285, 120, 6]
    for obstacle in first, second:
        expected += [obstacle["x"] - 1, y - obstacle["gap_top"], y - obstacle["gap_bottom"], 0, 0]
    assert 100 * features == pytest.approx(expected)
    assert info == {"score": 0, "finished": False, "course": 4711}


def test_features_tell_how_a_gap_rides():
    steps = play(make(mode="cranes", frame_skip=1), autopilot(1, 15, "cranes")[1], seed=1)
    seen = 100 * np.array([step[0] for step in steps])
    # While one obstacle, late in the flight, is the second.
    start, end = np.flatnonzero(np.diff(seen[:, 9]) > 0)[-3:-1] + 1
    height, top, speed, above_middle = seen[start:end, [0, 10, 12, 13]].T
    assert np.ptp(above_middle) > 30
    assert np.ptp(height + top - above_middle) < 0.01
    assert above_middle - above_middle[0] == pytest.approx(np.cumsum(speed) / 120, abs=2.5)


def test_rewards_and_the_end():
    env = make()
    steps = play(env, lambda features: steady(features) and features[2] < 1.24, seed=1)
    rewards = [step[1] for step in steps]
    scores = [0] + [step[4]["score"] for step in steps]
    assert scores[-1] == 3
    assert rewards[:-1] == [1.0 if gained else 0.1 for gained in np.diff(scores[:-1])]
    assert steps[-1][1:4] == (-1.0, True, False)
    assert not any("replay" in step[4] for step in steps[:-1])


@pytest.mark.parametrize("frame_skip", [1, 4, 7, 60])
def test_a_flap_falls_on_the_first_tick_of_its_step(frame_skip):
    actions = iter([0, 1] + [0] * 1000)
    steps = play(make(frame_skip=frame_skip), lambda _: next(actions), seed=1)
    assert wingbeat.verify(steps[-1][4]["replay"])["flaps"] == [0, 2 * frame_skip]


def test_environments_that_were_never_seeded_differ():
    assert len({play(make(), lambda _: 0)[-1][4]["replay"] for _ in range(3)}) == 3


@pytest.mark.parametrize(("limit", "length"), [(None, 10_000), (30, 30), (12_000, 12_000)])
def test_a_truncated_episode_has_a_replay_too(limit, length):
    env = make(max_episode_steps=limit, frame_skip=1)
    run, policy = autopilot(2, 120)
    steps = play(env, policy, seed=2)
    _, _, terminated, truncated, info = steps[-1]
    assert (len(steps), terminated, truncated) == (length, False, True)
    verdict = wingbeat.verify(info["replay"])
    assert verdict["valid"]
    assert verdict["flaps"] == [tick for tick in run["flaps"] if tick <= length]
    assert verdict["score"] >= info["score"]


def test_the_limit_can_be_lifted():
    assert len(play(make(max_episode_steps=-1, frame_skip=1), autopilot(2, 90)[1], seed=2)) > 10_000


def test_a_batch_takes_the_limit_also_from_a_spec():
    env = make(max_episode_steps=2)
    for envs in make_vec(1, max_episode_steps=2), gymnasium.make_vec(env.spec):
        envs.reset()
        assert ["replay" in envs.step([0])[4] for _ in range(2)] == [False, True]


@pytest.mark.parametrize("observation", OBSERVATIONS)
def test_stacked_frames_are_gymnasiums_side_by_side(observation):
    native = make(observation=observation, frame_stack=3)
    wrapped = gymnasium.wrappers.FrameStackObservation(make(observation=observation), 3)
    check_env(native.unwrapped, skip_render_check=True)
    for seed in 1, None:
        pairs = [(native.reset(seed=seed), wrapped.reset(seed=seed))]
        pairs += [(native.step(step % 9 == 0), wrapped.step(step % 9 == 0)) for step in range(20)]
        for ours, theirs in pairs:
            assert_same(ours[0], np.concatenate(theirs[0], axis=-1))
    assert_same(finish(pickle.loads(pickle.dumps(native))), finish(native))


def test_no_array_is_overwritten():
    env = make()
    kept = [env.reset(seed=1)[0], env.step(0)[0]]
    before = copy.deepcopy(kept)
    play(env, lambda _: 1)
    del env
    assert_same(kept, before)
    assert not np.array_equal(*kept)


def finish(env):
    """The rest of the episode without a flap, and the start of the next."""
    steps = [env.step(0)]
    while not (steps[-1][2] or steps[-1][3]):
        steps.append(env.step(0))
    return steps, env.reset()


def in_mid_flight(**options):
    env = make(**options)
    features, _ = env.reset(seed=1)
    for _ in range(150):
        features, *_ = env.step(steady(features))
    return env


@pytest.mark.parametrize("limit", [None, 153])
@pytest.mark.parametrize(
    "duplicate",
    [copy.deepcopy, lambda env: copy.copy(env.unwrapped), lambda env: pickle.loads(pickle.dumps(env))],
)
def test_a_copy_goes_on_by_itself(duplicate, limit):
    env = in_mid_flight(max_episode_steps=limit)
    branch, twin = duplicate(env), duplicate(env)
    branch.step(1)
    assert_same(finish(twin), finish(env))


def test_a_pickle_keeps_the_call_order():
    env = make()
    for _ in range(2):
        with pytest.raises(ResetNeeded):
            pickle.loads(pickle.dumps(env)).step(0)
        play(env, lambda _: 0)


@pytest.mark.parametrize("flap", [1, True, np.True_, np.int8(1), np.uint64(1), np.array(1), np.array(True)])
def test_actions_as_agents_give_them(flap):
    env = make()
    assert_same(play(env, lambda _: flap, seed=1), play(env, lambda _: 1, seed=1))


@pytest.mark.parametrize(
    "action", [2, -1, 2**80, 0.5, 1.0, float("nan"), "1", None, [1], np.array([0, 1]), np.array(1.0)]
)
def test_a_wrong_action_is_named_and_changes_nothing(action):
    env, untouched = in_mid_flight(), in_mid_flight()
    with pytest.raises((TypeError, ValueError), match=r"action must be the integer 0 .* or 1") as caught:
        env.step(action)
    assert repr(action) in str(caught.value)
    assert_same(finish(env), finish(untouched))


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"mode": "hard"}, ValueError, "mode must be one of " + ", ".join(map(repr, MODES)) + ", not 'hard'"),
        ({"mode": None}, TypeError, "mode must be one of"),
        ({"mode": "classic\0!"}, ValueError, "mode must be one of"),
        ({"observation": "rgb"}, ValueError, "one of 'features', 'full', 'lidar', 'pixels', not 'rgb'"),
        ({"frame_skip": 0}, ValueError, "frame_skip must be a whole number from 1 to 60, not 0"),
        ({"frame_skip": 2**32 + 4}, ValueError, "frame_skip"),
        ({"frame_skip": 2.5}, TypeError, "frame_skip"),
        ({"max_episode_steps": 0}, ValueError, "max_episode_steps"),
        ({"frame_stack": 0}, ValueError, "frame_stack must be a whole number from 1 to 64, not 0"),
        ({"use_lidar": True}, TypeError, "use_lidar"),
    ],
)
def test_a_wrong_option_is_named(options, error, message):
    with pytest.raises(error, match=message):
        make(**options)


def test_names_may_be_in_any_case():
    assert_same(
        make(mode=" Chimneys", observation="LIDAR").reset(seed=1),
        make(mode="chimneys", observation="lidar").reset(seed=1),
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"seed": -(2**53)}, "seed must be a whole number"),
        ({"seed": "7"}, "seed must be a whole number"),
        ({"options": {"mode": "chimneys"}}, "no option 'mode'"),
        ({"options": 3}, "options must be a dict"),
    ],
)
def test_a_wrong_reset_is_named(arguments, message):
    with pytest.raises((TypeError, ValueError), match=message):
        make().reset(**arguments)


def test_steps_need_an_episode():
    env = make()
    with pytest.raises(ResetNeeded, match="no episode yet"):
        env.step(0)
    play(env, lambda _: 0)
    with pytest.raises(ResetNeeded, match="episode is over"):
        env.step(0)


def test_the_package_has_the_games_version():
    assert f'\nversion = "{wingbeat.__version__}"\n' in (ROOT / "pyproject.toml").read_text()
