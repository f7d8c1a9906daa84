"""A screen that uses each service of a host directly. It takes the place of the app's own."""

import io

import flet as ft

from companion.messages import Refusal


async def main(app, page):
    folder, said = app.host.data_dir, ft.Text("Nothing yet")
    picker, share, lock, haptics = ft.FilePicker(), ft.Share(), ft.Wakelock(), ft.HapticFeedback()

    async def pick():
        [file] = await picker.pick_files(with_data=True)
        return len(file.bytes)

    async def download():
        await picker.save_file(file_name="games.csv", src_bytes=b"total\n113\n")

    async def send():
        await share.share_files(
            [ft.ShareFile.from_bytes(b"113", name="a.csv", mime_type="text/csv")]
        )

    async def workbook():
        import openpyxl

        from companion.logbook import importing

        made, file = openpyxl.Workbook(), io.BytesIO()
        for row in (["total"], [113], [141]):
            made.active.append(row)
        made.save(file)
        return len(importing.read_file("games.xlsx", file.getvalue()).source.plays)

    async def write():
        (folder / "kept").mkdir(exist_ok=True)
        for content in (b"1", b"2"):
            for name in ("changed", "deleted"):
                (folder / "kept" / name).write_bytes(content)
            await app.host.make_durable()

    async def change():
        (folder / "kept" / "changed").write_bytes(b"3")
        (folder / "kept" / "deleted").unlink()
        (folder / "kept" / "new").write_bytes(b"4")
        try:
            await app.host.make_durable()
            outcome = "stored"
        except Refusal:
            outcome = "refused"
        files = sorted((folder / "kept").iterdir())
        return " ".join([outcome, *(f"{file.name}={file.read_text()}" for file in files)])

    def button(label, action):
        async def run():
            said.value = f"{label} gave {await action()}"

        return ft.Button(label, on_click=run)

    page.add(
        ft.Semantics(header=True, container=True, content=ft.Text("Probe")),
        button("Pick", pick),
        button("Download", download),
        button("Share", send),
        button("Buzz", haptics.selection_click),
        button("Stay awake", lock.enable),
        button("Workbook", workbook),
        button("Write", write),
        button("Change", change),
        ft.Semantics(container=True, content=said),
    )
    page.data = (picker, share, lock, haptics)


if __name__ == "__main__":
    from companion import cli
    from companion.ui.app import App

    App.main = main
    cli.main()
