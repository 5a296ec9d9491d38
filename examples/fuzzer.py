"""A small fuzzer. Fillip gets it through forms; elsewhere it picks among Fillip's candidates and acts through adb.

fillip serve &
python3 examples/fuzzer.py PACKAGE [STEPS]      ANDROID_SERIAL chooses among several devices
"""

from __future__ import annotations

import argparse
import json
import os
import random
import shlex
import subprocess
import sys
from pathlib import Path

# In a project of your own, copy fillip.py beside the fuzzer instead.
sys.path.append(str(Path(__file__).resolve().parent.parent / "adapters" / "python"))

from fillip import Client, FillipError, Json, Session


def shell(*words: str | int) -> str:
    return subprocess.check_output(["adb", "shell", shlex.join(map(str, words))], encoding="utf-8", errors="replace")


def carry_out(action: Json) -> None:
    if action["type"] == "wait":
        return
    if action["type"] == "back":
        shell("input", "keyevent", "KEYCODE_BACK")
        return
    left, top, right, bottom = action["target"]["bounds"]
    x, y = (left + right) // 2, (top + bottom) // 2
    if action["type"] == "tap":
        shell("input", "tap", x, y)
        return
    # A long tap is a swipe that goes nowhere.
    reach = (bottom - top) // 4 * {"up": -1, "down": 1}.get(action.get("direction", ""), 0)
    shell("input", "swipe", x, y - reach, x, y + reach, 300 if reach else 800)


def is_in_front(app: str) -> bool:
    return any("mFocusedApp" in line and f" {app}/" in line for line in shell("dumpsys", "window").splitlines())


def launch(app: str, session: Session) -> None:
    shell("monkey", "-p", app, "--pct-syskeys", 0, 1)
    session.report({"type": "action", "action": {"type": "launch"}})


def fuzz(app: str, steps: int) -> None:
    session = Client().create_session(app={"package": app}, device=os.environ.get("ANDROID_SERIAL"))
    launch(app, session)
    for _ in range(steps):
        answer = session.next(perform=True, candidates=8)
        if answer["action"]["type"] != "none":
            continue
        if not is_in_front(app):
            launch(app, session)
            continue
        # Mostly one of the best, but any of them once those lead nowhere.
        own = random.choice(answer["candidates"] if answer["stuck"] else answer["candidates"][:2])["action"]
        carry_out(own)
        session.report({"type": "action", "action": own})
    print(json.dumps(session.summary(), indent=2))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("package")
    parser.add_argument("steps", type=int, nargs="?", default=100)
    arguments = parser.parse_args()
    if f"package:{arguments.package}" not in shell("pm", "list", "packages").split():
        parser.error(f"{arguments.package} is not installed on the device")
    try:
        fuzz(arguments.package, arguments.steps)
    except FillipError as error:
        sys.exit(f"{error} {error.remedy}")
