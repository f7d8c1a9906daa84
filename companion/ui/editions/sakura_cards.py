"""What is known of Sakura's cards."""

from companion.messages import Message
from companion.rules.editions import sakura
from companion.ui.editions.cards import SEVEN, Card, special_tiles

_ONE_TILE = (
    *("crossroads", "lake", "moss_collector", "rice_farmer", "sumo_wrestler", "calligrapher"),
    *("hermit", "observatory", "cartographer", "colorful_flag", "daimyo", "small_clouds", "poet"),
)
_COLLECTING = Message(
    "When an objective of its terrain is completed, and again at the end of the game."
)

CARDS = {
    **dict.fromkeys(_ONE_TILE, special_tiles(1)),
    **dict.fromkeys(("hot_springs", "ship_pier", "ox_cart_trading_post"), special_tiles(2)),
    "mt_fuji": special_tiles(3),
    **dict.fromkeys(sakura.DOUBLES, SEVEN._replace(how=None)),
    "wraparound_objectives": Card(
        Message("6 objective tiles and 6 markers"),
        Message("Its tiles and markers are shuffled into their piles."),
    ),
    **dict.fromkeys(
        ("dead_end", "dam"), Card(Message("A special marker"), Message("Once a game."))
    ),
    **dict.fromkeys((*sakura.COLLECTORS, "cherry_blossoms"), Card(when=_COLLECTING)),
    **dict.fromkeys(
        ("drinks", "onigiri", "gift"),
        Card(when=Message("Once. After a later game, 5 blossoms make it ready again.")),
    ),
    "temples": Card(
        Message("The temple board, 3 temple tiles and a wooden temple"),
        Message("At set-up, its tiles and the 3 removed ones go on the temple board."),
    ),
    "bridges": Card(Message("Wooden bridges")),
    "gates": Card(Message("Wooden gates")),
}
