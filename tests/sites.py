"""The offline app, built once for a whole run. No test may change these folders."""

import os

import pytest
from filelock import FileLock

from companion.cli import main

BASE = "/games/dorf/"


def _built(tmp_path_factory, name, *flags):
    """Builds a site unless another worker has. Parallel workers have one parent folder."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    folder, unfinished = shared / name, shared / f"{name}.unfinished"
    with FileLock(shared / f"{name}.lock"):
        if not folder.exists():
            assert main(["build-web", str(unfinished), "--base-url", BASE.strip("/"), *flags]) == 0
            unfinished.rename(folder)
    return folder


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return _built(tmp_path_factory, "site")


@pytest.fixture(scope="session")
def source_site(tmp_path_factory):
    return _built(tmp_path_factory, "source-site", "--source")
