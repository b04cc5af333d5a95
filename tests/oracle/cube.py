"""A small geometric 3x3 model, independent of the product, for checking its answers.

A cube is a 54-character string in URFDLB order, each face row by row.
"""

from __future__ import annotations

import random
import re
import sys

FACES = "URFDLB"
SOLVED = "".join(face * 9 for face in FACES)

Vec = tuple[int, ...]
Perm = tuple[int, ...]

# Per face: outward normal, direction of a row, direction of a column (x right, y up, z front).
FRAMES: dict[str, tuple[Vec, Vec, Vec]] = {
    "U": ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "R": ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    "F": ((0, 0, 1), (1, 0, 0), (0, -1, 0)),
    "D": ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
    "L": ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "B": ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
}
STICKERS = [
    (tuple(n[k] + (col - 1) * r[k] + (row - 1) * d[k] for k in range(3)), n)
    for n, r, d in FRAMES.values()
    for row in range(3)
    for col in range(3)
]
CORNERS: list[Perm] = [
    (8, 9, 20), (6, 18, 38), (0, 36, 47), (2, 45, 11), (29, 26, 15),
    (27, 44, 24), (33, 53, 42), (35, 17, 51),
]
EDGES: list[Perm] = [
    (5, 10), (7, 19), (3, 37), (1, 46), (32, 16), (28, 25),
    (30, 43), (34, 52), (23, 12), (21, 41), (50, 39), (48, 14),
]


def _dot(a: Vec, b: Vec) -> int:
    return sum(x * y for x, y in zip(a, b))


def _clockwise(v: Vec, a: Vec) -> Vec:
    cross = (a[1] * v[2] - a[2] * v[1], a[2] * v[0] - a[0] * v[2], a[0] * v[1] - a[1] * v[0])
    return tuple(a[k] * _dot(a, v) - cross[k] for k in range(3))


def _turn(face: str, layers: set[int]) -> Perm:
    axis = FRAMES[face][0]
    source = list(range(54))
    for i, (place, normal) in enumerate(STICKERS):
        if _dot(place, axis) in layers:
            source[STICKERS.index((_clockwise(place, axis), _clockwise(normal, axis)))] = i
    return tuple(source)


TURNS = {face: _turn(face, {1}) for face in FACES}
TURNS |= {face.lower(): _turn(face, {0, 1}) for face in FACES}
TURNS |= {name: _turn(face, {0}) for name, face in zip("MES", "LDF")}
TURNS |= {name: _turn(face, {-1, 0, 1}) for name, face in zip("xyz", "RUF")}


def apply(cube: str, moves: str) -> str:
    """The cube after space-separated moves in standard notation."""
    for move in moves.split():
        match = re.fullmatch(r"([URFDLBurfdlbMESxyz])(2|'|)", move)
        if not match:
            raise ValueError(f"not a move: {move!r}")
        for _ in range({"": 1, "2": 2, "'": 3}[match[2]]):
            cube = "".join(cube[i] for i in TURNS[match[1]])
    return cube


def is_solved(cube: str) -> bool:
    return len(set(cube)) == 6 and all(cube[i] == cube[i // 9 * 9 + 4] for i in range(54))


def _parity(order: list[int]) -> int:
    return sum(a > b for i, a in enumerate(order) for b in order[i + 1:]) % 2


def random_cube(rng: random.Random, twist: int = 0, flip: int = 0, parity: int = 0) -> str:
    """A uniformly random cube with the given defects; legal when all three are zero."""
    corners, edges = rng.sample(range(8), 8), rng.sample(range(12), 12)
    if (_parity(corners) + _parity(edges)) % 2 != parity:
        edges[0], edges[1] = edges[1], edges[0]
    cube = list(SOLVED)
    for slots, order, total in ((CORNERS, corners, twist), (EDGES, edges, flip)):
        size = len(slots[0])
        turns = [rng.randrange(size) for _ in slots[1:]]
        turns.append((total - sum(turns)) % size)
        for slot, piece, turn in zip(slots, order, turns):
            for k in range(size):
                cube[slot[(k + turn) % size]] = SOLVED[slots[piece][k]]
    return "".join(cube)


def defects(cube: str) -> set[str]:
    """Why a facelet string is impossible: 'piece', or any of 'twist', 'flip', 'parity'."""
    found, parity = set(), 0
    for slots, name in ((CORNERS, "twist"), (EDGES, "flip")):
        size = len(slots[0])
        pieces = {
            "".join(SOLVED[slot[(k - turn) % size]] for k in range(size)): (piece, turn)
            for piece, slot in enumerate(slots)
            for turn in range(size)
        }
        shown = ["".join(cube[i] for i in slot) for slot in slots]
        seen = [pieces[colours] for colours in shown if colours in pieces]
        if len({piece for piece, _ in seen}) != len(slots):
            return {"piece"}
        if sum(turn for _, turn in seen) % size:
            found.add(name)
        parity ^= _parity([piece for piece, _ in seen])
    return found | ({"parity"} if parity else set())


def main() -> None:
    """Answers a request on each line of standard input, with its words parted by tabs."""
    rng = random.Random(1)
    for line in sys.stdin:
        match line.rstrip("\n").split("\t"):
            case ["random", twist, flip, parity]:
                print(random_cube(rng, int(twist), int(flip), int(parity)))
            case ["apply", cube, moves]:
                print(apply(cube, moves))
            case ["solves", cube, moves]:
                print(is_solved(apply(cube, moves)))
            case ["defects", cube]:
                print(*sorted(defects(cube)))
            case request:
                sys.exit(f"unknown request: {request}")


if __name__ == "__main__":
    main()
