"""The forms of English verbs."""

# The past tense, then the past participle.
_IRREGULAR = {
    "bear": "bore borne", "beat": "beat beaten", "become": "became become", "begin": "began begun",
    "bite": "bit bitten", "blow": "blew blown", "break": "broke broken", "bring": "brought brought",
    "build": "built built", "burn": "burnt burned", "burst": "burst burst", "cast": "cast cast",
    "catch": "caught caught", "choose": "chose chosen", "shed": "shed shed", "slay": "slew slain",
    "cling": "clung clung", "come": "came come", "cut": "cut cut", "deal": "dealt dealt", "dig": "dug dug",
    "do": "did done", "draw": "drew drawn", "drive": "drove driven", "fall": "fell fallen",
    "fight": "fought fought", "find": "found found", "fly": "flew flown", "get": "got got",
    "give": "gave given", "go": "went gone", "grind": "ground ground", "grow": "grew grown",
    "hang": "hung hung", "have": "had had", "hit": "hit hit", "hold": "held held", "keep": "kept kept",
    "lead": "led led", "leave": "left left", "let": "let let", "lie": "lay lain", "lose": "lost lost",
    "make": "made made", "meet": "met met", "outdo": "outdid outdone", "outhit": "outhit outhit",
    "outshoot": "outshot outshot", "overcome": "overcame overcome", "overtake": "overtook overtaken",
    "put": "put put", "read": "read read", "rise": "rose risen", "run": "ran run", "say": "said said",
    "see": "saw seen", "send": "sent sent", "set": "set set", "shine": "shone shone", "shoot": "shot shot",
    "shrink": "shrank shrunk", "shut": "shut shut", "sink": "sank sunk", "sit": "sat sat",
    "slide": "slid slid", "spend": "spent spent", "split": "split split", "stand": "stood stood",
    "steal": "stole stolen", "sting": "stung stung", "strike": "struck struck", "sweep": "swept swept",
    "swing": "swung swung", "take": "took taken", "tear": "tore torn", "tell": "told told",
    "throw": "threw thrown", "undo": "undid undone", "upset": "upset upset", "wear": "wore worn",
    "win": "won won", "wind": "wound wound", "withstand": "withstood withstood",
}  # fmt: skip
_DOUBLING = {
    "admit", "flip", "prefer", "ram", "shed", "skid", "tip",
    "bag", "bat", "begin", "cancel", "chip", "control", "cut", "dig", "dip", "drop", "equal",
    "get", "grab", "hit", "let", "level", "log", "mop", "net", "nip", "outgun", "outhit", "outstrip", "pip",
    "put", "repel", "rip", "run", "scrap", "set", "ship", "shrug", "shut", "sit", "slip", "snap", "split",
    "star", "stop", "strip", "stun", "swat", "top", "tot", "total", "upset", "win", "wrap",
}  # fmt: skip
_BE = ("be", "is", "are", "was", "were", "been", "being")


def forms(verb: str) -> set[str]:
    if verb == "be":
        return set(_BE)
    past = _IRREGULAR.get(verb, participle(verb)).split()
    return {
        verb,
        _third_person(verb),
        *past,
        f"{verb[:-2]}ying" if verb.endswith("ie") else f"{_stem(verb)}ing",
    }


def participle(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb].split()[1]
    return f"{verb[:-1]}ied" if _ends_in_consonant_and_y(verb) else f"{_stem(verb)}ed"


def _stem(verb: str) -> str:
    if verb in _DOUBLING:
        return verb + verb[-1]
    return verb if verb.endswith("ee") else verb.removesuffix("e")


def _third_person(verb: str) -> str:
    if verb == "have":
        return "has"
    if _ends_in_consonant_and_y(verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if verb.endswith(("s", "sh", "ch", "o")) else f"{verb}s"


def _ends_in_consonant_and_y(verb: str) -> bool:
    return verb.endswith("y") and verb[-2] not in "aeiou"
