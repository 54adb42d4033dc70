"""The forms of English verbs."""

# The past tense, then the past participle.
_IRREGULAR = {
    "beat": "beat beaten", "become": "became become", "bear": "bore borne", "bite": "bit bitten", "blow": "blew blown", "burst": "burst burst", "fly": "flew flown",
    "steal": "stole stolen", "withstand": "withstood withstood", "begin": "began begun", "break": "broke broken",
    "bring": "brought brought", "build": "built built", "burn": "burnt burned", "come": "came come",
    "cut": "cut cut", "deal": "dealt dealt", "do": "did done", "draw": "drew drawn", "fall": "fell fallen",
    "fight": "fought fought", "find": "found found", "get": "got got", "give": "gave given", "go": "went gone",
    "have": "had had", "hit": "hit hit", "hold": "held held", "keep": "kept kept", "lead": "led led",
    "leave": "left left", "let": "let let", "lie": "lay lain", "lose": "lost lost", "make": "made made",
    "meet": "met met", "outdo": "outdid outdone", "outhit": "outhit outhit", "outshoot": "outshot outshot",
    "overcome": "overcame overcome", "overtake": "overtook overtaken", "put": "put put", "rise": "rose risen",
    "run": "ran run", "say": "said said", "see": "saw seen", "send": "sent sent", "set": "set set",
    "shoot": "shot shot", "shut": "shut shut", "sink": "sank sunk", "sit": "sat sat", "spend": "spent spent",
    "split": "split split", "stand": "stood stood", "strike": "struck struck", "cling": "clung clung", "shine": "shone shone", "sting": "stung stung", "outfight": "outfought outfought",
    "grow": "grew grown", "shrink": "shrank shrunk", "tear": "tore torn", "swing": "swung swung", "hang": "hung hung", "sweep": "swept swept",
    "take": "took taken", "throw": "threw thrown", "undo": "undid undone", "upset": "upset upset",
    "win": "won won",
}  # fmt: skip
_DOUBLING = {
    "admit", "bag", "begin", "chip", "cut", "drop", "get", "hit", "let", "level", "log", "nip", "outgun", "outhit",
    "pip", "rip", "shrug", "put", "run", "scrap", "set", "ship", "shut", "sit", "slip", "split", "strip", "bat", "dip", "mop", "wrap", "dig", "repel", "star", "swat", "stop", "net", "tot", "stun", "top", "total",
    "upset", "win",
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
