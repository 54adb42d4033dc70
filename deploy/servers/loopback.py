"""The one address that the stack listens on."""

import socket

from servers.errors import StackError

HOST = "127.0.0.1"


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


def require_free(port: int) -> None:
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise StackError(f"cannot use port {port}: {error.strerror}. Choose another with --port.") from None
