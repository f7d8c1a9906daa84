"""A program that follows a release's docs keeps working."""

import pytest

from companion import cli
from tests.released import interface
from tests.released.frozen import RELEASES


def test_the_first_release_is_frozen():
    assert "b2900aa" in map(str, RELEASES)


def test_every_route_command_flag_field_and_column_is_still_there(release, tmp_path):
    today = interface.listed(release.unpack("folder", tmp_path))
    broken = list(interface.breaks(release.lines("interface"), today))
    assert not broken, "\n".join(broken)


def test_flags_without_a_command_still_go_to_serve(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--port", "none"])
    assert "serve: argument --port" in capsys.readouterr().err
