import base64
import io

import numpy as np
import pytest
from PIL import Image, ImageSequence
from support import PLAIN, assert_same, command, expert_of, make, play

import wingbeat

BAR, GROUND = np.s_[:24], np.s_[432:440, 160:]  # Clear of a crash's sparks


def replay(flaps, seed=1, **options):
    actions = iter([1] * flaps + [0] * 100)
    return play(make(**options), lambda _: next(actions), seed)[-1][4]["replay"]


def frames(gif):
    with Image.open(io.BytesIO(gif)) as image:
        assert image.info["loop"] == 0
        return [
            (np.array(each.convert("RGB")), each.info["duration"]) for each in ImageSequence.Iterator(image)
        ]


@pytest.mark.parametrize(
    "replays", [[replay(0)], [replay(0), replay(3), replay(9)], [replay(0, courses=PLAIN)]], ids=len
)
def test_the_gif_keeps_the_time_bar_and_ground_of_the_one_that_the_program_draws(replays, tmp_path):
    command("render", *replays, "--out", tmp_path / "theirs.gif")
    gif = wingbeat.render(replays, tmp_path / "ours.GIF")
    assert (tmp_path / "ours.GIF").read_bytes() == gif
    ours, theirs = frames(gif), frames((tmp_path / "theirs.gif").read_bytes())
    assert sum(time for _, time in ours) == pytest.approx(sum(time for _, time in theirs), abs=40)
    for (our, _), (their, _) in zip(ours, theirs[::2], strict=True):
        assert_same(our[BAR], their[BAR])
        assert_same(our[GROUND], their[GROUND])


def test_the_first_examples_gif_is_small_and_shows_the_bird_where_it_flew():
    (flight,) = wingbeat.evaluate(wingbeat.expert, wingbeat.journey[0])
    gif = wingbeat.render(flight["replay"])
    assert len(gif) < 1_100_000
    heights = wingbeat.episode(flight["replay"]).observations[1::2, 0]
    for (picture, _), height in zip(frames(gif)[1:], heights, strict=False):
        row = round(432 - 100 * height)
        red, green, blue = picture[row - 8 : row + 8, 68:92].reshape(-1, 3).T
        assert np.count_nonzero((red < 80) & (green > 130) & (blue < 220)) > 20  # Its turquoise back


def test_replays_as_they_come():
    first, second = replay(0), replay(3)
    gif = wingbeat.render([first, second])
    assert wingbeat.render(f"{first}\r\n{second}\r\n{first}") == gif
    assert wingbeat.render(np.array([None, first, second], object)) == gif
    assert wingbeat.render(first) != gif


def test_a_notebook_gets_the_picture():
    gif = wingbeat.render(replay(0))
    assert base64.b64decode(gif._repr_html_().split("image/gif;base64,")[1].split('"')[0]) == gif
    assert len(repr(gif)) < 40


def test_a_long_flight_loses_its_middle_and_keeps_its_end(tmp_path):
    env = make(max_episode_steps=2500, mode="chimneys")
    code = play(env, expert_of(env), seed=1)[-1][4]["replay"]
    last_tick = wingbeat.verify(code)["ticks"] // 4 * 4
    command("render", code, "--out", tmp_path / "end.gif", "--tick", last_tick)
    with Image.open(io.BytesIO(wingbeat.render(code))) as image:
        assert image.n_frames == 60 * 15
        image.seek(image.n_frames - 1)
        ours, theirs = np.array(image.convert("RGB")), frames((tmp_path / "end.gif").read_bytes())[-1][0]
    assert np.abs(ours[BAR].astype(int) - theirs[BAR]).max() < 30  # The last score, in another light


@pytest.mark.parametrize(
    ("replays", "name", "message"),
    [
        ([], "a.gif", "no replay"),
        (7, "a.gif", "not int"),
        ({"score": 0, "replay": replay(0)}, "a.gif", r'not a dict; give info\["replay"\]'),
        ("hello", "a.gif", "not a replay"),
        ([replay(0), replay(0)[:-3]], "a.gif", r"replays\[1\]: .* damaged"),
        ([replay(0), replay(0, seed=2)], "a.gif", r"replays\[1\]: .* another course"),
        (replay(0), "a.png", "must end in .gif"),
        (replay(0), "missing/a.gif", "no folder"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_drawn_is_named(replays, name, message, tmp_path):
    with pytest.raises((TypeError, ValueError, FileNotFoundError), match=message):
        wingbeat.render(replays, tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_a_flock_has_a_limit():
    random = np.random.default_rng(1)
    env = make(frame_skip=1)
    replays = [play(env, lambda _: random.random() < 0.5, 1)[-1][4]["replay"] for _ in range(102)]
    with pytest.raises(ValueError, match="at most 101 runs"):
        wingbeat.render(replays)
