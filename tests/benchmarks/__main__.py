"""Measures the offline app, and prints the table in docs/performance.md."""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.bench import Bench
from tests.benchmarks.measures import MEASURES

parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
parser.add_argument("--runs", type=int, default=5, help="runs behind each median (default: 5)")
parser.add_argument(
    "--keep", type=Path, metavar="DIR", help="reuse the builds and data in this folder"
)
options = parser.parse_args()
if options.runs < 1:
    parser.error("--runs must be 1 or more")

print("| Measure | Figure | Against | Ratio |\n|---|--:|--:|--:|")
with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    bench = Bench(playwright.chromium, Path(folder), options.keep)
    for name in options.only:
        for row in MEASURES[name](bench, options.runs):
            print(f"| {' | '.join(row)} |", flush=True)
