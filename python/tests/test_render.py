import pickle
import subprocess
import sys
import time

import gymnasium
import numpy as np
import pygame
import pytest
from gymnasium.error import ResetNeeded
from support import assert_same, command, make, make_vec, play, steady

import wingbeat


def pixels_of(surface):
    return pygame.surfarray.array3d(surface).swapaxes(0, 1)


def test_the_picture_is_the_one_that_the_program_draws(tmp_path):
    env = make(mode="cranes", render_mode="rgb_array_list", max_episode_steps=70)
    assert env.metadata["render_fps"] == 30  # RecordVideo goes by it.
    replay = play(env, steady, seed=1)[-1][4]["replay"]
    pictures = env.render()
    for step in 0, len(pictures) // 2, len(pictures) - 2:
        command("render", replay, "--out", tmp_path / "still.png", "--tick", 4 * (step + 1))
        assert_same(pictures[step], pixels_of(pygame.image.load(tmp_path / "still.png")))


def test_the_vector_form_gives_each_environments_picture():
    native, many = (make_vec(3, render_mode="rgb_array", vectorization_mode=mode) for mode in (None, "sync"))
    for envs in native, many:
        envs.reset(seed=1)
        for _ in range(10):
            envs.step(np.array([0, 1, 0]))
    assert_same(native.render(), many.render())


def test_the_window_shows_the_picture_no_faster_than_the_game():
    with (
        make(render_mode="human", frame_skip=12) as shown,
        make(render_mode="rgb_array", frame_skip=12) as drawn,
    ):
        start = time.perf_counter()
        for env in shown, drawn:
            env.reset(seed=1)
            for _ in range(3):
                env.step(0)
        assert time.perf_counter() - start > 0.25
        assert_same(pixels_of(pygame.display.get_surface()), drawn.render())
        assert pickle.loads(pickle.dumps(shown)).step(0)[1] == 0.1
    assert pygame.display.get_surface() is None


def test_the_vector_forms_window_shows_the_birds_of_one_course():
    def shown(seeds):
        envs = make_vec(2, render_mode="human", frame_skip=20)
        envs.reset(seed=seeds)
        envs.step([0, 1])
        envs.step([0, 1])
        pixels = pixels_of(pygame.display.get_surface())
        envs.close()
        return pixels

    # Three flaps of 36 pixels each have taken the second bird up from the middle of the field.
    rows, columns = np.nonzero((shown([1, 1]) != shown([1, 2]))[32:].any(axis=2))
    assert abs(columns.mean() - 80) < 8
    assert abs(rows.mean() - (200 - 3 * 35.6)) < 8


def test_an_evaluation_can_be_watched():
    shown = set()

    def glide(features):
        if window := pygame.display.get_surface():
            shown.add(pixels_of(window).tobytes())
        return [0]

    wingbeat.evaluate(glide, [1], render_mode="human", max_episode_steps=3)
    assert len(shown) == 2


def test_closing_the_window_stops_the_program():
    env = make(render_mode="human")
    env.reset()
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    with pytest.raises(KeyboardInterrupt, match="window was closed"):
        env.step(0)


def test_the_space_bar_flaps_in_gymnasiums_play():
    from gymnasium.utils.play import play as play_by_hand

    keys = iter([pygame.KEYDOWN, pygame.KEYUP, pygame.QUIT])
    actions = []

    def press(_before, _after, action, *_):
        actions.append(action)
        pygame.event.post(pygame.event.Event(next(keys), key=pygame.K_SPACE))

    play_by_hand(make(render_mode="rgb_array"), callback=press)
    assert actions == [0, 1, 0]


def test_without_pygame_all_else_works():
    script = """
import sys
sys.modules["pygame"] = None
import gymnasium.utils.env_checker, wingbeat
gymnasium.utils.env_checker.check_env(gymnasium.make("Wingbeat-v0").unwrapped)
print("checked", flush=True)
gymnasium.make("Wingbeat-v0", render_mode="human").reset()
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout == "checked\n"
    assert "pygame" in result.stderr.splitlines()[-1]


def test_a_picture_needs_a_mode_and_an_episode():
    with pytest.raises(gymnasium.error.Error, match="needs a render_mode"):
        make().render()
    with pytest.raises(ResetNeeded):
        make(render_mode="rgb_array").render()
    with pytest.warns(UserWarning, match="ansi"), pytest.raises(ValueError, match="render_mode must be"):
        make(render_mode="ansi")
