"""Who did what to whom. A sport supplies the verbs and nouns, each with its `kind` of incident."""

PHRASES = {
    "predicate": """
        {act=incident} <blow> [first {order=first}] [<to_close>]
        {act=incident passive} (<be> | ~get) <done_to> [first {order=first} | <count:times>] [<setting>] \
            [by <agent>] [<to_close>]
        {act=incident passive} <done_to> by <agent>
        {act=incident} <does> [first {order=first}]
        {act=incident passive} <undergoes> [first {order=first}] [<to_close>]
        {act=incident} <achieve> <which_one> <incident_noun> [<setting>] [<upon_whom>]
        {act=incident} <achieve> (a/an | the) <incident_noun> <upon_whom> [<to_close>]
        {act=incident passive} <be> the <order> [<kind_of_one>] (<done_to> | <fallen>)
        {act=incident closing echo=active} <close>
        {act=incident closing} <close> (by | ,) <blow>
        {act=incident closing} <close> with a/an/the <incident_noun> <upon_whom>
        {act=incident kind=score} ~score
        {act=incident kind=score order=first} (~open the scoring | ~put <own_team:one_team> on the board \
            first | ~score/~get/~claim/~take (the match <s> | the) first/opening point/points | ~get the \
            scoring/scoreboard started/going/moving | ~score first | ~score/~get/~claim/~put/~take the \
            first/opening point/points | <be> first on the board | ~get on the board first)
        {act=incident passive} <be> [left] <done_to> (and | ,) {link=tied act=incident passive} <done_to> \
            [by <agent>]
        {act=incident passive} (<be> left | ~end up | ~finish [up]) <done_to> [by <agent>]
        {act=incident} <achieve> <count:amount> <incident_noun> <upon_whom>
        {act=incident} <achieve> its/their (only/lone/sole <count:just_one>) <incident_noun> {link=namely} \
            <upon_whom>
    """,
    "agent": "<other:party>",
    "upon_whom": """
        [,] (on | against | of) <other:party> | [,] at the expense of <other:party> | [,] [by] <blow>
        [,] at <other:possessor> expense | , with <other:one> (the | as the | its) victim
    """,
    "achieve": """
        ~draw | ~score | ~claim | ~record | ~land | ~get | ~make | ~register | ~deliver | <be> credited with
        ~have | ~strike | ~take | ~bag | ~produce | ~apply
    """,
    "which_one": """
        (the | <the_match> <s> | <among:owner> | <rounds:one_round> <s>) (<order> | only {order=only})
    """,
    "the_end_of": "<rounds:rounds> | <the_match> | it {it} | things | proceedings",
    "close": """
        (~end | ~finish [off] | ~close [out] | ~wrap up | ~settle | ~seal | ~round off) <the_end_of>
        ~bring <the_end_of> to an/a end/close
    """,
    "to_close": "{closing} (to <close> | that/which <close>)",
    "inverted": """
        {act=incident} <subject:everyone> {together} <which_one> <incident_noun> [<setting>] (~come \
            | ~arrive | ~happen | ~land) [<setting>] [<upon_whom>]
        {act=incident} <which_one> <incident_noun> [<setting>] <credited_to> [<upon_whom>]
        {act=incident} <subject:possessor> {among=self} <order> <incident_noun> [<setting>] (~come | ~be) \
            [<upon_whom>]
        {act=incident} <subject:possessor> only/lone/sole/one (<incident_noun> | <victim_noun>) \
            <count:just_one> [<setting>] {link=namely} ((~come | ~be) [<setting>] [<upon_whom> \
            | <other:one>] | , <upon_whom> , {closing} <close>)
        {act=incident passive} the <order> [<kind_of_one>] (to ~be <done_to> | <done_to> | <fallen> \
            | to <undergoes>) [<setting>] <be> <subject:one>
        {act=incident} the <order> [<kind_of_one>] to <does> [<setting>] <be> <subject:one>
        {act=incident} it ~take <subject:one> <when:lapse> [of <rounds:one_round>] to <does_to> <other:one>
        {closing} <the_end_of> (~end | ~finish | ~close | ~come to an end | ~be over) [<when:moment>] (when \
            | with | as) (<subject:party> (<verbs> | <state>) | <mishap>)
        <mishap> [<to_close>]
        {act=incident kind=score order=first} the first/opening point/points [<setting>] <credited_to>
        {act=incident together} <subject:everyone> it ~take <when:lapse> for <which_one> <incident_noun> \
            [<setting>] to ~come/~arrive
        {act=incident} <subject:possessor> <incident_noun> <upon_whom> [<setting>] (~be the <order> [one] \
            [<setting>] | {closing} <close>)
    """,
    "narrowing": """
        (on | against | to) <other:one_robot> | (on | to) <other:one_team>
        (on | to | against) <other:robots>
    """,
    "a_blow": """
        {act=incident} [a/an | <which_one> | the] <incident_noun> [<setting>] [<upon_whom>] [<to_close>]
    """,
    "blow": """
        <does_to> <other:party>
    """,
}
