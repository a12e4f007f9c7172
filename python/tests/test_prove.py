import json
from types import MappingProxyType

import numpy as np
import pytest
from support import PLAIN, ZONED, command, make

import wingbeat

GAP = {"x": 300, "gap_top": 140, "gap_bottom": 260}


def course(*obstacles, **more):
    return {"mode": "classic", "obstacles": list(obstacles), **more}


def printed(text):
    return json.loads(
        command("prove", "-", "--json", text=text if isinstance(text, bytes) else text.encode())
    )


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (ZONED, {"passable": True}),
        (course(GAP, dragonflies=None), {"passable": True}),
        (course(GAP, GAP | {"x": 600, "gap_bottom": 160}), {"obstacle": 2}),
        (course(GAP, dragonflies=[{"x": 500, "y": 200}, {"x": 320, "y": 20}]), {"dragonfly": 2}),
        (course(GAP, zones=[{"x": 500, "width": 400, "kind": "löft"}]), {"zone": 1}),
        *[
            (course(GAP | {"x": x}), {"obstacle": 1})
            for x in (0.5, 1e30, 10**30, True, "300", [[[[[1]]]]], None)
        ],
        (course(None), {"obstacle": 1}),
        (course(), {"passable": False}),
        ({"mode": "hard"}, {"passable": False}),
    ],
)
def test_a_dict_and_its_json_get_the_programs_answer(given, expected):
    answer = wingbeat.prove(given)
    assert expected.items() <= answer.items()
    assert list(answer.items()) == list(printed(json.dumps(given)).items())
    assert wingbeat.prove(json.dumps(given, indent=2, ensure_ascii=False)) == answer


@pytest.mark.parametrize(
    ("text", "passable"),
    [
        (f"Try https://example.org/#course={PLAIN}!", True),
        (f"```json\n{json.dumps(ZONED)}\n```", True),
        (f'// "Mine\n{json.dumps(ZONED)[:-1]} /* all\nof it */ }}', True),
        (json.dumps(ZONED).encode("utf-16"), True),
        (json.dumps(ZONED).encode("utf-8-sig"), True),
        ('{"mode": "http://a", "obstacles": []}', False),
        ('{"mode": "classic", "mode": "cranes"}', False),
        (PLAIN[:-2], False),
        ("", False),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_text_as_it_is_pasted_gets_the_programs_answer(text, passable):
    assert wingbeat.prove(text) == printed(text)
    assert wingbeat.prove(text)["passable"] is passable


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"mode": "classic", /* a\nb */\n oops}', "line 3"),
        (b'{"\xc3": 1}', "JSON is wrong"),
        ("[" * 100_000, "JSON is wrong"),
        ('{"\\ud800": 1}', "unknown field"),
        (course(GAP | {"x": float("nan")}), "whole number"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_broken_json_is_an_answer_too(text, words):
    assert words in wingbeat.prove(text)["error"]


def test_numpys_numbers_will_do():
    gap = MappingProxyType({"x": np.int64(300), "gap_top": np.float32(140), "gap_bottom": np.array(260)})
    assert wingbeat.prove({"mode": "classic", "obstacles": (gap,)}) == wingbeat.prove(course(GAP))


@pytest.mark.parametrize(("given", "message"), [(7, "must be a dict"), (course({1, 2}), r"but not \{1, 2\}")])
def test_what_is_no_course_at_all_is_named(given, message):
    with pytest.raises(TypeError, match=message):
        wingbeat.prove(given)


def test_a_course_is_the_same_in_every_form():
    proof = wingbeat.prove(ZONED)
    assert wingbeat.verify(proof["replay"])["cause"] == "finish"
    assert wingbeat.prove(proof["replay"]) == printed(proof["replay"])
    for form in ZONED, [ZONED], json.dumps(ZONED), proof["course"], proof["replay"]:
        assert make(courses=form).reset()[1]["course"] == proof["course"]
