"""What is known of playing Sakura's cards."""

from companion.messages import Message
from companion.rules.editions import sakura
from companion.ui.editions.cards import Card

_WHEN = {
    **dict.fromkeys(("dead_end", "dam"), Message("Once a game.")),
    **dict.fromkeys(
        (*sakura.COLLECTORS, "cherry_blossoms"),
        Message("When an objective of its terrain is completed, and again at the end of the game."),
    ),
    **dict.fromkeys(
        ("drinks", "onigiri", "gift"),
        Message("After a later game, 5 blossoms make a used card ready again."),
    ),
    "temples": Message("At set-up, its tiles and the 3 removed ones go on the temple board."),
}

_HOW = {
    "crossroads": Message("Lay it like any other tile: its road runs three ways."),
    "lake": Message("Lay it like any other tile: its river runs three ways."),
    "cherry_blossoms": Message("Your collectors gather blossoms, which score 1 and can be spent."),
    **dict.fromkeys(
        ("moss_collector", "rice_farmer", "sumo_wrestler"),
        Message("Each edge of its tile that matches scores 1."),
    ),
    **dict.fromkeys(("drinks", "onigiri", "gift"), Message("Play it once, as your card says.")),
    "temples": Message(
        "Bring them into play as your card says: a temple with matching edges all round scores 6."
    ),
    "hot_springs": Message(
        "A closed spring scores 3, and so does each completed wraparound objective beside it."
    ),
    "bridges": Message("Each bridge on your longest river scores 5."),
    "gates": Message("Each gate on your longest road scores 5."),
    "hermit": Message("Leave him alone: each of his edges with no neighbour scores 3."),
    "observatory": Message("If it stands in a closed flag zone, each closed flag zone scores 3."),
    "cartographer": Message("Each objective tile in the direction he looks scores 2."),
    "mt_fuji": Message("Complete the mountain, and 4 objectives stay open instead of 3."),
    "colorful_flag": Message("Its flag counts as a flag of any colour."),
    "daimyo": Message(
        "His sign shows an objective beside him as completed: read the card for how."
    ),
    "ship_pier": Message("Each tile between the ship and the pier scores 1."),
    "ox_cart_trading_post": Message("Each tile between the cart and the post scores 1."),
    "poet": Message("Each of his edges that touches meadow scores 3."),
}

CARDS = {key: Card(_WHEN.get(key), _HOW.get(key)) for key in _WHEN | _HOW}
