"""Our build with one patch on Flet's or Python's private parts switched off."""

import shutil

from companion.hosts.web_build.site import integrity

# Each with its script, a text in it, and what that becomes.
PATCHES = {
    "kept dataclass methods": ("python-worker.js", '.reuse_methods("/app")', ""),
    "held frames": ("offline.js", "withoutFrames(ready)", "ready"),
}


def build_without(patch, site, out):
    name, old, new = PATCHES[patch]
    shutil.copytree(site, out)
    before = (out / name).read_bytes()
    assert old.encode() in before, patch
    (out / name).write_bytes(after := before.replace(old.encode(), new.encode()))
    worker = out / "service-worker.js"
    worker.write_text(worker.read_text().replace(integrity(before), integrity(after)))
