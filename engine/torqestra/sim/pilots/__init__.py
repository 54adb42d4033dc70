"""The pilots, who turn a tactics sheet into commands.

They read the world and write only their own robots' commands. They never read an opponent's command, and
they settle every tie in their own team's frame, so it cannot matter which team decides first or starts west.
"""

# Any change to what pilots command, their tuning numbers included, is a new version.
PILOT_VERSION = 2
