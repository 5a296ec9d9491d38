"""Runs the launcher over a DroidBot that asks its hook about a sign-in form once for each line of input."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace
from xmlrpc.client import ServerProxy

import fillip_droidbot


def view(name, text, top, **more):
    bounds = [[0, top], [1080, top + 120]]
    return {"class": f"android.widget.{name}", "package": "com.example.app", "text": text, "bounds": bounds, **more}


def explore():
    address, out = (sys.argv[sys.argv.index(flag) + 1] for flag in ("-humanoid", "-o"))
    hook = ServerProxy(f"http://{address}/")
    field = view("EditText", "Password", 400, editable=True, is_password=True, enabled=True, visible=True)
    button = view("Button", "Sign in", 600, clickable=True, enabled=True, visible=True)
    tree = view("FrameLayout", "", 0, bounds=[[0, 0], [1080, 2400]], visible=True, children=[field, button])
    events = [{"event_type": "set_text", "view": field}, {"event_type": "touch", "view": button}]
    request = {"history_view_trees": [tree], "history_events": [], "possible_events": events}
    for _ in sys.stdin:
        text = json.loads(hook.predict(json.dumps(request)))["text"]
        Path(out, "typed.txt").write_text(text)
        print(json.dumps({"address": address, "text": text}), flush=True)


sys.modules["droidbot.start"] = sys.modules["androguard.core.bytecodes.apk"] = SimpleNamespace(main=explore)
fillip_droidbot.main()
