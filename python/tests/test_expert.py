import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from support import WITH_DRAGONFLIES, assert_same, autopilot, make, make_vec, play

import wingbeat


@pytest.mark.parametrize(
    ("mode", "frame_skip"), [("classic", 1), ("chimneys", 12), ("cranes", 4), ("cranes", 7)]
)
def test_the_expert_never_crashes(mode, frame_skip):
    envs = make_vec(2, mode=mode, frame_skip=frame_skip)
    envs.reset(seed=1)
    for _ in range(7000 // frame_skip):
        assert not envs.step(wingbeat.expert(envs))[2].any()


@pytest.mark.parametrize("vectorization_mode", [None, "sync", "async"])
def test_a_vector_environment_gets_each_ones_advice(vectorization_mode):
    new_processes = {"context": "spawn"} if vectorization_mode == "async" else None
    envs = gymnasium.make_vec("wingbeat:Wingbeat-v0", 2, vectorization_mode, new_processes)
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    singles = [make(), make()]
    envs.reset(seed=5)
    for seed, env in enumerate(singles, 5):
        env.reset(seed=seed)
    for _ in range(50):
        actions = wingbeat.expert(envs)
        assert_same(actions, np.array([wingbeat.expert(env) for env in singles]))
        envs.step(actions)
        for env, action in zip(singles, actions, strict=True):
            env.step(action)
    envs.close()


def test_the_expert_needs_an_episode_of_wingbeat():
    with pytest.raises(ResetNeeded):
        wingbeat.expert(make())
    with pytest.raises(TypeError, match="must be an environment of Wingbeat-v0"):
        wingbeat.expert(gymnasium.make("CartPole-v1"))


@pytest.mark.parametrize(
    "options",
    [
        {"mode": "cranes", "max_episode_steps": 200},
        {"courses": [WITH_DRAGONFLIES], "observation": "pixels", "frame_stack": 2, "frame_skip": 6},
    ],
)
def test_a_replay_gives_its_episode_again(options):
    env = make(**options)
    observations, actions = [env.reset(seed=2)[0]], []

    def act(_):
        actions.append(wingbeat.expert(env))
        return actions[-1]

    steps = play(env, act, seed=2)
    others = {name: value for name, value in options.items() if name not in ("mode", "courses")}
    episode = wingbeat.episode(f"Look: {steps[-1][4]['replay']}", **others)
    assert_same(episode.observations, np.array(observations + [step[0] for step in steps]))
    assert_same(episode.actions, np.array(actions))
    assert_same(episode.rewards, np.array([step[1] for step in steps]))


def test_a_run_of_the_game_becomes_an_episode_of_any_length():
    run, _ = autopilot(2, 90)
    episode = wingbeat.episode(run["replay"], frame_skip=1)
    assert len(episode.actions) == run["ticks"] - 1 > 10_000
    assert [0, *np.flatnonzero(episode.actions) + 1] == run["flaps"]
    assert (episode.rewards[-1], (episode.rewards == 1).sum()) == (-1, run["score"])


def test_flaps_between_steps_name_the_frame_skips_that_fit():
    actions = iter([0, 0, 1, 0, 1] + [0] * 100)
    replay = play(make(frame_skip=6), lambda _: next(actions))[-1][4]["replay"]
    with pytest.raises(
        ValueError, match=r"tick 18 .* 4 ticks; frame_skip=6 or frame_skip=3 or .*=1 would do"
    ):
        wingbeat.episode(replay)
    assert wingbeat.episode(replay, frame_skip=3).actions.sum() == 2


@pytest.mark.parametrize(
    ("text", "message"), [("hello", "not a replay"), ("wbrung1110ywm209re13hwe3m0p1fn", "false")]
)
def test_only_a_valid_replay_is_an_episode(text, message):
    with pytest.raises(ValueError, match=message):
        wingbeat.episode(text)
