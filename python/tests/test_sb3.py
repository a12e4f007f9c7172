import numpy as np
import pytest
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.evaluation import evaluate_policy
from stable_baselines3.common.vec_env import VecNormalize
from support import PLAIN, assert_same, make

import wingbeat

torch.set_num_threads(1)
SHORT = {"mode": "classic", "obstacles": [{"x": 100, "gap_top": 100, "gap_bottom": 300}]}


@pytest.mark.parametrize(("observation", "frame_stack"), [("features", 1), ("lidar", 4), ("pixels", 4)])
def test_its_checker_finds_nothing_to_warn_of(observation, frame_stack):
    check_env(
        make(observation=observation, frame_stack=frame_stack, render_mode="rgb_array"),
        skip_render_check=False,
    )


@pytest.mark.parametrize("options", [{}, {"observation": "pixels", "frame_stack": 2, "courses": [3, PLAIN]}])
def test_the_batch_gives_what_dummy_vec_env_gives(options):
    options = options | {"max_episode_steps": 100, "render_mode": "rgb_array"}
    both = native, dummy = (
        wingbeat.sb3.VecEnv(3, **options),
        make_vec_env("Wingbeat-v0", 3, env_kwargs=options),
    )
    random = np.random.default_rng(1)
    endings = set()
    for step in range(400):
        if step in (0, 150):
            assert_same(*(envs.seed(7 + step) for envs in both))
            assert_same(*(envs.reset() for envs in both))
        if step == 200:
            assert_same(*(envs.env_method("set_courses", SHORT) for envs in both))
        assert_same(*(wingbeat.expert(envs) for envs in both))
        actions = wingbeat.expert(native) ^ (random.random(3) < [0, 0.1, 0.5])
        results = [envs.step(actions) for envs in both]
        for info in results[0][3] + results[1][3]:
            if step >= 200:  # Among codes, a seed may have a subclass of int.
                info["course"] = str(info["course"])
            if "episode" in info:
                assert info["episode"].pop("t") > 0
                endings.add((info["TimeLimit.truncated"], info["finished"]))
        assert_same(*results)
        assert_same(native.reset_infos, dummy.reset_infos)
    assert endings == {(False, False), (True, False), (False, True)}
    assert_same(native.render(), dummy.render())


def test_an_evaluation_sees_a_new_course_each_time():
    envs = wingbeat.sb3.VecEnv(8)
    model = PPO("MlpPolicy", VecNormalize(envs), n_steps=64, n_epochs=1, seed=1).learn(512)
    assert {"r", "l"} <= model.ep_info_buffer[0].keys()
    courses = []

    def note(names, _):
        if names["done"]:
            courses.append(names["info"]["course"])

    evaluate_policy(model, envs, 100, callback=note)
    assert len(courses) == len(set(courses)) == 100


def test_a_cnn_learns_from_stacked_pixels():
    envs = wingbeat.sb3.VecEnv(2, observation="pixels", frame_stack=4)
    model = PPO("CnnPolicy", envs, n_steps=4, batch_size=8, n_epochs=1, seed=1).learn(8)
    assert model.observation_space.shape == (4, 84, 84)
    env = make(observation="pixels", frame_stack=4)
    assert env.step(model.predict(env.reset()[0])[0])[1] == 0.1
