"""Runs your DroidBot with Fillip beside it. It takes DroidBot's own arguments.

DROIDBOT_HOME    The checkout, unless DroidBot is installed in this Python.
FILLIP_URL       The daemon, and FILLIP_TOKEN its token if you set one.
FILLIP_SESSION   The session to use. Without it, a new one.
FILLIP_SEED      Seeds DroidBot's choices as well as Fillip's.
FILLIP_DROIDBOT  policy (default), forms (no steering), hook, watch (record only) or off.
"""

from __future__ import annotations

import argparse
import atexit
import os
import random
import re
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn
from urllib.parse import quote, urlsplit
from xmlrpc.client import Transport

sys.path.insert(1, str(Path(__file__).resolve().parent.parent / "python"))

from fillip import Client
from fillip_policy import FillipPolicy, tell_cost

_MODES = ("policy", "forms", "hook", "watch", "off")
_OUTPUT = ("events", "states", "views", "temp", "utg.js", "logcat.txt", "user_input.txt")
_TIMEOUT_SECONDS = 30


def main() -> None:
    mode = os.environ.get("FILLIP_DROIDBOT") or "policy"
    if mode not in _MODES:
        _refuse(f"FILLIP_DROIDBOT must be one of {', '.join(_MODES)}.")
    seed = _take_seed()
    start = _import_droidbot()
    client, session = Client(timeout=_TIMEOUT_SECONDS), os.environ.get("FILLIP_SESSION")
    if mode == "hook":
        sys.argv += ["-humanoid", _hook_address(client, session)]
        _send_token_to_hook(client)
        _time_hook()
    elif mode != "off":
        _join_policies(client, session, seed, mode)
    # DroidBot saves every screen, and all that it types.
    os.umask(0o077)
    _close_old_output()
    start.main()


def _close_old_output() -> None:
    """What an earlier run left in the folder is written over, and would keep its mode."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("-o", type=Path)
    folder: Path | None = parser.parse_known_args()[0].o
    for path in [folder / name for name in _OUTPUT] if folder else []:
        if path.exists() and path.stat().st_mode & 0o077:
            path.chmod(path.stat().st_mode & 0o700)


def _take_seed() -> int | None:
    text = os.environ.get("FILLIP_SEED")
    if not text:
        return None
    try:
        seed = int(text)
    except ValueError:
        _refuse("FILLIP_SEED must be a whole number.")
    # DroidBot picks where to go next from a set of strings, whose order only a fresh interpreter can fix.
    if "PYTHONHASHSEED" not in os.environ:
        os.execve(sys.executable, [sys.executable, *sys.argv], {**os.environ, "PYTHONHASHSEED": "0"})
    random.seed(seed)
    return seed


def _import_droidbot() -> Any:
    home = os.environ.get("DROIDBOT_HOME")
    if home:
        sys.path.insert(0, home)
    try:
        start = import_module("droidbot.start")
        import_module("androguard.core.bytecodes.apk")
    except ImportError as error:
        if (error.name or "").startswith("droidbot"):
            _refuse("DroidBot was not found. Set DROIDBOT_HOME to your checkout of it.")
        _refuse(
            f"{sys.executable} lacks {error.name}. DroidBot needs androguard 3.4.0a1, networkx, Pillow, setuptools."
        )
    return start


def _hook_address(client: Client, session: str | None) -> str:
    if not client.url.startswith("http://"):
        _refuse("DroidBot's hook speaks only plain HTTP. Use the policy, or an http:// address.")
    path = f"/v1/sessions/{quote(session, safe='')}/droidbot" if session else ""
    return client.url[len("http://") :] + path


def _send_token_to_hook(client: Client) -> None:
    """Adds the token as each call connects. DroidBot prints its address in errors, and a restart changes the token."""
    host_info = Transport.get_host_info

    def with_token(transport: Transport, host: Any) -> Any:
        if host != urlsplit(client.url).netloc:
            return host_info(transport, host)
        url, token = client.destination()
        credentials = f"fillip:{quote(token, safe='')}@" if token else ""
        return host_info(transport, credentials + urlsplit(url).netloc)

    Transport.get_host_info = with_token  # type: ignore[method-assign,assignment]


def _time_hook() -> None:
    """Says at the end, as the policy does, how long the calls kept DroidBot waiting."""
    request, parse_response = Transport.request, Transport.parse_response
    waited = on_app = 0.0
    first_at = last_at = 0.0

    def timed(*arguments: Any, **options: Any) -> Any:
        nonlocal waited, first_at, last_at
        started = time.monotonic()
        try:
            return request(*arguments, **options)
        finally:
            first_at, last_at = first_at or started, time.monotonic()
            waited += last_at - started

    def noted(transport: Transport, response: Any) -> Any:
        nonlocal on_app
        timing = re.match(r"app;dur=(\d+(?:\.\d+)?)", response.getheader("Server-Timing", ""))
        on_app += float(timing[1]) / 1000 if timing else 0
        return parse_response(transport, response)

    Transport.request = timed  # type: ignore[method-assign]
    Transport.parse_response = noted  # type: ignore[method-assign,assignment]
    atexit.register(lambda: tell_cost(waited, last_at - first_at, on_app))


def _join_policies(client: Client, session: str | None, seed: int | None, mode: str) -> None:
    """DroidBot has a fixed list of policies and no way to add one, so this steps in where it makes them."""
    manager = import_module("droidbot.input_manager").InputManager
    make_policy = manager.get_input_policy

    def make_joined_policy(*arguments: Any) -> Any:
        policy = make_policy(*arguments)
        if hasattr(policy, "generate_event_based_on_utg"):
            FillipPolicy(policy, client, session, seed, acts=mode != "watch", steers=mode == "policy").install()
        else:
            print("This -policy looks at no screens, so Fillip has no part in the run.", file=sys.stderr)
        return policy

    manager.get_input_policy = make_joined_policy


def _refuse(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(2)


if __name__ == "__main__":
    main()
