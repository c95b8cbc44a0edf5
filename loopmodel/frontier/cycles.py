"""A single cycle in the state: how the paths so far pair up their open ends."""

import numpy as np

from loopmodel.frontier.slots import Edge, End, Slots, Timetable
from loopmodel.frontier.states import States, branch_where


class CycleTracker:
    """A point's slot holds 0 if it has no edge yet, its own number if it can take no more, and
    otherwise the number of its mate: the other end of its path."""

    def __init__(self, states: States, timetable: Timetable) -> None:
        self._states, self._timetable = states, timetable

    def decide(self, variable: int) -> None:
        states, timetable = self._states, self._timetable
        if variable == timetable.first_variable:
            self._slots, self._closed = Slots(states, timetable.slot_count), states.allocate(1)
        for edge in timetable.edges[variable]:
            self._take(edge)
            if edge.tail.slot != edge.head.slot:
                self._look_ahead(edge.tail)
            self._look_ahead(edge.head)
        if variable == timetable.last_variable:
            states.keep(states.is_set(self._closed))
            states.release(self._closed)
            self._slots.release()

    def _take(self, edge: Edge) -> None:
        states, slots, branch = self._states, self._slots, branch_where(edge.literal)
        tail, head = edge.tail.slot, edge.head.slot
        at_tail, at_head = (states.read(slots.fields[slot], branch) for slot in (tail, head))
        is_open = ~states.is_set(self._closed, branch)
        if tail == head:
            closes = at_tail == 0
            states.keep(is_open & closes, branch)
            slots.flip(tail, at_tail ^ tail, branch)
        else:
            closes = at_tail == head
            states.keep(is_open & (at_tail != tail) & (at_head != head), branch)
            # Both points are full now, unless they are themselves the ends of the joined path.
            slots.flip(tail, at_tail ^ tail, branch)
            slots.flip(head, at_head ^ head, branch)
            one_end, other_end = at_tail + (at_tail == 0) * tail, at_head + (at_head == 0) * head
            slots.flip(one_end, other_end ^ tail, branch)
            slots.flip(other_end, one_end ^ head, branch)
        if len(closing := np.flatnonzero(closes)):
            states.alive[branch][closing[slots.name_another(branch, closing)]] = False
            states.set_bits(self._closed, closes, branch)

    def _look_ahead(self, end: End) -> None:
        """A point needs two edges or none, so with fewer than two to come some choices are gone."""
        if end.edges_left > 1:
            return
        states, field = self._states, self._slots.fields[end.slot]
        held = states.read(field)
        if end.edges_left and end.is_required:
            states.keep(held != 0)
        elif end.edges_left:
            states.set_bits(field, (held == 0) * end.slot)
        else:
            states.keep(held == end.slot if end.is_required else (held == end.slot) | (held == 0))
            states.clear(field)
