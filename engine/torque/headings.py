"""What people call the values of a ruleset."""

from engine.sport import Figure

_HEADINGS = {
    "health": ("Starting and greatest health", ""),
    "hyper_rage": ("Rage for hyper mode", ""),
    "mana": ("Starting and greatest mana", ""),
    "mana_recovery": ("Mana recovered after a turn", ""),
    "scramble_twists": ("Length of a scramble", "twists"),
    "most_scrambles": ("Most scrambles for a level clash", ""),
    "roster_size": ("Players on a roster", ""),
    "turn_limit": ("Longest game", "turns"),
    "replays": ("Most replays of a drawn playoff", ""),
    "forfeit_score": ("Score for a win by forfeit", ""),
    "turn_ms": ("Length of a turn", "ms"),
    "first_wait_ms": ("Longest wait before a team's first turn", "ms"),
    "wait_ms": ("Longest wait before a later turn", "ms"),
    "idle_turns": ("Silence that abandons a fixture", "turns"),
    "most_twists": ("Most twists by a person in a turn", ""),
    "level": ("Level in a season", ""),
    "easy_twists": ("Easy budget", "twists"),
    "standard_twists": ("Standard budget", "twists"),
    "hard_twists": ("Hard budget", "twists"),
    "lookahead": ("Longest sequence considered", "twists"),
    "miss_penalty": ("Mana that a wizard would pay to aim one place nearer", ""),
    "defence_up_mana": ("Least mana for Defence Up", ""),
    "attack_weight": ("Standard attack weight", ""),
    "defence_weight": ("Standard defence weight", ""),
    "most_weight": ("Greatest weight", ""),
    "offender_above_percent": ("Standard health above which to choose Offender", "%"),
    "heal_at": ("Standard health at which to heal", ""),
    "spells": ("Standard order of spells", ""),
    "stickers": ("Stickers, row by row", ""),
    "knight": ("On a knight's cube", ""),
    "wizard": ("On a wizard's cube", ""),
    "mana_per_level": ("Raw cost of each level", "mana"),
    "effect_per_level": ("Effect of each level", ""),
}


def ruleset_heading(key: str) -> Figure:
    return Figure(key, *_HEADINGS.get(key, (key.replace("_", " ").capitalize(), "")))
