"""One file a genre: its board, its rules, its checker and its picture."""

# Each genre's module, which is named after it, and its aliases, puzz.link names and Essence
# matrices besides. With this, a look-up imports one genre and not all.
INDEX = {
    "barns": (),
    "bridges": ("hashi", "hashikake", "hashiwokakero"),
    "castle_wall": ("castle",),
    "country_road": ("country",),
    "detour": (),
    "dotchi_loop": ("dotchi",),
    "double_back": (),
    "hamiltonian_cycle": (),
    "infinity_loop": (),
    "koburin": (),
    "loop_special": ("loopsp",),
    "masyu": ("mashu", "pearl"),
    "moon_or_sun": ("moonsun",),
    "nagenawa": (),
    "net": (),
    "numberlink": ("arukone", "numlin"),
    "onsen_meguri": ("onsen",),
    "pipelink": (),
    "ring_ring": (),
    "simple_loop": ("blocked",),
    "slant": ("gokigen",),
    "slitherlink": ("clue", "grid", "loopy", "slither"),
    "snake": (),
    "sudoku": ("solo",),
    "tapa_like_loop": ("tapaloop",),
    "tracks": ("train-tracks",),
    "yajilin": ("arrow", "number", "yajirin"),
}
