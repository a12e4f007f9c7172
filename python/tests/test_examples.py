import re
import subprocess
import sys

from PIL import Image
from support import ROOT

import wingbeat

EXAMPLES = ROOT / "python/examples"


def run(*arguments, folder):
    return subprocess.check_output([sys.executable, *arguments], cwd=folder, text=True)


def test_the_rule_flies_as_far_as_the_page_says(tmp_path):
    output = run(EXAMPLES / "rule.py", folder=tmp_path)
    score = wingbeat.verify(output)["score"]
    assert output.startswith(f"{score} points")
    assert f"It makes {score} points" in (ROOT / "docs/learning.md").read_text()


def test_evolution_reaches_100_points_and_draws_its_flocks(tmp_path):
    run(EXAMPLES / "evolve.py", folder=tmp_path)
    generations = sorted(tmp_path.glob("generations/*.txt"))
    assert max(wingbeat.verify(code)["score"] for code in generations[-1].read_text().split()) >= 100
    for generation in generations[0], generations[-1]:
        with Image.open(generation.with_suffix(".gif")) as gif:
            assert gif.is_animated


def test_the_curriculum_trains_and_tests(tmp_path):
    output = run(EXAMPLES / "curriculum.py", "--steps", "4", "--courses", "8", folder=tmp_path)
    assert re.fullmatch(
        r"The rule finished \d of 2 unseen courses\nPPO finished \d of 2 unseen courses\n", output
    )


def test_the_pages_code_runs(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/learning.md").read_text(), re.DOTALL)
    code, shortened = re.subn(r"learn\(\d+_000", "learn(4_000", "\n".join(blocks))
    assert shortened == 2
    assert re.fullmatch(r"\d+ points; finished: \w+\n\d+ finished\n", run("-c", code, folder=tmp_path))
    with Image.open(tmp_path / "flight.gif") as gif:
        assert gif.is_animated
