"""Takes the place of manage.py under the stack, and keeps a diary of what it is asked to do."""

import os
import signal
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

COMMAND = sys.argv[1]
HOME = Path(os.environ["TWL_HOME"])


def note(text):
    with (HOME / "diary").open("a") as diary:
        print(text, file=diary)


def stop(*_):
    note(f"stop {COMMAND}")
    sys.exit()


class Health(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200 if self.path == "/health/" else 404)
        self.end_headers()


def main():
    signal.signal(signal.SIGTERM, stop)
    (HOME / f"{COMMAND}.pid").write_text(str(os.getpid()))
    if os.environ.get("FAILING_COMMAND") == COMMAND:
        sys.exit(f"{COMMAND} is out of order")
    if COMMAND == "worker":
        # Like a pool process that its parent forgets.
        (HOME / "straggler.pid").write_text(str(subprocess.Popen(["sleep", "120"]).pid))
    note(" ".join(sys.argv[1:3]))
    if COMMAND == "serve":
        HTTPServer(("127.0.0.1", int(sys.argv[3])), Health).serve_forever()
    elif COMMAND in ("worker", os.environ.get("HANGING_COMMAND")):
        signal.pause()


if __name__ == "__main__":
    main()
