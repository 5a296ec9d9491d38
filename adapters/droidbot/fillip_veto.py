"""Keeps DroidBot's own events off what Fillip's guard holds back."""

from __future__ import annotations

from importlib import import_module
from typing import Any, Callable

from fillip import Json

#: A policy that keeps its own books may propose one held event after another.
_MOST_PROPOSALS = 50
_WAYS_OUT = ("BACK", "HOME")


class Veto:
    """Stands between one of DroidBot's policies and the device."""

    def __init__(self, policy: Any, propose: Callable[[], Any]) -> None:
        self._policy = policy
        self._propose = propose
        self._cornered_at: str | None = None

    def choose(self, avoid: list[Json]) -> Any:
        """The policy's first event that touches nothing in `avoid`, or else a way off the screen."""
        state = self._policy.current_state
        areas = [entry["target"]["bounds"] for entry in avoid]
        # An event that never counted as explored would draw DroidBot back to this state for ever.
        for event in state.get_possible_input() if areas else []:
            if is_held(event, areas):
                self._strike(event, state)
        for _ in range(_MOST_PROPOSALS):
            event = self._propose()
            if event is None or not is_held(event, areas):
                self._cornered_at = None
                return event
            self._strike(event, state)
        return self._leave(state)

    def _strike(self, event: Any, state: Any) -> None:
        """Counts the event as explored, and as no way to anywhere. It may have been harmless once, as a first mail."""
        graph = self._policy.utg
        graph.ineffective_event_strs.add(event.get_event_str(state))
        for name in list(graph.G.successors(state.state_str)) if state.state_str in graph.G else []:
            graph.remove_transition(event, state, graph.G.nodes[name]["state"])

    def _leave(self, state: Any) -> Any:
        events = import_module("droidbot.input_event")
        has_tried_back, self._cornered_at = self._cornered_at == state.state_str, state.state_str
        if state.get_app_activity_depth(self._policy.app) < 0:
            return events.IntentEvent(self._policy.app.get_start_intent())
        return events.IntentEvent(self._policy.app.get_stop_intent()) if has_tried_back else events.KeyEvent("BACK")


def is_held(event: Any, areas: list[list[int]]) -> bool:
    """Goes by where the finger comes down, since DroidBot also touches the text within a button."""
    if event.event_type == "key":
        # Enter and the like press whatever has the focus.
        return bool(areas) and str(event.name).upper() not in _WAYS_OUT
    point = _point(event)
    return point is not None and any(
        left <= point[0] < right and top <= point[1] < bottom for left, top, right, bottom in areas
    )


def _point(event: Any) -> tuple[float, float] | None:
    prefix = "start_" if event.event_type == "swipe" else ""
    x, y, view = (getattr(event, prefix + name, None) for name in ("x", "y", "view"))
    if x and y:
        return x, y
    if not view:
        return None
    (left, top), (right, bottom) = view["bounds"]
    return (left + right) / 2, (top + bottom) / 2
