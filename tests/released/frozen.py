"""The files of a frozen release. Once committed, they are never written again."""

import gzip
import json
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

FOLDER = Path(__file__).parents[1] / "fixtures" / "released"


@dataclass(frozen=True)
class Release:
    folder: Path

    def __str__(self):
        return self.folder.name

    def lines(self, name):
        return (self.folder / f"{name}.txt").read_text("utf-8").splitlines()

    def write_lines(self, name, lines):
        (self.folder / f"{name}.txt").write_bytes("".join(f"{x}\n" for x in lines).encode())

    def files(self, name):
        with ZipFile(self.folder / f"{name}.zip") as archive:
            return {path: archive.read(path) for path in archive.namelist()}

    def write_files(self, name, files):
        with ZipFile(self.folder / f"{name}.zip", "w") as archive:
            for path in sorted(files):
                archive.writestr(ZipInfo(path), files[path], ZIP_DEFLATED, 9)

    def unpack(self, name, target):
        with ZipFile(self.folder / f"{name}.zip") as archive:
            archive.extractall(target)
        return target

    def expected(self, name):
        """What the release itself read from the archive of this name."""
        return json.loads(gzip.decompress((self.folder / f"{name}.json.gz").read_bytes()))

    def write_expected(self, name, contents):
        text = json.dumps(contents, indent=1, ensure_ascii=False)
        (self.folder / f"{name}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


RELEASES = [Release(folder) for folder in sorted(FOLDER.glob("*/")) if folder.is_dir()]
