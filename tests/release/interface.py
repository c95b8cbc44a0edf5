"""The public interface as data. Release 0.1.0 described itself so in interface.json."""

import inspect

import click

import loopmodel
from loopmodel import modelling as lm
from loopmodel.cli.group import _loopmodel

OPERATORS = ("__init__", "__call__", "__getitem__", "__iter__", "__len__", "__or__", "_repr_svg_")


def instances():
    """Attributes are set on instances, and some classes are only ever handed out."""
    masyu = loopmodel.parse("b - -\n- - -\n- - -", "masyu")
    result = loopmodel.solve(masyu)
    model, lattice = lm.Model(), lm.Lattice(2, 2)
    graph = lm.Graph(2, [[0, 1]])

    class Board(lm.GridPuzzle):
        genre = "board"
        regions, clues = lm.Regions(), lm.Field(lm.Numbers(0, 4))
        rules = faults = draw_clues = None

    board = Board.from_data({"rows": 1, "columns": 1, "regions": [[0]], "clues": [[1]]}, ())
    return {
        "model": model,
        "graph": graph,
        "lattice": lattice,
        "loop": lm.Loop(model, 2, 2),
        "lines": lm.Lines(lattice, model.booleans(4)),
        "answer": lm.Answer(graph, model.booleans(1)),
        "drawing": lm.Drawing(result.solution.edges),
        "picture": masyu.picture(),
        "board": board,
        "field": lm.Field(lm.Numbers(0, 4)),
        "numbers": lm.Numbers(0, 4),
        "symbols": lm.Symbols("x"),
        "clues of a board": board.clues,
        "regions of a board": board.regions,
        "marks of a board": board.marks,
        "result": result,
        "solution": result.solution,
        "verdict": loopmodel.check(masyu, result.solution),
        "deduction": loopmodel.deduce(masyu),
    }


def public_things():
    modules = {"loopmodel": loopmodel, "modelling": lm}
    named = {
        f"{prefix}.{name}": getattr(module, name)
        for prefix, module in modules.items()
        for name in module.__all__
    }
    return named | instances()


def members(thing):
    """The public members of a class or an instance, with the parameters of each method."""
    kind = thing if inspect.isclass(thing) else type(thing)
    own = [base for base in kind.__mro__ if base.__module__.startswith("loopmodel")]
    names = {
        name
        for base in own
        for name in (*vars(base), *getattr(base, "__dataclass_fields__", ()))
        if not name.startswith("_") or name in OPERATORS
    }
    if thing is not kind:
        names = (names | set(getattr(thing, "__dict__", ()))) - {"__init__"}
    found = {name: getattr(kind, name, None) for name in sorted(names)}
    return {
        name: parameters(member) if inspect.isfunction(member) or inspect.ismethod(member) else None
        for name, member in found.items()
        if not name.startswith("_") or name in OPERATORS
    }


def parameters(function):
    """Each as in a `def`, with "," after a name that can be given only by keyword."""
    words = []
    for each in inspect.signature(function).parameters.values():
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        is_plain = isinstance(each.default, int | float | str | tuple | None)
        default = repr(each.default) if is_plain else "..."
        keyword = "," if each.kind == each.KEYWORD_ONLY else ""
        words.append(stars + each.name + keyword + f"={default}" * (each.default is not each.empty))
    return words


def describe(thing):
    if inspect.isfunction(thing):
        return {"parameters": parameters(thing)}
    if not inspect.isclass(thing):
        return {"members": members(thing)}
    bases = [base.__name__ for base in thing.__mro__[1:-1]]
    is_ours = thing.__module__.startswith("loopmodel")
    return {
        "members": members(thing),
        "bases": [name for name in bases if name in (*loopmodel.__all__, *lm.__all__, "tuple")],
        "abstract": sorted(getattr(thing, "__abstractmethods__", ())),
        "parameters": parameters(thing) if is_ours and "_fields" in vars(thing) else None,
    }


def flags(command=_loopmodel, name="loopmodel"):
    """Of each command, how every flag and argument is read."""
    found = {name: {}}
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for each in command.params:
        facts = each.to_info_dict()
        described = {key: facts.get(key) for key in ("required", "nargs", "multiple", "is_flag")}
        described |= {"default": facts["default"], "choices": facts["type"].get("choices", [])}
        is_argument = each in arguments
        names = [f"#{arguments.index(each)}"] if is_argument else each.opts + each.secondary_opts
        found[name] |= dict.fromkeys(names, described)
    if isinstance(command, click.Group):
        for inner in command.list_commands(None):
            found |= flags(command.get_command(None, inner), f"{name} {inner}")
    return found
