"""What the command line prints about a file of games, in English only."""

import re
from collections.abc import Iterator

from companion.cli.import_options import flags_for
from companion.cli.reports import games
from companion.importing.appending import Addition, boxes_of
from companion.importing.choices import Choices, Option, Question
from companion.importing.plan import ChangedRow, Listed, Plan
from companion.importing.refusals import at_place, quoted

# Rows that are left out for one reason are named one by one up to this many.
_EXAMPLES = 4


def asked(question: Question) -> str:
    return f"{question.text} Please give {'; or '.join(map(_answer, question.answers))}."


def _answer(answer: Option) -> str:
    words = (word for flag in flags_for(answer.choices) for word in flag)
    typed = (word if re.fullmatch(r"[\w.:-]+", word) else _in_quotes(word) for word in words)
    return f"{' '.join(typed)} ({answer.label})"


def _in_quotes(word: str) -> str:
    return '"{}"'.format(re.sub(r'(["\\$`])', r"\\\1", word))


def outcome(plan: Plan, choices: Choices) -> list[str]:
    lines = [_addition(addition) for addition in plan.additions] or ["There are no new games."]
    if choices.correct is not False:
        lines += [_correction(one, bool(choices.correct)) for one in plan.corrections]
    changed = {one.play.row for one in plan.corrections}
    by_reason: dict[str, list[Listed]] = {}
    for row in plan.rows.values():
        if row.reason and not row.play.part_of and row.play.row not in changed:
            by_reason.setdefault(str(row.reason), []).append(row)
    lines += [f"Skipped: {line}" for alike in by_reason.values() for line in _skipped(alike)]
    lines += [f"Note: {note}" for note in plan.notes]
    lines += [f"Note: {offer.text} --edition says whose games to read." for offer in plan.offers]
    if layout := plan.source.layout:
        unread = (name for name, is_read in layout.sheets.items() if not is_read)
        lines += [f"Note: the sheet “{name}” was not read." for name in unread]
        above = (quoted(text) for text in layout.above if re.search(r"\d", text))
        lines += [f"Note: “{text}” stands above the headings, and was not read." for text in above]
        if layout.date_per_evening and not choices.date_per_evening:
            lines.append(
                "Note: blank dates were taken from the game above (--date-per-row leaves them)."
            )
    if unknown := [column.heading for column in plan.source.columns if column.is_unknown]:
        lines.append(f"Columns not understood, and kept in the notes: {', '.join(unknown)}")
    return lines


def _skipped(alike: list[Listed]) -> Iterator[str]:
    if alike[0].is_known and alike[0].reason and (name := alike[0].reason.values.get("name")):
        yield f"{games(len(alike))} {'are' if alike[1:] else 'is'} already in “{name}”."
        return
    for some in [alike] if len(alike) > _EXAMPLES else ([one] for one in alike):
        if reason := some[0].reason:
            yield str(at_place(some[0].play.place, reason, len(some)))


def _correction(one: ChangedRow, is_applied: bool) -> str:
    game = f"game {one.campaign.number_of(one.game.id)} of “{one.campaign.name}”"
    if is_applied:
        return f"Corrected: {game}, from {one.game.total} to {one.play.game.total}"
    return (
        f"Row {one.play.row} has {one.play.game.total} where {game} has {one.game.total}. "
        "It was left as it is: --correct corrects it, and --as-new adds the row."
    )


def _addition(addition: Addition) -> str:
    line = f"{addition.campaign.name}{'' if addition.seen else ' (new group)'}: "
    line += f"{games(len(addition.games))} added"
    if addition.keeps_progress:
        line += ", and progress kept"
    if addition.filled:
        line += f", {addition.filled} of them in the place of games copied from paper"
    return line


def in_detail(plan: Plan) -> Iterator[str]:
    """Yields the details that the app's preview shows."""
    if layout := plan.source.layout:
        yield from (f"Above the headings: {quoted(text)}" for text in layout.above)
        used = (f"{one.heading} = {one.meaning}" for one in plan.source.columns if one.meaning)
        yield f"Columns: {', '.join(used)}"
    for addition in plan.additions:
        yield f"{addition.campaign.name}:"
        for row, outcome in addition.outcomes.items():
            game, earned = outcome.game, outcome.checkmarks
            facts = (
                str(game.played_on or "no date"),
                " & ".join(game.players),
                "no score" if game.total is None else f"{game.total} points",
                f"{earned} checkmark{'' if earned == 1 else 's'}",
                *(f"opens Box {box}" for box in boxes_of(outcome)),
            )
            yield f"  game {outcome.number} (row {row}): {', '.join(filter(None, facts))}"
    for row, listed in plan.rows.items():
        if listed.reason:
            yield f"Not imported, row {row}: {listed.reason}"
