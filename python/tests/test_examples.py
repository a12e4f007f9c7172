"""The examples run in this process, as each new one would import PyTorch again."""

import re
import runpy
import sys

import pytest
from PIL import Image
from support import ROOT

import wingbeat

PAGE = (ROOT / "docs/learning.md").read_text()


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a script in an empty folder, and returns what it prints."""
    monkeypatch.chdir(tmp_path)

    def run(script, *arguments):
        monkeypatch.setattr(sys, "argv", [str(script), *arguments])
        runpy.run_path(str(ROOT / "python/examples" / script), run_name="__main__")
        return capsys.readouterr().out

    return run


def code_of(page):
    return "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))


def test_the_rule_flies_as_far_as_the_page_says(run):
    output = run("rule.py")
    score = wingbeat.verify(output)["score"]
    assert output.startswith(f"{score} points")
    assert f"makes {score} points" in PAGE


def test_evolution_reaches_100_points(run, tmp_path, monkeypatch):
    drawn = {}
    monkeypatch.setattr(wingbeat, "render", lambda replays, path: drawn.update({path.name: replays}))
    run("evolve.py")
    last = max(tmp_path.glob("generations/*.txt"))
    assert max(wingbeat.verify(code)["score"] for code in last.read_text().split()) >= 100
    assert drawn[f"{last.stem}.gif"] == last.read_text()


def test_the_curriculum_trains_and_tests(run):
    assert re.fullmatch(
        r"The rule finished \d of 2 unseen courses\nPPO finished \d of 2 unseen courses\n",
        run("curriculum.py", "--steps", "4", "--courses", "8"),
    )


def test_the_pages_code_runs(run, tmp_path):
    code, shortened = re.subn(r"learn\(\d+_000", "learn(1", code_of(PAGE).replace("n_steps=64", "n_steps=8"))
    assert shortened == 2
    (tmp_path / "page.py").write_text(code)
    assert re.fullmatch(r"\d+ points: wbrun\S+\n\d+ finished\n", run(tmp_path / "page.py"))
    with Image.open("flight.gif") as gif:
        assert gif.is_animated


def test_the_package_description_trains_an_agent_that_finishes(run, tmp_path):
    (tmp_path / "readme.py").write_text(code_of((ROOT / "packaging/python/README.md").read_text()))
    assert wingbeat.verify(run(tmp_path / "readme.py"))["cause"] == "finish"
