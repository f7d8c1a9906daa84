"""What each edition answers in its own way to the questions at the table."""

from companion.messages import Message
from companion.ui.editions.card_landscapes import BASE_LANDSCAPES, SAKURA_LANDSCAPES
from companion.ui.editions.words import AtTheTable

BASE_TABLE = AtTheTable(
    terrains=("forest", "grain", "village", "rail", "river"),
    aim=Message(
        "You all play for one score. Complete objectives, close the zones that have a flag, and "
        "build one long rail and one long river."
    ),
    edges=Message(
        "Only rails and rivers must match: they may never be cut, though you may begin several. "
        "Forest, grain, village and meadow may all lie against each other."
    ),
    asks_about_branches=Message("Do branches count for the longest rail or river?"),
    without_flags=Message("There are no flags for rails and rivers."),
    reaching=Message(
        "A hexagon takes no checkmark. Check a circle beside it, and its box or card is yours."
    ),
    card_landscapes=BASE_LANDSCAPES,
)

SAKURA_TABLE = AtTheTable(
    terrains=("cherry", "rice", "village", "road", "river"),
    aim=Message(
        "You all play for one score. Complete objectives, close the zones that have a flag, and "
        "build one long road and one long river."
    ),
    edges=Message(
        "Only roads and rivers must match: they may never be cut, though you may begin several. "
        "Cherry, rice, village and meadow may all lie against each other."
    ),
    asks_about_branches=Message("Do branches count for the longest road or river?"),
    without_flags=Message("There are no flags for roads and rivers."),
    reaching=Message(
        "A space with a reward needs its own checkmark. Players disagree on whether boxes do "
        "too, so your group can choose."
    ),
    drawing_with={"mt_fuji": Message("Once Mt. Fuji is complete, keep 4 objectives open, not 3.")},
    before_branches=("crossroads", Message("Which tiles count for the longest road or river?")),
    card_landscapes=SAKURA_LANDSCAPES,
)
