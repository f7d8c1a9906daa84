"""The app inside the Android or iOS package that `flet build` makes."""

import asyncio
import os
from pathlib import Path

import flet as ft

from companion import bundled
from companion.logbook.host import Host
from companion.ui.app import App


def run() -> None:
    # The one folder that the system keeps across updates of the app.
    folder = os.environ.get("FLET_APP_STORAGE_DATA")
    if not folder:
        raise SystemExit("This starts the phone app. On a computer, run: python -m companion")
    asyncio.run(_run(App(Host(Path(folder)))))


async def _run(app: App) -> None:
    await app.open()
    await ft.run_async(app.main, assets_dir=str(bundled.ASSETS))
