import socket
import subprocess
from contextlib import suppress

import pytest
from celery import Celery
from kombu import Connection
from kombu.common import ignore_errors
from kombu.exceptions import OperationalError

from league.config.broker import broker_settings
from league.config.workers import leave_lost_tasks_to_the_sweep
from tests.deploy.harness import needs_program, needs_servers
from tests.league.processes import free_port, wait_until


def connect(url):
    app = Celery(set_as_current=False, fixups=[])
    app.conf.update(broker_settings(url))
    with app.connection_for_write() as connection:
        return connection.ensure_connection(max_retries=0).connected


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@needs_servers
@needs_program("openssl")
def test_a_redis_behind_tls_needs_a_certificate_that_is_trusted(tmp_path):
    port = free_port()
    certify = "openssl req -x509 -newkey ed25519 -nodes -keyout key -out certificate -subj /CN=redis"
    subprocess.run([*certify.split(), "-addext", "subjectAltName=IP:127.0.0.1"], cwd=tmp_path, check=True)
    serve = f"redis-server --bind 127.0.0.1 --port 0 --tls-port {port} --tls-auth-clients no"
    command = [*serve.split(), "--tls-cert-file", "certificate", "--tls-key-file", "key"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as redis:
        try:
            wait_until(lambda: is_listening(port), "Redis")
            with pytest.raises(OperationalError, match="certificate verify failed"):
                connect(f"rediss://127.0.0.1:{port}/0")
            assert connect(f"rediss://127.0.0.1:{port}/0?ssl_ca_certs={tmp_path}/certificate")
        finally:
            redis.kill()


@needs_servers
def test_a_worker_can_close_a_lost_connection_while_it_holds_a_task(tmp_path):
    leave_lost_tasks_to_the_sweep()
    port = free_port()
    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as redis:
        try:
            connection = Connection(f"redis://127.0.0.1:{port}/0")
            connection.ensure_connection(max_retries=100, interval_start=0.1, interval_step=0)
            queue = connection.SimpleQueue("tasks")
            queue.put("held")
            assert queue.get(timeout=5).payload == "held"
            # As in a worker, a second channel listens too, and both are left waiting on Redis.
            connection.SimpleQueue("control", channel=connection.channel()).consumer.consume()
            with suppress(queue.Empty):
                queue.get(timeout=0.05)
        finally:
            redis.kill()

    # What Celery does when Redis goes away.
    with suppress(Exception):
        connection.collect()
    ignore_errors(connection, connection.close)
    assert not connection.connected
