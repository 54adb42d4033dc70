"""A stand-in for a model's server, on loopback, that gives scripted answers and keeps what it was sent."""

import json
import socket
from collections import deque
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import NamedTuple

_POLL_SECONDS = 0.01


class Request(NamedTuple):
    path: str
    headers: dict[str, str]
    body: dict

    @property
    def text(self):
        return "\n".join(message["content"] for message in self.body["messages"])


def sends(body, status=200, headers=None):
    def answer(handler):
        _begin(handler, status, {"Content-Length": str(len(body)), **(headers or {})})
        handler.wfile.write(body)

    return answer


def says(text, finish_reason="stop"):
    """The model knows the teams of a report as `Team1` and `Team2`, and their robots as `Robot1` onwards."""
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish_reason}
    return sends(json.dumps({"object": "chat.completion", "choices": [choice]}).encode())


def fails(status, message="no"):
    return sends(json.dumps({"error": {"message": message}}).encode(), status)


def stays_silent(handler):
    handler.server.closing.wait()


def drips(handler):
    _begin(handler, 200, {})
    while not handler.server.closing.wait(_POLL_SECONDS):
        handler.wfile.write(b" ")


def floods(status):
    def answer(handler):
        _begin(handler, status, {})
        while not handler.server.closing.is_set():
            handler.wfile.write(b" " * 65_536)

    return answer


def _begin(handler, status, headers):
    handler.send_response(status)
    for name, value in {"Content-Type": "application/json", **headers}.items():
        handler.send_header(name, value)
    handler.end_headers()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        self.server.requests.append(Request(self.path, headers, body))
        answers = self.server.answers
        # The client hangs up on an answer that is too slow or too large.
        with suppress(ConnectionError):
            (answers.popleft() if len(answers) > 1 else answers[0])(self)

    def log_message(self, *_):
        """Keeps the tests' output quiet."""


class ModelServer(ThreadingHTTPServer):
    def __init__(self, answers):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answers, self.requests, self.closing = deque(answers), [], Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"


@contextmanager
def model_server(*answers):
    """Gives the answers in order, and then the last one again. An answer is a function of the handler."""
    with ModelServer(answers) as server:
        Thread(target=server.serve_forever, args=[_POLL_SECONDS], daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


def closed_url():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
