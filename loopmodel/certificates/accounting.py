"""Accounting for every clause of a formula: as a rebuilt one, a cut, or the exclusion."""

from collections.abc import Iterator, Sequence
from importlib.metadata import version
from itertools import chain

from loopmodel.certificates.arguments import Figure
from loopmodel.certificates.cuts import by_place, check_cuts, check_released_cuts
from loopmodel.certificates.folder import (
    CUTS,
    EXCLUSION,
    ORIGINS,
    DamagedError,
    Folder,
    Provenance,
    entries_of,
)
from loopmodel.certificates.rebuilding import (
    PLAIN_ENCODINGS,
    Clause,
    blocks_of,
    plain_rules,
    relaxed,
    without_graphs,
)
from loopmodel.certificates.refutation import follows_from
from loopmodel.certificates.renaming import Renaming
from loopmodel.certificates.verification import Remark, counted
from loopmodel.model import Model


class Account:
    """A formula's clauses, renamed, beside those that its puzzle gives today."""

    def __init__(self, folder: Folder, stored: Sequence[Clause]) -> None:
        self._encoding, self.provenance = folder.encoding, folder.provenance(len(stored))
        self.model, self.answer = plain_rules(folder.puzzle)
        self._figures: list[Figure] = []
        encoded = self._encoded()
        self._is_rebuilt = encoded is not None
        self.trusted_encodings = encoded.encodings_used if encoded else ()
        self.ours = blocks_of(encoded or without_graphs(self.model))
        self._rules = list(chain.from_iterable(self.ours.values()))

        renaming = Renaming(folder.answer_literals(), self.answer)
        blocks = self.provenance.blocks if self.provenance else []
        by_origin = ((origin, stored[places.start : places.stop]) for origin, places in blocks)
        renaming.pair_helpers(by_origin, self.ours)
        self.clauses = list(map(renaming, stored))
        cuts = folder.data(CUTS)
        entries = chain(entries_of(cuts, "faces", CUTS), entries_of(cuts, "cuts", CUTS))
        self._entries = by_place(entries, stored)

    def _encoded(self) -> Model | None:
        """None if the encoding is not one that can be rebuilt here."""
        if self.provenance and self.provenance.is_plug_in:
            return None
        if not self.provenance or self._encoding in PLAIN_ENCODINGS:
            rest, constraints = relaxed(self.model)
            self._figures = list(map(Figure, self.model.graph_constraints, constraints))
            return rest
        from loopmodel.certificates.complete import completely_encoded

        return completely_encoded(self.model, self._encoding)

    def remarks(self, is_unique: bool) -> Iterator[Remark]:
        """Of all but the last clause of a unique puzzle's formula, which must be the exclusion."""
        count = len(self.clauses) - is_unique
        if count < 0:
            raise DamagedError("the formula has no clause to exclude the solution")
        if not self.provenance:
            yield from self._without_origins(count)
            return
        excluding = [places for origin, places in self.provenance.blocks if origin == EXCLUSION]
        if excluding != [range(count, count + 1)] * is_unique:
            raise DamagedError("just the last clause of a unique puzzle may exclude a solution")
        yield from self._by_origins(self.provenance)

    def _by_origins(self, provenance: Provenance) -> Iterator[Remark]:
        cuts: list[int] = []
        rules: dict[int, Clause] = {}
        foreign: list[int] = []
        on_trust: list[int] = []
        for origin, places in provenance.blocks:
            if origin.kind == "encoding" and not self._is_rebuilt:
                on_trust += places
            elif origin.kind == "cut":
                cuts += places
            elif origin != EXCLUSION:
                ours = set(self.ours.get(origin, ()))
                rules |= {place: self.clauses[place] for place in places}
                foreign += (place for place in places if self.clauses[place] not in ours)

        yield self._about_rules(provenance, len(rules), foreign)
        yield from check_cuts(cuts, self._entries, self.clauses, rules, self._figures)
        if strays := self._entries.keys() - {*cuts, *on_trust}:
            yield Remark("failed", f"clause {min(strays) + 1:,} is a cut in {CUTS} alone")
        if not self._is_rebuilt:
            why = "is a plug-in" if provenance.is_plug_in else "is not a built-in one"
            rest = f"nothing shows that its {counted(len(on_trust), 'clause')} lose no solution"
            yield Remark("unchecked", f"the encoding {self._encoding!r:.60} {why}, so {rest}")

    def _about_rules(self, provenance: Provenance, count: int, foreign: list[int]) -> Remark:
        text, hint = f"{counted(count, 'clause')}, each rebuilt from the puzzle", ""
        if foreign and provenance.release != version("loopmodel"):
            text += " or implied by those that are"
            hint = f". Release {provenance.release!r:.20} wrote it, and may be able to verify it"
            foreign = self._not_implied(foreign)
        if not foreign:
            return Remark("checked", text)
        kind, name = next(origin for origin, places in provenance.blocks if foreign[0] in places)
        first = f"the first is clause {foreign[0] + 1:,}, said to be of {f'{kind} {name}'!r:.80}"
        clauses = counted(len(foreign), "clause")
        return Remark("failed", f"the puzzle does not give {clauses}; {first}{hint}")

    def _without_origins(self, count: int) -> Iterator[Remark]:
        others = [place for place in range(count) if place not in self._entries]
        left = self._not_implied(others)
        implied = counted(len(others) - len(left), "clause")
        yield Remark("checked", f"{implied}, each implied by the rules as they are stated today")
        yield from check_released_cuts(self._entries, self.clauses, self._rules, self._figures)
        text = f"there is no {ORIGINS}, so {counted(len(others), 'clause')} have no stated origin"
        if left:
            text += f", and {len(left):,} of them may be lemmas, or the encoding's, or wrong"
        yield Remark("unchecked", f"{text}; `solve --proof` writes a certificate that has them")

    def _not_implied(self, places: list[int]) -> list[int]:
        follows = follows_from(self._rules)
        return [place for place in places if not follows(self.clauses[place])]
