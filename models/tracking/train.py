#!/usr/bin/env python3
"""Train the tracker's judge on files of exercises from `examples/judging_data`.

    train.py judge.net real.bin rendered.bin

Needs PyTorch and NumPy; one CPU core is enough. See README.md beside this file.
"""

from __future__ import annotations

import argparse
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

LANES = 8
SHAPE_CLUES = 12 * LANES
COLOUR_CLUES = 12
FIRST_UNITS = 32
SECOND_UNITS = 16
# These four are as in `src/vision/track`.
WEIGHT_CLUE = 9 * LANES
FULL_WEIGHT = 0.25
PER_NAT = 0.25
MOST_POSES = 15

MOST_CUBES = 48
# What a frame weighs by itself. The tracker gives it less, as frames share their errors.
FRAME_WEIGHT = 0.59
# What it costs to see no cube in a frame, in nats.
VANISHING = 4.0
# The chance that an exercise's answer is false. It keeps those from ruling the loss.
FALSE_ANSWERS = 0.0005
# What a squared nat of correction costs. The tracker's thresholds rely on the level of the evidence.
RESTRAINT = 0.035
# One film in so many is kept out of training, to report on.
CHECKED_ONE_IN = 8
BATCH = 48
IMPOSSIBLE = -1e4


@dataclass
class Exercise:
    film: int
    # For each pose and each cube, what it costs before the frame is seen.
    poses: Tensor
    right: Tensor
    wrong: Tensor
    cubes: Tensor
    # A row for each sticker in each pose: the pose, the sticker, and the clues.
    stickers: Tensor


def exercises(path: Path) -> Iterator[Exercise]:
    with path.open("rb") as file:

        def take(count: int) -> Tensor:
            return torch.from_numpy(np.fromfile(file, "<f4", count))

        while len(header := take(5)):
            film, poses, stickers, right, wrong = map(int, header)
            oddness = functional.pad(-take(poses), (0, MOST_POSES - poses), value=IMPOSSIBLE)
            rows = take(stickers * (2 + SHAPE_CLUES + 6 * COLOUR_CLUES)).view(stickers, -1).half()
            cubes = functional.pad(take((right + wrong) * 54).view(-1, 54), (0, 0, 0, MOST_CUBES - right - wrong))
            place = torch.arange(MOST_CUBES)
            yield Exercise(film, oddness, place < right, (place >= right) & (place < right + wrong), cubes.byte(), rows)


class Judge(nn.Module):  # type: ignore[misc,unused-ignore]
    def __init__(self) -> None:
        super().__init__()
        self.first = nn.Linear(SHAPE_CLUES, FIRST_UNITS)
        self.second = nn.Linear(FIRST_UNITS, SECOND_UNITS + 1, bias=False)
        self.bias_of_colour = nn.Parameter(torch.zeros(6, SECOND_UNITS))
        self.per_clue = nn.Linear(COLOUR_CLUES, SECOND_UNITS, bias=False)
        self.say = nn.Parameter(torch.zeros(SECOND_UNITS))
        with torch.no_grad():
            self.second.weight[-1] = 0

    def forward(self, shape: Tensor, colours: Tensor) -> Tensor:
        """Each sticker's correction for each colour."""
        second = self.second(self.first(shape).relu())
        units = self.per_clue(colours.transpose(1, 2)) + second[:, None, :-1] + self.bias_of_colour
        return second[:, -1:] + units.relu() @ self.say

    def numbers(self) -> Tensor:
        bias = functional.pad(self.bias_of_colour.T, (0, LANES - 6))
        units = torch.cat([bias, self.per_clue.weight, self.say[:, None]], dim=1)
        parts = [self.first.bias, self.first.weight.T, self.second.weight.T, units]
        return torch.cat([part.flatten() for part in parts])


