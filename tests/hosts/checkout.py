"""Copies of the project, for tests that package it or change it."""

import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
_FOLDERS = ("assets", "companion", "migrations")
_FILES = ("LICENSE", "README.md", "main.py", "pyproject.toml")


def copy_of_project(target):
    for name in _FOLDERS:
        shutil.copytree(ROOT / name, target / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in _FILES:
        shutil.copy(ROOT / name, target / name)
    return target
