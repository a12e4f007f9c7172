"""Gymnasium's `NumpyToTorch` converts every value in `info`."""

import numpy as np
import pytest
import torch
from gymnasium import wrappers
from gymnasium.wrappers.array_conversion import array_conversion
from support import PLAIN, make, make_vec, play, singles

import wingbeat


def test_a_single_environment_keeps_its_codes():
    info = play(wrappers.NumpyToTorch(make(courses=PLAIN)), lambda _: torch.tensor(0))[-1][4]
    assert wingbeat.verify(info["replay"])["course"] == info["course"] == PLAIN


@pytest.mark.parametrize("form", [make_vec, singles])
def test_a_batch_keeps_its_codes(form):
    envs = wrappers.vector.NumpyToTorch(form(2, courses=[0, PLAIN], max_episode_steps=1))
    assert list(envs.reset(seed=[0, 0])[1]["course"]) == [0, 0]
    envs.reset(seed=0)
    observations, *_, info = envs.step(torch.tensor([0, 1]))
    assert isinstance(observations, torch.Tensor)
    assert wingbeat.verify(info["replay"][1])["course"] == info["course"][1] == PLAIN


def test_other_environments_values_are_left_to_gymnasium():
    """It garbles a text and refuses an array of objects, whether or not wingbeat is imported."""
    assert "generator object" in array_conversion("Pong", torch)
    with pytest.raises(BufferError):
        array_conversion(np.array(["Pong", None]), torch)
