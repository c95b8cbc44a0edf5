"""What a reader passed over or assumed, for the user to see."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar


def _log(message: str) -> None:
    import logging

    logging.getLogger("loopmodel").info(message)


_LISTENER: ContextVar[Callable[[str], None]] = ContextVar("listener", default=_log)
_MOST_NOTES = 10


def note(message: str) -> None:
    _LISTENER.get()(message)


@contextmanager
def notes_to(listener: Callable[[str], None]) -> Iterator[None]:
    """Send the notes of this block to a listener, and not to the logger "loopmodel"."""
    before = _LISTENER.set(listener)
    try:
        yield
    finally:
        _LISTENER.reset(before)


@contextmanager
def held_notes(place: str = "") -> Iterator[None]:
    """Pass on the notes of this block only if it succeeds, each with `place` before it."""
    held: list[str] = []
    with notes_to(held.append):
        yield
    if len(held) > _MOST_NOTES + 1:
        held[_MOST_NOTES:] = [f"and {len(held) - _MOST_NOTES} more notes"]
    for message in held:
        note(place + message)
