"""Every wrapper of Gymnasium's that suits the spaces must leave the codes in `info` whole."""

from functools import partial

import numpy as np
import pytest
import torch
from gymnasium import wrappers
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector
from support import PLAIN, make, make_vec, singles

import wingbeat


def same(value):
    return value


# Those for both forms, with their arguments and the environment's options.
BOTH = {
    "ArrayConversion": ((np, torch), {}),
    "ClipReward": ((-0.5, 0.5), {}),
    "DtypeObservation": ((np.float32,), {"observation": "pixels"}),
    "FlattenObservation": ((), {"observation": "pixels"}),
    "HumanRendering": ((), {"render_mode": "rgb_array", "frame_skip": 1, "max_episode_steps": 2}),
    "NormalizeObservation": ((), {}),
    "NormalizeReward": ((), {}),
    "NumpyToTorch": ((), {}),
    "RecordEpisodeStatistics": ((), {}),
    "RescaleObservation": ((np.float32(-1), np.float32(1)), {"observation": "full"}),
    "ReshapeObservation": (((2, 7),), {}),
    "ResizeObservation": (((42, 42),), {"observation": "pixels", "frame_stack": 3}),
    "GrayscaleObservation": ((), {"observation": "pixels", "frame_stack": 3}),
    "TransformAction": ((same, None), {}),
    "TransformObservation": ((same, None), {}),
    "TransformReward": ((same,), {}),
}
SINGLE = BOTH | {
    "AddRenderObservation": ((), {"render_mode": "rgb_array", "max_episode_steps": 2}),
    "AddWhiteNoise": ((0.1,), {"render_mode": "rgb_array"}),
    "Autoreset": ((), {}),
    "DelayObservation": ((2,), {}),
    "DiscretizeObservation": ((2,), {}),
    "FrameStackObservation": ((3,), {}),
    "MaxAndSkipObservation": ((), {}),
    "ObstructView": ((0.1, 8), {"render_mode": "rgb_array"}),
    "OrderEnforcing": ((), {}),
    "PassiveEnvChecker": ((), {}),
    "RenderCollection": ((), {"render_mode": "rgb_array", "max_episode_steps": 2}),
    "StickyAction": ((0.2,), {}),
    "TimeAwareObservation": ((), {"max_episode_steps": 100}),
    "TimeLimit": ((100,), {}),
}
VECTOR = BOTH | {
    "DictInfoToList": ((), {}),
    "VectorizeTransformAction": ((partial(wrappers.TransformAction, func=same, action_space=None),), {}),
    "VectorizeTransformObservation": ((wrappers.FlattenObservation,), {}),
    "VectorizeTransformReward": ((partial(wrappers.TransformReward, func=same),), {}),
}
NEED_OPENCV = {"ResizeObservation", "vector.HumanRendering"}


def wrap(module, name, arguments, env):
    if name in NEED_OPENCV or (module is vector and f"vector.{name}" in NEED_OPENCV):
        pytest.importorskip("cv2")
    return getattr(module, name)(env, *arguments)


def for_wrapper(name, actions):
    return torch.as_tensor(actions) if name in ("ArrayConversion", "NumpyToTorch") else actions


@pytest.mark.parametrize("name", SINGLE)
def test_a_single_environment(name):
    arguments, options = SINGLE[name]
    with wrap(wrappers, name, arguments, make(courses=PLAIN, **options)) as env:
        assert env.reset(seed=1)[1]["course"] == PLAIN
        while not any((step := env.step(for_wrapper(name, 0)))[2:4]):
            pass
    assert wingbeat.verify(step[4]["replay"])["course"] == step[4]["course"] == PLAIN


@pytest.mark.parametrize("name", VECTOR)
def test_a_batch(name):
    arguments, options = VECTOR[name]
    envs = wrap(vector, name, arguments, make_vec(2, courses=PLAIN, **options))
    envs.reset(seed=1)
    while not ((step := envs.step(for_wrapper(name, np.zeros(2, int))))[2] | step[3]).any():
        pass
    envs.close()
    info = (
        step[4][0]
        if name == "DictInfoToList"
        else {key: value[0] for key, value in step[4].items() if key != "episode"}
    )
    assert wingbeat.verify(info["replay"])["course"] == info["course"] == PLAIN


@pytest.mark.parametrize("form", [make_vec, singles])
def test_the_last_observation_becomes_a_tensor_too(form):
    envs = vector.NumpyToTorch(form(2, autoreset_mode=AutoresetMode.SAME_STEP))
    envs.reset(seed=1)
    while not (step := envs.step(torch.tensor([0, 1])))[2].any():
        pass
    ended, info = int(step[2].int().argmax()), step[4]
    assert isinstance(info["final_obs"][ended], torch.Tensor)
    assert info["final_obs"][1 - ended] is None
    assert wingbeat.verify(info["final_info"]["replay"][ended])["seed"] == info["final_info"]["course"][ended]


def test_a_batch_makes_a_video(tmp_path):
    envs = make_vec(2, render_mode="rgb_array", max_episode_steps=3)
    envs = vector.RecordVideo(envs, str(tmp_path / "videos"), episode_trigger=lambda episode: episode == 0)
    envs.reset(seed=1)
    infos = [envs.step(np.zeros(2, int))[4] for _ in range(3)]
    envs.close()
    assert wingbeat.verify(infos[-1]["replay"][1])["seed"] == 2
    assert list(tmp_path.glob("videos/*.mp4"))
