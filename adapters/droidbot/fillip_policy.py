"""Lets Fillip go first on every state, and leaves the rest to the policy that DroidBot was asked to use."""

from __future__ import annotations

import atexit
import logging
import time
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, Callable

from fillip import Client, FillipError, Json, Session, open_link
from fillip_events import to_action, to_event, type_exactly
from fillip_veto import Veto

#: How long a daemon that did not answer is left alone, so that one that hangs does not hold up every event.
_REST_SECONDS = 30

_NOTICE = "Fillip cannot veto a -script's events, or any while the daemon does not answer."

_log = logging.getLogger("Fillip")


class FillipPolicy:
    """Joins one of DroidBot's state-based policies. Its graph gets Fillip's events too, and a `-script` still wins."""

    def __init__(
        self,
        policy: Any,
        client: Client,
        session: str | None = None,
        seed: int | None = None,
        acts: bool = True,
        steers: bool = True,
    ) -> None:
        """With no `session`, it makes one. Without `acts`, the session only records what DroidBot does.

        Without `steers`, a DroidBot that is stuck where nothing blocks it is left there.
        """
        self._policy = policy
        self._client = client
        self._session = client.session(session) if session else None
        self._seed = seed
        self._acts = acts
        self._steers = steers
        self._generate: Callable[[], Any] = policy.generate_event
        self._veto = Veto(policy, policy.generate_event_based_on_utg)
        # Calls run in order beside DroidBot, which spends most of its time waiting for adb.
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._early: tuple[Any, Future[Json | None]] | None = None
        self._suggested: Any = None
        self._has_asked = False
        self._is_overruled = False
        self._resting_until = 0.0
        self._complaint = ""
        self._waited = self._waited_on_app = 0.0
        self._first_event_at = self._last_event_at = 0.0

    def install(self) -> None:
        self._policy.generate_event = self._next_event
        atexit.register(self._tell_cost)
        if self._acts:
            _log.warning(_NOTICE)
            self._policy.generate_event_based_on_utg = self._choose
            self._policy.device.droidbot_ime.input_text = partial(type_exactly, self._policy.device.adb)

    def _next_event(self) -> Any:
        self._suggested, self._has_asked, self._is_overruled = None, False, False
        self._last_event_at = time.monotonic()
        self._first_event_at = self._first_event_at or self._last_event_at
        # DroidBot has just captured the screen for its log, and is about to capture it again to decide.
        seen = self._policy.device.get_last_known_state()
        if self._acts and self._policy.script is None and _screen(seen):
            self._early = (seen, self._ask(seen))
        event = self._generate()
        self._withdraw_early_answer()
        if event is not None and event is not self._suggested:
            screen = None if self._has_asked else _screen(self._policy.current_state)
            news = [{"type": "screen", "screen": screen}] if screen else []
            self._report(*news, {"type": "action", "action": to_action(event), "instead": self._is_overruled})
        return event

    def _choose(self) -> Any:
        state = self._policy.current_state
        # It asks outside the app as well, since that is where a crash shows.
        answer = self._answer_for(state)
        self._has_asked = True
        event = to_event(answer["action"], state) if answer else None
        avoid = answer.get("avoid", []) if answer else []
        if answer is None or event is None:
            return self._veto.choose(avoid)
        if state.get_app_activity_depth(self._policy.app) < 0:
            self._is_overruled = answer["action"]["type"] != "wait"
            return self._veto.choose(avoid)
        _log.info("%s: %s", answer["action"]["type"], answer["reason"])
        self._suggested = event
        if answer["action"]["type"] == "open":
            self._open(answer["action"])
        if answer["action"]["type"] == "wait":
            # A wait touches nothing, so it is given back to -count.
            self._policy.action_count -= 1
        return event

    def _open(self, action: Json) -> None:
        """It is no event of DroidBot's, which would write the link to its logs."""
        # With -debug, DroidBot logs each command and what it prints.
        commands = logging.getLogger("ADB")
        was_disabled, commands.disabled = commands.disabled, True
        try:
            open_link(action, self._policy.device.adb.shell)
        except FillipError as error:
            self._report({"type": "failed", "text": str(error)})
        finally:
            commands.disabled = was_disabled

    def _answer_for(self, state: Any) -> Json | None:
        if self._early and _layout(self._early[0]) == _layout(state):
            (_, early), self._early = self._early, None
            return self._wait_for(early)
        self._withdraw_early_answer()
        return self._wait_for(self._ask(state)) if _screen(state) else None

    def _withdraw_early_answer(self) -> None:
        answer = self._wait_for(self._early[1]) if self._early else None
        self._early = None
        if answer and answer["action"]["type"] not in ("none", "wait", "done"):
            self._report({"type": "failed", "text": "The screen changed first."})

    def _wait_for(self, answer: Future[Json | None]) -> Json | None:
        started = time.monotonic()
        result = answer.result()
        waited = time.monotonic() - started
        self._waited += waited
        if result and result["action"]["type"] == "wait":
            self._waited_on_app += waited
        return result

    def _tell_cost(self) -> None:
        tell_cost(self._waited, self._last_event_at - self._first_event_at, self._waited_on_app)

    def _ask(self, state: Any) -> Future[Json | None]:
        options = {"steer": self._steers, "avoid": True}
        return self._worker.submit(self._call, lambda session: session.next(_screen(state), **options))

    def _report(self, *events: Json) -> None:
        self._worker.submit(self._call, lambda session: session.report(*events))

    def _call(self, request: Callable[[Session], Json]) -> Json | None:
        if time.monotonic() < self._resting_until:
            return None
        try:
            self._session = self._session or self._create_session()
            return request(self._session)
        except FillipError as error:
            if error.status is None:
                self._resting_until = time.monotonic() + _REST_SECONDS
            if error.code != self._complaint:
                _log.warning("DroidBot goes on by itself, and may press anything. %s %s", error, error.remedy)
            self._complaint = error.code
            return None

    def _create_session(self) -> Session:
        app = {"package": self._policy.app.get_package_name()}
        device = self._policy.device.serial
        session = self._client.create_session(app=app, device=device, seed=self._seed, explorer="droidbot")
        _log.info("Recording session %s.", session.id)
        return session


def tell_cost(waited: float, spent: float, on_app: float) -> None:
    message = "DroidBot waited for Fillip %.3f s of %.3f s. For %.3f s of that, Fillip acted or waited for the app."
    _log.info(message, waited, spent, on_app)


def _screen(state: Any) -> Json | None:
    if state is None or not state.views:
        return None
    return {"views": state.views, "foreground_activity": state.foreground_activity}


def _layout(state: Any) -> list[object]:
    """An answer holds for as long as everything stays in its place, even if a clock ticks."""
    return [state.foreground_activity, *((view["class"], view["bounds"]) for view in state.views)]
