"""The deed of importing the family's one spreadsheet, which any phone may do at any time."""

from companion.importing.choices import Choices
from companion.logbook import importing
from tests.logbook.histories.family import deed

_ROWS = (
    "2026-02-01,311,row1",
    "2026-02-02,312,",
    "2026-02-02,313,row3",
    "2026-02-09,314,",
)


@deed(5, first=2)
async def import_the_file(family, phone):
    """The file grows, so a phone may have only its first rows."""
    dice, campaign = family.dice, phone.campaign
    text = "\n".join(("date,total,notes", *_ROWS[: dice.randint(2, len(_ROWS))]))
    file = importing.read_file("games.csv", text.encode())
    choices = Choices(campaign.edition_key, names={"": campaign.name}, earlier=dice.random() < 0.6)
    while (plan := importing.preview(phone.book, file, choices)).questions:
        choices = choices.then(dice.choice(plan.questions[0].answers).choices)
    change = await importing.apply(phone.book, plan)
    return change if change.steps else None
