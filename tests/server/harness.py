"""Real server processes on loopback, and a small client for them."""

import copy
import json
import os
import stat
import subprocess
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from threading import Barrier

import httpx
from websockets.sync.client import connect

SOURCE = Path(__file__).parents[2] / "py"
LOWEST = (
    SOURCE.parent / ".venv/lowest" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
)
SERVE = ["-m", "meadowmaker.cli", "serve"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(SOURCE)}
TIMEOUT = 30
RACERS = 8
ROOMY = [
    "--max-requests-per-second=1000000",
    "--max-lobbies-per-address=10000",
    "--max-games-per-day=1000000",
    "--bot-seconds=0",
]


class Server:
    def __init__(self, database, log, *flags, site=False, python=sys.executable):
        self.database = database
        self.log = log
        self.command = [python, *SERVE, "--db", str(database), *flags]
        self.command += [] if site else ["--api-only"]
        self.port = 0
        self.http = httpx.Client(timeout=TIMEOUT, trust_env=False, verify=False)
        self.start()

    def start(self):
        """A restart keeps the port, as it would for real players."""
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                env=ENVIRONMENT,
            )
        self.greeting = self.process.stdout.readline()
        assert "http://" in self.greeting, self.log.read_text()
        self.whereabouts = self.process.stdout.readline()
        self.url = self.greeting.split()[4].rstrip("/")
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate(timeout=TIMEOUT)
        return self.process.returncode

    def call(self, method, path, body=None, token=None, **options):
        if token:
            options["headers"] = {"Authorization": f"Bearer {token}"}
        return self.http.request(method, f"{self.url}/api{path}", json=body, **options)

    def socket_url(self, code):
        return f"ws://127.0.0.1:{self.port}/api/games/{code}/live"

    @contextmanager
    def watch(self, code, **options):
        options = {"proxy": None, "max_queue": None, "open_timeout": TIMEOUT, **options}
        with connect(self.socket_url(code), **options) as connection:
            yield Socket(connection)


class Cluster:
    """Servers on one database. Each call and each socket goes to the next in turn."""

    def __init__(self, *servers):
        self.servers = servers
        self._for_calls = cycle(servers)
        self._for_sockets = cycle(servers)

    def call(self, *arguments, **options):
        return next(self._for_calls).call(*arguments, **options)

    def watch(self, code, **options):
        return next(self._for_sockets).watch(code, **options)


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def receive(self):
        return json.loads(self.connection.recv(TIMEOUT))

    def until(self, **wanted):
        """Skip to the first message that has these values."""
        while True:
            message = self.receive()
            if all(key in message and message[key] == value for key, value in wanted.items()):
                return message

    def hello(self, token=None):
        self.send(type="hello", token=token)
        return self.until(type="you")["seat"]


class Table:
    """A lobby with these people in it."""

    def __init__(self, server, names=("Ada", "Bo"), seats=None):
        self.server = server
        created = server.call("POST", "/games", {"name": names[0], "seats": seats or len(names)})
        assert created.status_code == 201, created.text
        self.code = created.json()["code"]
        self.tokens = [created.json()["token"]]
        for name in names[1:]:
            self.tokens.append(ok(self.post("join", body={"name": name}))["token"])

    def post(self, action, seat=None, body=None, token=None):
        token = token if seat is None else self.tokens[seat]
        return self.server.call("POST", f"/games/{self.code}/{action}", body, token)

    def free(self, number, seat):
        path = f"/games/{self.code}/seats/{number}"
        return self.server.call("DELETE", path, token=self.tokens[seat])

    def view(self):
        return ok(self.server.call("GET", f"/games/{self.code}"))

    def watch(self, **options):
        return self.server.watch(self.code, **options)

    def moved_to(self, code):
        """The same people in another game."""
        table = copy.copy(self)
        table.code = code
        return table

    def summaries(self, *tokens):
        games = [{"code": self.code, "token": token} for token in tokens]
        return ok(self.server.call("POST", "/lookup", {"games": games}))["games"]

    def seats_of(self, *tokens):
        return [summary["seat"] for summary in self.summaries(*tokens)]

    def started(self):
        ok(self.post("start", 0))
        return self

    def play(self, view=None):
        view = view or self.view()
        return ok(self.post("moves", view["current"], next_move(view)))

    def finish(self):
        view = self.view()
        while view["phase"] != "over":
            view = self.play(view)
        return view

    def play_out(self, seat):
        """Play one seat to the end, and leave the others to their bots."""
        with self.watch() as socket:
            view = socket.receive()
            while view["phase"] != "over":
                if view["current"] == seat:
                    ok(self.post("moves", seat, next_move(view)))
                view = socket.receive()
        return view


def next_move(view, choice=0):
    return {"id": uuid.uuid4().hex, "version": view["version"], "move": view["legalMoves"][choice]}


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    """The status and name of a refusal, which must also carry a reason."""
    body = response.json()
    assert body["status"] == response.status_code
    assert body["reason"].endswith(".")
    return response.status_code, body["error"]


def race(attempt):
    line = Barrier(RACERS)

    def run(number):
        line.wait()
        return attempt(number)

    with ThreadPoolExecutor(RACERS) as threads:
        return list(threads.map(run, range(RACERS)))


def eventually(condition):
    deadline = time.monotonic() + TIMEOUT
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def failed_start(*flags):
    """What a server that must not start says."""
    command = [sys.executable, *SERVE, "--api-only", "--port=0", *map(str, flags)]
    result = subprocess.run(
        command, env=ENVIRONMENT, capture_output=True, text=True, timeout=TIMEOUT
    )
    assert result.returncode == 1
    assert "Traceback" not in result.stderr, result.stderr
    return result.stderr
