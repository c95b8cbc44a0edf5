"""Render the samples in this folder: `python -m essence_specs.refresh`."""

from pathlib import Path

import loopmodel

# Each spec's sample puzzle and encoding. All have one solution.
SAMPLES = {
    "slitherlink": ("slither/4/4/ci37c7d", "labelling"),
    # The example of Salamon's paper, which took it from Wikipedia.
    "slitherlink-paper": ("slither/6/6/j53dbg1ch2agb16ch", "paper"),
    "masyu": ("mashu/6/6/006901002006", "labelling"),
    "simple-loop": ("simpleloop/6/6/g0g00840", "labelling"),
    "yajilin": ("yajilin/5/5/21c21f11m", "labelling"),
    "slitherlink-crt": ("slither/4/4/ci37c7d", "crt"),
}
# One Country Road, as each language's template states it.
GENERATED = "country/5/4/lj0047o.41g"
ENDINGS = {"essence": "essence", "minizinc": "mzn", "asp": "lp"}


def render_into(folder):
    for name, (link, encoding) in SAMPLES.items():
        loopmodel.export(loopmodel.parse(link), folder / f"{name}.essence", "essence", encoding)
    for language, ending in ENDINGS.items():
        loopmodel.export(loopmodel.parse(GENERATED), folder / f"country-road.{ending}", language)


if __name__ == "__main__":
    render_into(Path(__file__).parent)
