"""A newcomer who searches for a class finds one."""

import ast
from collections import Counter
from pathlib import Path

import companion


def test_no_public_class_name_has_two_meanings():
    names = Counter(
        node.name
        for file in Path(companion.__file__).parent.rglob("*.py")
        for node in ast.parse(file.read_text("utf-8")).body
        if isinstance(node, ast.ClassDef) and not node.name.startswith("_")
    )
    assert names["Campaign"] == 1
    assert [name for name, count in names.items() if count > 1] == []
