import re
import subprocess
import sys

from tests.hosts.checkout import ROOT


def test_the_example_for_programs_prints_what_it_says(tmp_path):
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    printed = subprocess.check_output([sys.executable, "-c", example], cwd=tmp_path, text=True)
    assert printed == example.rpartition("# ")[2] == "3 [1]\n"
