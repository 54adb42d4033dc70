"""Who did what to whom. A sport supplies the verbs and nouns, each with the `kind` of incident that it tells."""

PHRASES = {
    "predicate": """
        {act=incident} <does_to> <other:party> [first {order=first}]
        {act=incident passive} <be> <done_to> [first {order=first} | <count:times>] [<setting>] [by <agent>]
        {act=incident passive} <done_to> by <agent>
        {act=incident} <does> [first {order=first}]
        {act=incident passive} <undergoes> [first {order=first}]
        {act=incident} <achieve> <which_one> <incident_noun> [[,] (on | against | by <does_to>) <other:one>]
        {act=incident passive} <be> the <order> [<among:one_team>] [robot/machine/one] <done_to>
        {act=incident kind=score} ~score
        {act=incident kind=score order=first} (~open the scoring | ~score first | ~score/~get/~claim the first/opening point/points)
    """,
    "agent": "<other:party>",
    "achieve": "~score | ~claim | ~record | ~land | ~get | ~make | ~register | ~deliver | <be> credited with",
    "which_one": "(the | <the_match> <s> | <among:owner>) (<order> | only {order=only})",
    "inverted": """
        {act=incident} <subject:everyone> {together} <which_one> <incident_noun> [<setting>] (~come | ~arrive | ~happen)
        {act=incident} <which_one> <incident_noun> [<setting>] (~go/~belong/~fall to | ~come from | <be> scored/made/landed by) <subject:one>
        {act=incident passive} the <order> [<among:one_team>] robot/machine (to ~be <done_to> | <done_to> | to <undergoes>) [<setting>] <be> <subject:one>
        {act=incident} the <order> [<among:one_team>] robot/machine to <does> [<setting>] <be> <subject:one>
        {act=incident} it ~take <subject:one> <when:lapse> to <does_to> <other:one>
    """,
    "narrowing": "(on | against | to) <other:one_robot> | (on | to) <other:one_team> | (on | to | against) <other:robots>",
}
