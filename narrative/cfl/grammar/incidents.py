"""Verbs and nouns for what one robot does to another, and for what it does to itself."""

# As the founding ruleset names them. A kind that a later ruleset adds is known by its family, if at all.
WEAPONS = {
    "ram": "ram", "fixed_spike": "fixed spike", "overhead_thwack": "overhead thwack", "thwack": "thwack",
    "y_drive": "Y-drive", "disc": "disc", "bar": "bar", "drum": "drum", "saw": "saw", "shell": "shell",
    "ring": "ring", "cage": "cage", "lifter": "lifter", "clamp": "clamp", "flipper": "flipper",
    "hammer": "hammer", "axe": "axe", "sword": "sword", "claw": "claw", "pneumatic_spike": "pneumatic spike",
    "piston_spike": "piston spike", "ramming_bar": "ramming bar",
}  # fmt: skip

_NAMED = "\n".join(f"{words.lower().replace('-', ' ')} {{weapon={kind}}}" for kind, words in WEAPONS.items())

PHRASES = {
    "named_weapon": _NAMED,
    "weapon": """
        <named_weapon> | [<named_weapon>] spinner {family=spinner} | spinning <named_weapon> {family=spinner}
        spike {sort=spike}
    """,
    "zone": """
        front {zone=front} | side/flank {zone=side} | corner {zone=corner} | top/lid {zone=top}
        wheel/wheels {zone=wheels}
    """,
    "a_wheel": "(a | one) [left {side=left} | right {side=right}] wheel | another wheel",
    "tear_off": "~tear/~rip/~take/~knock/~shear off | ~tear/~rip away | ~remove",
    "open_up": """
        ~open [up] | ~tear/~rip/~cut/~split open | ~breach | ~pierce | ~puncture | ~hole | ~cut through/into
    """,
    "does_to": """
        <knock_out> {kind=knockout}
        (~hit | ~strike | ~catch | ~connect with | ~land on) {kind=hit}
        (~damage | ~hurt) {kind=damage} | ~ram {kind=hit weapon=ram}
        (~counter | ~hit/~strike back at) {kind=hit counter=counter}
        (~flip | ~throw | ~toss | ~launch) {kind=flip}
        (~overturn | ~invert | ~upend | ~turn/~flip over) {kind=overturn}
        ~strand {kind=overturn recovery=stranded}
        (~lift | ~hoist) {kind=lift} | (~shove | ~push) {kind=shove}
        (~outflank | ~get round/around/past) {kind=exchange approach=outflanked}
        <open_up> {kind=opening}
    """,
    "blow": """
        <open_up> (a | the) <zone> [armour | panel] {kind=opening}
        ~knock/~take <other:party> out {kind=knockout} | ~finish <other:party> off {kind=knockout}
        (~hit | ~strike | ~catch) <other:possessor> <zone> {kind=hit}
        (~hit | ~strike | ~catch) <other:one> for <size:amount> <damage_done> {kind=hit}
        (~flip | ~throw | ~toss | ~launch) <other:one> <size:feet> [into the air | high | up] {kind=flip}
        ~flip/~throw/~toss/~launch <other:one> into the air {kind=flip}
        ~turn/~flip/~tip <other:one> (over | upside down | on/onto its back) {kind=overturn}
        ~leave <other:one> (stranded | helpless) [upside down | on its back] {kind=overturn recovery=stranded}
        ~knock/~throw/~send <other:one> (back/flying [<size:feet>] \
            | <size:feet> back/backwards) {kind=knockback}
        ~shove/~push <other:one> (back | around | about | across the arena) {kind=shove}
        ~drive <other:one> back {kind=punt}
        ~lift <other:one> off the floor/ground {kind=lift}
        ~open/~tear/~rip/~cut <other:one> (up | open) {kind=opening}
        <open_up> <other:possessor> (<zone> [armour | panel] | armour) {kind=opening}
        (~tear/~rip/~take/~knock/~shear <a_wheel> off/from | <tear_off> <a_wheel> from) <other:one> \
            {kind=wheel}
        <tear_off> (<a_wheel> | <other:possessor> [left {side=left} | right {side=right}] wheel \
            | one of <other:possessor> wheels) {kind=wheel}
        ~tear/~rip/~take/~knock <a_wheel> off {kind=wheel}
        ~stall <other:possessor> (spinner | weapon) {kind=stall}
        <knock_out> (a | one) part of <other:one> {kind=part_stopped}
        <knock_out> one of <other:possessor> parts {kind=part_stopped}
    """,
    "damage_done": "damage [point/points] | point/points [of damage]",
    "done_to": """
        <knocked_out> {kind=knockout} | (^hit | ^strike | ^catch) {kind=hit} | ^damage {kind=damage}
        (^flip | ^throw | ^toss | ^launch) [<size:feet>] [into the air] {kind=flip}
        (^overturn | ^invert | ^upend | ^turn/^flip (over | upside down | on/onto its back)) {kind=overturn}
        [left] stranded [upside down | on its back] {kind=overturn recovery=stranded}
        (^lift | ^hoist) {kind=lift} | (^shove | ^push) [back | around] {kind=shove}
        ko ' d {kind=knockout}
        ^knock/^throw back [<size:feet>] {kind=knockback}
        (^open up | ^tear/^rip/^cut open | ^breach) {kind=opening} \
            | ^outflank {kind=exchange approach=outflanked}
    """,
    "does": """
        (~hit | ~strike) back {kind=hit counter=counter} | ~counter {kind=hit counter=counter}
        ~press [forward] {kind=plan stance=press} | ~come out pressing {kind=plan stance=press}
        (~wait | ~hang/~sit/~hold back | ~play a waiting game) {kind=plan stance=wait}
        (~fight steadily | ~hold/~keep a steady line) {kind=plan stance=steady}
        (~aim for/at | ~go for/after | ~target) (the | a) <aim> {kind=plan}
        ~be a [<size:figure> part] multibot {kind=multibot}
    """,
    "aim": "corner/corners {aim=corner} | side/sides/flanks {aim=side} | wheels {aim=wheels}",
    "undergoes": """
        (~lose | ~shed) <a_wheel> {kind=wheel} [to <agent>]
        ~lose (a | one) (part | of its parts) {kind=part_stopped} [to <agent>]
        (~lose | ~break | ~wreck | ~destroy | ~burn out) its [own] (weapon | <weapon>) {kind=weapon_dead}
        (~knock itself out | ~stop/~destroy/~wreck/~immobilise itself | self ~destruct \
            | ~wreck/~destroy/~kill its own drive) {kind=knockout cause=self_damage}
        (~right itself | self ~right | ~get back on its wheels) {kind=overturn recovery=self_righted}
        [~keep] ~run/~drive/~carry/~fight [on] (upside down | inverted) {kind=overturn recovery=invertible}
        could not (right itself | self right | get back up) {kind=overturn recovery=stranded}
    """,
    "incident_noun": """
        [<timing>] <ko> {kind=knockout} | (finishing | knockout) blow/hit {kind=knockout}
        [<quality>] [<weapon>] hit/blow/strike {kind=hit} | counter [hit/blow] {kind=hit counter=counter}
        flip {kind=flip} | lift {kind=lift} | damage {kind=damage}
    """,
    "agent": "<other:possessor> <weapon>",
    "mishap": """
        {act=incident kind=hit} <subject:possessor> <weapon> (~land/~score/~deliver a/an [<quality>] \
            hit/blow/strike | ~strike/~hit/~connect/~land [home])
        {act=amount} <subject:possessor> <weapon> <flow> <quantity>
        {act=incident kind=weapon_dead passive} <subject:possessor> [own] (weapon | <weapon>) (~die \
            | ~break [down] | ~fail | ~give out/up | ~destroy/~wreck itself | ~tear/~shake itself apart \
            | ~burn out)
        {act=incident} <subject:possessor> <weapon> <blow>
        {act=incident kind=opening passive} <subject:possessor> (<zone> [armour | panel] \
            | armour) (<be> (^open [up] | ^tear/^rip/^cut open | ^breach | ^pierce) [by <agent>] | ~give way)
        {act=incident kind=hit harm=harmless} <subject:possessor> <weapon> (~bounce/~glance off <other:one> \
            | ~bounce/~glance off <other:possessor> <zone>)
        {act=incident kind=slip} <subject:possessor> spike (~slip | ~skid) [off <other:one>]
        {act=incident kind=damage order=first} first blood <credited_to>
    """,
    "impersonal": """
        {act=incident impersonal kind=standoff} <count:amount> exchange/exchanges (~end/~pass (without \
            [any] | with no) contact | ~be tied/drawn/standoffs)
        {act=incident impersonal kind=standoff} (there ~be no contact | neither robot ~make contact \
            | it ~be a standoff | the robots ~circle [each other]) {needs_a_time}
    """,
    "narrowing": """
        with (its/a/the <weapon> [blow/hit/strike] | a blow/hit from its <weapon>)
        (on | in | to | at) (the | its | a) <zone> | head on ({zone=front} | {approach=head_on})
        from above {zone=top}
        (for | worth | doing) <size:amount> <damage_done>
        (harmlessly | to no effect | without [doing] [any] damage) {harm=harmless}
        on the counter {counter=counter}
        (on | with) the landing {cause=landing}
        early [on | in <the_match>] {timing=early} | late [on | in <the_match>] {timing=late}
    """,
    "tail": ", to no effect {harm=harmless}",
    "achieve": "~do | ~deal",
    "which_one": "(the | <the_match> <s> | <among:owner>) heaviest/biggest/hardest {order=heaviest}",
    "narrowing_aside": "with its/a/the <weapon>",
    "predicate": """
        {act=incident kind=part_stopped passive} ~lose <count:amount> (part/parts | of its parts)
        {act=incident kind=part_stopped passive} ~lose <count:amount> of its \
            {link=free act=incident kind=multibot} <size:figure> parts
        {act=incident kind=run lasting_to=the_end} ~win/~take [each of \
            | all of] the last/final/closing <size:threshold> exchanges
        {act=incident kind=knockout} ~finish the job | {act=incident kind=knockout} <achieve> (a/an \
            | the) [<timing>] <ko>
        {act=incident passive} ~survive <be> <done_to> \
            {link=free act=incident kind=knockout passive span=match} <count:nothing>
        {act=incident kind=exchange} ~win/~take/~claim <when:turn>
        {act=incident kind=exchange passive} ~lose <when:turn>
        {act=incident kind=exchange} (~win/~take the exchange \
            | ~take/~seize/~win the initiative) {needs_a_time}
        {act=incident kind=run} ~win/~take (<size:figure> exchanges (in a row | running | on the trot) \
            | <size:figure> straight/consecutive/successive exchanges) [from <when:turn> [on/onwards]]
        {act=incident kind=damage order=first} ~draw first blood
        {act=incident kind=hit order=first} ~hit/~strike/~land first
        {act=incident kind=hit} ~land/~score/~deliver a/an [<quality>] [<weapon>] hit/blow/strike
        {act=incident kind=knockout passive} ~survive [<the_match>] <count:nothing>
        {act=incident kind=knockout} (~knock each other out | ~stop each other) <other:each_other>
        {act=incident kind=hit simultaneous} ~trade/~exchange hits/blows (<other:each_other> \
            | with <other:one>)
    """,
}
