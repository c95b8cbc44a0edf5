import pytest

import loopmodel
from loopmodel.formats.notes import notes_to


@pytest.fixture
def read():
    """Gives the puzzle, and its notes as one string."""

    def parse_with_notes(text, genre=None):
        notes = []
        with notes_to(notes.append):
            return loopmodel.parse(text, genre), "\n".join(notes)

    return parse_with_notes
