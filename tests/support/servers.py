"""Running one of deckkit's servers as users run it, and sending it requests."""

import http.client
import subprocess
import sys
from contextlib import closing, contextmanager

PATIENCE = 60
"""The seconds for which anything is waited for."""


@contextmanager
def started(*arguments):
    command = [sys.executable, "-m", "deckkit", *map(str, arguments), "--no-open"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def send(port, method, path, body, headers):
    """The response, with its body as `content`."""
    with closing(http.client.HTTPConnection("127.0.0.1", port, PATIENCE)) as connection:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        response.content = response.read()
        return response
