"""The command `import`."""

import argparse
import asyncio
import os
from dataclasses import replace

from companion.cli import import_reports, reports
from companion.cli.files import Failure, opened, using
from companion.cli.import_options import choices_of
from companion.importing import meanings
from companion.importing.choices import NO_ROW, Choices
from companion.importing.files import GamesFile
from companion.importing.plan import Plan
from companion.logbook import importing
from companion.logbook.book import Logbook
from companion.logbook.safekeeping import comparing, restoring
from companion.rules.records import limits


def import_file(options: argparse.Namespace) -> None:
    with using(options.file), options.file.open("rb") as file:
        start = file.read(100)
        importing.check_before_loading(os.fstat(file.fileno()).st_size, start)
        data = start + file.read()
    found = importing.read_file(options.file.name, data, encoding=options.encoding)
    with opened(options.data_dir, only_reads=options.dry_run) as book:
        if isinstance(found, GamesFile):
            lines = _add_games(book, found, options)
        else:
            lines = _restore(book, found, options)
    if options.dry_run:
        lines.append("This was a dry run: nothing was changed.")
    print("\n".join(lines))


def _add_games(book: Logbook, file: GamesFile, options: argparse.Namespace) -> list[str]:
    choices = choices_of(options)
    plan = importing.preview(book, file, choices)
    keys = {play.group for play in plan.source.plays}
    named = keys & {""} if plan.source.layout else keys
    if options.group is not None:
        choices = Choices(names=dict.fromkeys(named, options.group)).then(choices)
        plan = importing.preview(book, file, choices)
    # Without --earlier, games follow those that were copied from paper.
    is_on_paper = any(a.choices.earlier for one in plan.questions for a in one.answers)
    if is_on_paper:
        plan = importing.preview(book, file, replace(choices, earlier=False))
    _check_choices_fit(plan, choices)
    for question in plan.questions:
        raise Failure(import_reports.asked(question))
    if not options.dry_run:
        asyncio.run(importing.apply(book, plan))
    lines = import_reports.outcome(plan, choices)
    if is_on_paper:
        lines.append("Note: they come after those copied from paper (--earlier fills those).")
    if options.group and plan.groups and not named & {group.key for group in plan.groups}:
        lines.append("Note: --group was not used, because the file names its groups.")
    return [*lines, *import_reports.in_detail(plan)] if options.dry_run else lines


def _check_choices_fit(plan: Plan, choices: Choices) -> None:
    layout = plan.source.layout
    keys = {*(play.group for play in plan.source.plays), *(group.key for group in plan.groups)}
    columns = {column.heading for column in plan.source.columns if layout}
    for heading, meaning in choices.columns.items():
        if heading not in columns:
            raise Failure(f"The file has no column “{heading}”.")
        if meaning not in meanings.offered(plan.source.edition):
            raise Failure(
                f"“{meaning}” is no column of {plan.source.edition.title}. See --edition."
            )
    for sheet in choices.sheets or ():
        if not layout or (layout.sheets and sheet not in layout.sheets):
            raise Failure(f"The file has no sheet “{sheet}” with scores.")
    for row in sorted({*choices.ticks, *choices.first_new} - {NO_ROW, *plan.rows}):
        raise Failure(f"The file has no game in row {row}. --dry-run names the rows.")
    for key in sorted(choices.names.keys() - keys):
        raise Failure(f"The file has no group “{key}”.")


def _restore(book: Logbook, contents: comparing.Contents, options: argparse.Namespace) -> list[str]:
    if options.group is not None:
        key = limits.name_key(limits.clean_name(options.group))
        chosen = tuple(c for c in contents.campaigns if limits.name_key(c.name) == key)
        if not chosen:
            raise Failure(f"The backup holds no group called “{options.group}”.")
        contents = replace(contents, campaigns=chosen)
    preview = restoring.preview(book, contents)
    replacing = [campaign.id for campaign in contents.campaigns if options.replace]
    merges = {a.campaign.id: j for a in preview.arrivals if options.update and (j := a.merged())}
    if conflicts := [line for merged in merges.values() for line in reports.conflicts(merged)]:
        raise Failure(f"{' '.join(conflicts)} Nothing was changed. Settle this in the app.")
    if not options.dry_run:
        asyncio.run(restoring.apply(book, preview, replacing, (), {key: {} for key in merges}))
    return reports.restored(preview, options.replace, merges)
