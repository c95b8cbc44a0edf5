"""A program or script written against release 0.1.0 still runs. Additions are welcome."""

import json
from pathlib import Path

import pytest

from tests.release import interface

RELEASED = json.loads(Path(__file__).with_name("interface.json").read_text())


def broken_calls(released, current):
    """How a call that suited the released parameters could fail or differ with the current."""

    def parts(word):
        name, _, default = word.partition("=")
        return name.removesuffix(","), name.endswith(","), default

    now = {name: (place, *rest) for place, (name, *rest) in enumerate(map(parts, current))}
    for place, (name, by_keyword, default) in enumerate(map(parts, released)):
        if name.startswith("*"):
            stars = name.count("*")
            name = next((other for other in now if other.count("*") == stars), name)
            by_keyword = stars == 2
        if name not in now:
            yield f"{name} is gone"
            continue
        new_place, new_by_keyword, new_default = now.pop(name)
        if not by_keyword and (new_by_keyword or new_place != place):
            yield f"{name} has moved"
        if default and default != new_default:
            yield f"{name} had the default {default}"
    yield from (f"{name} is required" for name in now if not now[name][2] and name[0] != "*")


@pytest.mark.parametrize(
    ("current", "is_broken"),
    [
        ("a b=1 c,=2", False),
        ("a=0 b=1 d=3 c=2 **more", False),
        ("b=1 a=0 c,=2", True),
        ("a b,=1 c,=2", True),
        ("a b=2 c,=2", True),
        ("a b=1", True),
        ("a b=1 c,=2 d,", True),
    ],
)
def test_only_compatible_signatures_pass(current, is_broken):
    assert any(broken_calls(["a", "b=1", "c,=2"], current.split())) == is_broken


@pytest.fixture(scope="module")
def things():
    return interface.public_things()


@pytest.mark.parametrize("name", RELEASED["python"])
def test_a_released_name_keeps_its_members_and_signatures(things, name):
    released, current = RELEASED["python"][name], interface.describe(things[name])
    faults = []
    if released.get("parameters") is not None:
        faults += broken_calls(released["parameters"], interface.parameters(things[name]))
    for member, parameters in released.get("members", {}).items():
        if member not in current["members"] and not hasattr(things[name], member):
            faults.append(f"{member} is gone")
        elif parameters is not None:
            now = current["members"].get(member) or []
            faults += (f"{member}: {fault}" for fault in broken_calls(parameters, now))
    assert faults == []
    assert set(released.get("bases", ())) <= set(current.get("bases", ()))
    # A user's subclass has written only those.
    assert set(current.get("abstract", ())) <= set(released.get("abstract", ()))


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_a_released_command_keeps_its_flags(command):
    current = interface.flags()[command]
    for flag, released in RELEASED["commands"][command].items():
        now = current.pop(flag)
        for fact in ("nargs", "multiple", "is_flag", "default"):
            assert now[fact] == released[fact], f"{fact} of {flag}"
        assert now["required"] <= released["required"], flag
        assert not now["choices"] or set(now["choices"]) >= set(released["choices"]), flag
    assert [flag for flag, now in current.items() if now["required"]] == []
