import subprocess
from contextlib import suppress

from kombu import Connection
from kombu.common import ignore_errors

from league.config.celery import leave_lost_tasks_to_the_sweep
from tests.deploy.harness import needs_servers
from tests.league.processes import free_port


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
