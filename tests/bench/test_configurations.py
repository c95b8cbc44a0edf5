import pytest

from loopmodel import InputError
from loopmodel.cli.configurations import read_configuration, read_seeds

DEFAULTS = {"seed": (0,), "unique": False, "time_limit": 60, "memory_limit": 4096}
DEFAULTS |= {"presolve": False, "workers": 1, "options": {}}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sat", {"encoding": "auto", "presolve": False}),
        ("sat::g4", {"encoding": "auto", "solver": "glucose4"}),
        ("sat:labelling, presolve, unique=yes", {"presolve": True, "unique": True}),
        ("sat,presolve=true,no-presolve", {"presolve": False}),
        ("sat,time-limit=2.5,memory_limit=1.5G", {"time_limit": 2.5, "memory_limit": 1536}),
        ("sat,elim=0,option=seed=3", {"options": {"elim": 0, "seed": 3}}),
        ("cpsat,workers=2", {"workers": 2, "encoding": "circuit"}),
    ],
)
def test_a_configuration_overrides_the_command(text, expected):
    assert expected.items() <= read_configuration(text, DEFAULTS).to_dict().items()


def test_a_configuration_may_have_its_own_name_and_seeds():
    configuration = read_configuration("sat,name=mine,seed=2-4", DEFAULTS)
    assert (configuration.name, configuration.seeds) == ("mine", (2, 3, 4))
    assert read_seeds(["3,1", "0-1"]) == (3, 1, 0)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "unknown back end"),
        ("sat:circuit", "no encoding 'circuit'"),
        ("sat,presolv=true", "may mean 'presolve'"),
        ("sat,presolve=perhaps", "presolve cannot be"),
        ("sat,time-limit=inf", "finite number above 0"),
        ("sat,memory-limit=lots", "memory limit is written"),
        ("sat,seed=5-2", "a seed is"),
        ("sat,seed=9999999999", "the seed must be"),
    ],
)
def test_a_bad_configuration_is_refused(text, complaint):
    with pytest.raises(InputError, match=complaint):
        read_configuration(text, DEFAULTS)
