"""Lemmas stand apart from rules, and hold only for the rules that they were written for."""

import loopmodel
from loopmodel import modelling as lm
from loopmodel.genres.net import Net
from loopmodel.running.compiling import compile_puzzle

RING = "┏┓\n┗┛"


def origins(puzzle, lemmas):
    model = compile_puzzle(puzzle, lemmas=lemmas).model
    return {origin for origin, _ in model.clauses_by_origin()}


def test_a_lemma_is_posted_only_when_asked_for_and_is_marked_as_one():
    puzzle = loopmodel.parse(RING, "net")
    assert origins(puzzle, True) - origins(puzzle, False) == {("lemma", "arms-of-a-tree")}


def test_a_subclass_with_looser_rules_does_not_inherit_lemmas():
    class WithLoops(Net):
        def rules(self, model):
            pipes = self.lay_pipes(model)
            model.require("one-network", lm.connected(pipes.graph, pipes.drawn))
            return pipes

        def network_faults(self, joints):
            return ()

    ring = loopmodel.parse(RING, "net")
    assert loopmodel.solve(ring).status == "unsolvable"
    assert loopmodel.solve(WithLoops.from_data(ring.data(), ())).status == "solved"
