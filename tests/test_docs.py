import re
import subprocess
import sys

from tests.hosts.checkout import ROOT


def test_the_example_for_programs_prints_what_it_says(tmp_path):
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    printed = subprocess.check_output([sys.executable, "-c", example], cwd=tmp_path, text=True)
    assert printed == example.rpartition("# ")[2] == "3 [1]\n"


def test_every_link_between_pages_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists(), (page.name, file)
            if anchor:
                headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
                names = [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]
                assert anchor in names, (page.name, file, anchor)
