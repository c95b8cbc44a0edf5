"""One run to be made."""

from dataclasses import dataclass

from loopmodel.bench.configuration import Contestant
from loopmodel.bench.instances import Instance
from loopmodel.bench.results import Row, RunKey, Versions, run_key


@dataclass(frozen=True)
class Job:
    instance: Instance
    contestant: Contestant
    seed: int
    plug_ins: Versions

    @property
    def key(self) -> RunKey:
        instance, contestant = self.instance, self.contestant
        settings = contestant.to_dict()
        return run_key(instance.name, instance.hash, contestant.name, settings, self.seed)

    def is_done_by(self, row: Row) -> bool:
        """A row from before plug-ins were recorded is taken to have the present ones."""
        return row.key == self.key and row.plug_ins in (None, self.plug_ins)