def margins(judge: Judge, batch: list[Exercise]) -> tuple[Tensor, Tensor]:
    """By how many nats each exercise's right cubes lead its wrong ones, and the mean squared correction."""
    rows = torch.cat([it.stickers for it in batch]).float()
    owner = torch.repeat_interleave(torch.tensor([len(it.stickers) for it in batch]))
    shape, colours = rows[:, 2:2 + SHAPE_CLUES], rows[:, 2 + SHAPE_CLUES:].view(-1, COLOUR_CLUES, 6)
    correction = judge(shape, colours) * (shape[:, WEIGHT_CLUE, None] / FULL_WEIGHT).clamp(max=1)
    places = (owner * MOST_POSES + rows[:, 0].long()) * 54 + rows[:, 1].long()
    table = torch.zeros(len(batch) * MOST_POSES * 54, 6).index_add(0, places, colours[:, 0] / PER_NAT + correction)
    cubes = functional.one_hot(torch.stack([it.cubes for it in batch]).long(), 6).flatten(2).float()
    in_pose = FRAME_WEIGHT * cubes @ table.view(len(batch), MOST_POSES, -1).transpose(1, 2)
    in_pose = in_pose + torch.stack([it.poses for it in batch])[:, None]
    scores = functional.pad(in_pose, (0, 1), value=-VANISHING).logsumexp(2)
    right = scores.masked_fill(~torch.stack([it.right for it in batch]), IMPOSSIBLE).logsumexp(1)
    wrong = scores.masked_fill(~torch.stack([it.wrong for it in batch]), IMPOSSIBLE).logsumexp(1)
    return right - wrong, correction.square().mean()


def surprise(margin: Tensor) -> Tensor:
    return -(FALSE_ANSWERS + margin.sigmoid()).log().mean()


def batches(all_of: list[Exercise]) -> list[list[Exercise]]:
    return [all_of[first:first + BATCH] for first in range(0, len(all_of), BATCH)]


def report(judge: Judge, checks: dict[str, list[Exercise]]) -> str:
    """A frame misleads if the wrong cubes lead by more than their number alone would give them."""
    with torch.no_grad():
        leads = {name: torch.cat([margins(judge, it)[0] for it in batches(check)]) for name, check in checks.items()}
    return "; ".join(
        f"{name}: {surprise(lead):.3f} nats, {(lead < -5).float().mean():.2%} mislead" for name, lead in leads.items()
    )


def probe(judge: Judge) -> str:
    """The corrections for clues that the Rust test makes up in the same way."""
    clues = (torch.arange(SHAPE_CLUES + COLOUR_CLUES * LANES) * 0.7).sin()
    colours = clues[SHAPE_CLUES:].view(1, COLOUR_CLUES, LANES)[:, :, :6]
    return " ".join(f"{it:.5f}" for it in judge(clues[None, :SHAPE_CLUES], colours)[0].tolist()) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("weights", type=Path)
    parser.add_argument("exercises", type=Path, nargs="+")
    parser.add_argument("--passes", type=int, default=5)
    args = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    files = {path.name: list(exercises(path)) for path in args.exercises}
    checks = {name: [it for it in file if it.film % CHECKED_ONE_IN == 0] for name, file in files.items()}
    lessons = [it for file in files.values() for it in file if it.film % CHECKED_ONE_IN]
    judge = Judge()
    print(f"{len(lessons)} exercises. Without the judge: {report(judge, checks)}", flush=True)
    optimiser = torch.optim.AdamW(judge.parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 0.01, total_steps=args.passes * len(batches(lessons)), pct_start=0.1
    )
    for number in range(1, args.passes + 1):
        random.shuffle(lessons)
        for batch in batches(lessons):
            margin, corrections = margins(judge, batch)
            optimiser.zero_grad()
            (surprise(margin) + RESTRAINT * corrections).backward()
            optimiser.step()
            schedule.step()
        print(f"pass {number}: {report(judge, checks)}", flush=True)
    args.weights.write_bytes(judge.numbers().detach().numpy().astype("<f4").tobytes())
    args.weights.with_suffix(".probe").write_text(probe(judge))


if __name__ == "__main__":
    main()
