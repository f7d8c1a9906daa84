"""Freezes the checked-out code as a release: `python -m tests.released NAME`."""

import argparse
import asyncio
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.logbook.host import Host
from companion.logbook.opening import open_logbook
from tests.fixtures.campaigns import folder_contents, import_file
from tests.released import contents, interface, sample_folder, sample_profile
from tests.released.frozen import FOLDER, Release


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.released", description=__doc__)
    parser.add_argument("name", metavar="NAME", help="the release's commit or version")
    target = FOLDER / parser.parse_args().name
    if target.exists():
        parser.error(f"{target.name} is frozen already, and a release never changes.")
    with TemporaryDirectory() as scratch:
        # Built aside, so that a failure leaves no half of a release.
        release = Release(Path(scratch, "release"))
        release.folder.mkdir()
        _freeze(release, Path(scratch))
        shutil.copytree(release.folder, target)
    print(f"Wrote {target}.")


def _freeze(release, scratch):
    data = scratch / "data"
    exports, exported = asyncio.run(sample_folder.fill(data))
    folder = {path.relative_to(data).as_posix(): x for path, x in folder_contents(data).items()}
    for name, files in (("folder", folder), ("browser", sample_profile.use(scratch))):
        release.write_files(name, files)
        host = Host(release.unpack(name, scratch / name))
        versions = contents.of_snapshots(host)
        book = contents.of_book(asyncio.run(open_logbook(host)))
        release.write_expected(name, contents.plain({"book": book, "snapshots": versions}))

    empty = asyncio.run(open_logbook(Host(scratch / "empty")))
    asyncio.run(import_file(empty, exports["games.csv"]))
    read = {"campaigns": exported, "imported": contents.of_imported_games(empty)}
    release.write_files("exports", exports)
    release.write_expected("exports", contents.plain(read))

    release.write_lines("interface", interface.listed(data))


if __name__ == "__main__":
    main()
