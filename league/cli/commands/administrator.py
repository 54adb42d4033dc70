from argparse import ArgumentParser, Namespace

from engine.errors import Refused, Unreadable
from league.accounts.first_administrator import appoint
from league.accounts.services import clean_email
from league.cli.database import migrate
from league.cli.options import add_json, add_port
from league.cli.output import print_json, say
from league.cli.server import link_to_port


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("email", metavar="EMAIL", help="of a new account, or of one that exists")
    add_port(parser)
    add_json(parser)


def run(options: Namespace) -> int:
    try:
        email = clean_email(options.email)
    except Refused as malformed:
        raise Unreadable(*malformed.problems) from None
    link_to_port(options.port)
    migrate()
    account, link = appoint(email)
    if options.json:
        print_json({"email": account.email, "link": link})
    else:
        purpose = "To choose its password" if account.is_pending else "Its password is unchanged. To reset it"
        say(f"{account.email} is an administrator. {purpose}, open this while the site is being served:")
        say(link)
    return 0
