"""The family of `test_histories.py`. Each module but `family` and `belongings` holds deeds."""

import pytest

_MODULES = ("changing", "editing", "family", "importing", "passing_on", "playing", "writing")
pytest.register_assert_rewrite(*(f"{__name__}.{name}" for name in _MODULES))
