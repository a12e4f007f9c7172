import json

import pytest
from support import ROOT, command

import wingbeat

CODE = "wbrung1110ywm200re13hwe3vm87py"


def printed(text):
    return json.loads(command("verify", "--json", "-", text=text))


def test_it_agrees_with_the_program_on_every_recorded_run():
    lines = (ROOT / "tests/replay/runs.jsonl").read_bytes()
    verdicts = [json.loads(line) for line in command("verify", "--json", "-", text=lines).splitlines()]
    assert len(verdicts) > 50
    assert [wingbeat.verify(line) for line in lines.splitlines()] == verdicts


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        (f"Schlag das! → https://example.org/#replay={CODE}\r\n".encode(), True),
        (f"\ufeff {CODE.upper()} ".encode(), True),
        (f"{CODE[:12]}\n{CODE[12:]}".encode(), True),
        (b"\xff\0" + CODE.encode(), True),
        (b"", False),
        (b"hello", False),
        (CODE[:-3].encode(), False),
        (b"wbrung1110ywm209re13hwe3m0p1fn", False),  # Claims 9 points
        (b"wbrung1910ywm200re13hwe225f0ch", False),  # Of format 9
    ],
    ids=lambda value: repr(value)[:30],
)
def test_it_agrees_with_the_program_on_text_as_it_comes(text, valid):
    verdict = printed(text)
    assert verdict["valid"] is valid
    assert list(wingbeat.verify(text).items()) == list(verdict.items())
    assert wingbeat.verify(text.decode(errors="surrogateescape")) == verdict


def test_one_replays_text_has_a_limit():
    """The program's is higher, as it reads lists."""
    assert "too long" in wingbeat.verify(CODE.ljust(1_000_001))["error"]


def test_only_text_is_taken():
    with pytest.raises(TypeError, match="not NoneType"):
        wingbeat.verify(None)
