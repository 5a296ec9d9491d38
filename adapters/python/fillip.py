"""A client for a running `fillip serve`. Copy this file: it needs Python 3.8 and nothing else.

Options are those of the HTTP API, in snake_case. Events and replies are the API's JSON as it is.
"""

from __future__ import annotations

import json
import os
import re
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any, Dict, List, Mapping, Union
from urllib.parse import quote, urlencode, urlsplit

__all__ = ["Client", "Dump", "FillipError", "Json", "Session"]

Json = Dict[str, Any]
#: A dump in any supported format: its text or, for the JSON formats, the parsed object.
Dump = Union[str, Json, List[Any]]


class FillipError(Exception):
    """The daemon refused a request, or could not be reached."""

    def __init__(self, message: str, code: str, remedy: str, status: int | None = None) -> None:
        # All four go to Exception so that it survives pickling between a fuzzer's processes.
        super().__init__(message, code, remedy, status)
        #: The problem document's, or `unreachable`.
        self.code = code
        self.remedy = remedy
        #: None if there was no reply.
        self.status = status

    def __str__(self) -> str:
        return str(self.args[0])


class Client:
    """Talks to the daemon directly, never through a proxy. Threads may share one."""

    def __init__(self, url: str | None = None, token: str | None = None, timeout: float = 60) -> None:
        """`url` and `token` default to FILLIP_URL and FILLIP_TOKEN. `timeout` is in seconds."""
        self.url = (url or os.environ.get("FILLIP_URL") or "http://127.0.0.1:7437").rstrip("/")
        self._token = token or os.environ.get("FILLIP_TOKEN")
        self._timeout = timeout

    def health(self) -> Json:
        return self._json("GET", "/v1/health")

    def fill(self, screen: Dump, **options: Any) -> Json:
        """What to type into each field of a screen. Records nothing."""
        return self._json("POST", "/v1/fill", _body(screen=screen, **options))

    def create_session(self, **options: Any) -> Session:
        return self.session(self._json("POST", "/v1/sessions", _body(**options))["id"])

    def session(self, id: str) -> Session:
        """A session that exists already."""
        return Session(self, id)

    def _json(self, method: str, path: str, body: Json | None = None) -> Json:
        reply = _parse_object(self._text(method, path, body))
        if reply is None:
            raise self._refusal(200, {})
        return reply

    def _text(self, method: str, path: str, body: Json | None = None) -> str:
        payload = None if body is None else json.dumps(body).encode()
        headers = {"content-type": "application/json"}
        if self._token:
            headers["authorization"] = f"Bearer {self._token}"
        try:
            with closing(self._connection()) as connection:
                connection.request(method, urlsplit(self.url).path + path, payload, headers)
                response = connection.getresponse()
                text = response.read().decode("utf-8", "replace")
        except (OSError, HTTPException) as cause:
            message = f"Fillip does not answer at {self.url}."
            raise FillipError(message, "unreachable", "Start `fillip serve`.") from cause
        if response.status >= 300:
            raise self._refusal(response.status, _parse_object(text) or {})
        return text

    def _connection(self) -> HTTPConnection:
        scheme, host = urlsplit(self.url)[:2]
        if scheme not in ("http", "https") or not host:
            raise FillipError(f"{self.url} is not an HTTP URL.", "unreachable", "Write it as http://127.0.0.1:7437.")
        return (HTTPSConnection if scheme == "https" else HTTPConnection)(host, timeout=self._timeout)

    def _refusal(self, status: int, problem: Json) -> FillipError:
        return FillipError(
            problem.get("detail", f"{self.url} answered {status}, but not as Fillip does."),
            problem.get("code", "not-fillip"),
            problem.get("remedy", "Check the URL."),
            status,
        )


class Session:
    """One run of an explorer."""

    def __init__(self, client: Client, id: str) -> None:
        self.id = id
        self._client = client
        self._path = f"/v1/sessions/{quote(id, safe='')}"

    def next(self, screen: Dump | None = None, **options: Any) -> Json:
        """The next action. With no screen, the daemon reads it from the device.

        `candidates=N` also ranks actions, and `functions=N` the untried functions that the screen offers.
        """
        return self._client._json("POST", f"{self._path}/next", _body(screen=screen, **options))

    def report(self, *events: Mapping[str, Any]) -> Json:
        """Tells it what the screen does not show."""
        return self._client._json("POST", f"{self._path}/events", {"events": [dict(event) for event in events]})

    def summary(self) -> Json:
        return self._client._json("GET", f"{self._path}/summary")

    def export(self, format: str) -> str:
        """The session as a test, in one of the formats of `fillip export`."""
        return self._client._text("GET", f"{self._path}/export?{urlencode({'format': format})}")


def _body(**options: Any) -> Json:
    """Renames the options themselves and nothing within them, as the keys of `values` are the user's."""
    return {_camel_case(name): value for name, value in options.items() if value is not None}


def _camel_case(name: str) -> str:
    return re.sub(r"_([a-z])", lambda match: match[1].upper(), name)


def _parse_object(text: str) -> Json | None:
    try:
        value = json.loads(text)
    except ValueError:
        return None
    return value if isinstance(value, dict) else None
