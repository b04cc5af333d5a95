#!/usr/bin/env python3
"""Train one of the two detection networks on rendered examples read from standard input.

    training_data verifier 1 | train.py verifier verifier.net --steps 9000

Needs PyTorch and NumPy; one CPU core is enough. See README.md beside this file.
"""

from __future__ import annotations

import argparse
import struct
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from io import BufferedReader, BytesIO
from pathlib import Path
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional

MAGIC = b"cubesight network 1\n"
LANES = 16
# About the length at which a kernel settles in training.
KERNEL_SIZE = 2.0
# The standard deviation by which an example's contrast is changed, as a logarithm.
CONTRAST = 0.1
Losses = dict[str, Tensor]


def known_mean(
    loss: Callable[..., Tensor], answer: Tensor, truth: Tensor, weight: Tensor | float = 1.0
) -> Tensor:
    """The mean loss over the answers whose truth is not NaN."""
    known = ~truth.isnan()
    each: Tensor = loss(answer, truth.nan_to_num(), reduction="none")
    return (each * known * weight).sum() / known.sum().clamp(min=1)


def gap(answer: Tensor, truth: Tensor, reduction: str) -> Tensor:
    return functional.smooth_l1_loss(answer, truth, reduction=reduction, beta=0.04)


surprise = functional.binary_cross_entropy_with_logits


def finder_losses(answer: Tensor, truth: Tensor) -> Losses:
    answer = answer.permute(0, 2, 3, 1).flatten(0, 2)
    truth = truth.reshape(-1, 8)
    # A missed face is lost for good, while a false guess only costs time.
    weight = 1 + 3 * truth[:, 0].nan_to_num()
    return {
        "promise": 6 * known_mean(surprise, answer[:, 0], truth[:, 0], weight),
        "grid": 3 * known_mean(gap, answer[:, 1:8], truth[:, 1:8]),
    }


def verifier_losses(answer: Tensor, truth: Tensor) -> Losses:
    answer = answer.flatten(1)
    kinds = truth[:, 18].nan_to_num(-1).long()
    # A far guess needs only to be brought nearer; a near one must be made exact.
    nearness = 1 / (0.5 + 2 * truth[:, :18].nan_to_num().square().mean(1, keepdim=True).sqrt())
    return {
        "offsets": 10 * known_mean(gap, answer[:, :18], truth[:, :18], nearness),
        "kind": functional.cross_entropy(answer[:, 18:25], kinds, ignore_index=-1),
        "fits": known_mean(surprise, answer[:, 25], truth[:, 19]),
        "broken": 0.8 * known_mean(surprise, answer[:, 26], truth[:, 20]),
        "covered": 2 * known_mean(surprise, answer[:, 27:36], truth[:, 21:30]),
    }


@dataclass(frozen=True)
class Design:
    side: int
    answers: int
    batch: int
    # Kernel, stride, padding and output channels of each convolution.
    layers: list[tuple[int, int, int, int]]
    losses: Callable[[Tensor, Tensor], Losses]


DESIGNS = {
    "finder": Design(
        side=56,
        answers=7 * 7 * 8,
        batch=48,
        layers=[
            (3, 2, 1, 16),
            (3, 2, 1, 32),
            (3, 1, 1, 32),
            (3, 2, 1, 48),
            (3, 1, 1, 48),
            (3, 1, 1, 48),
            (1, 1, 0, 16),
        ],
        losses=finder_losses,
    ),
    "verifier": Design(
        side=48,
        answers=30,
        batch=96,
        layers=[
            (3, 2, 1, 16),
            (3, 2, 1, 32),
            (3, 1, 1, 32),
            (3, 2, 1, 64),
            (3, 1, 1, 48),
            (3, 2, 1, 64),
            (3, 1, 0, 160),
            (1, 1, 0, 128),
            (1, 1, 0, 48),
        ],
        losses=verifier_losses,
    ),
}


def build(design: Design) -> nn.Sequential:
    modules: list[nn.Module] = []
    inputs = 4
    for kernel, stride, padding, outputs in design.layers[:-1]:
        convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
        modules += [convolution, nn.BatchNorm2d(outputs, momentum=0.03), nn.ReLU(inplace=True)]
        inputs = outputs
    last = nn.Conv2d(inputs, design.layers[-1][3], 1)
    nn.init.zeros_(last.weight)
    return nn.Sequential(*modules, last).to(memory_format=torch.channels_last)


def read_batch(design: Design) -> tuple[Tensor, Tensor]:
    pixels = design.side**2 * 4
    rows = torch.empty(design.batch, pixels + design.answers)
    if cast(BufferedReader, sys.stdin.buffer).readinto(rows.numpy().data) != rows.numel() * 4:
        sys.exit("The examples ended early. Pipe `training_data` into this program.")
    patches = rows[:, :pixels].reshape(design.batch, -1, 4) @ recolouring(design)
    return patches.reshape(design.batch, design.side, design.side, 4).permute(0, 3, 1, 2), rows[:, pixels:]


def recolouring(design: Design) -> Tensor:
    """A colour matrix for each example, so that no render looks the same twice and any hue may be a sticker."""
    count = design.batch
    shuffled = torch.eye(3)[torch.rand(count, 3).argsort(1)]
    colours = torch.where(torch.rand(count, 1, 1) < 0.15, shuffled, torch.eye(3)) + 0.06 * torch.randn(
        count, 3, 3
    )
    matrices = torch.eye(4).repeat(count, 1, 1)
    matrices[:, :3, :3] = colours * (CONTRAST * torch.randn(count, 1, 1)).exp()
    matrices[:, 3, :3] = 1.3 * CONTRAST * torch.randn(count, 1) + 0.1 * torch.randn(count, 3)
    return matrices


def orthogonalised(update: Tensor) -> Tensor:
    """The update with its singular values brought near 1, as in the Muon optimiser: it learns in fewer steps."""
    matrix = update.flatten(1)
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix.reshape(update.shape)


def train(network: nn.Sequential, design: Design, steps: int, rate: float) -> None:
    kernels = [module.weight for module in network[:-1] if isinstance(module, nn.Conv2d)]
    momenta = [torch.zeros_like(kernel) for kernel in kernels]
    others = [
        parameter for parameter in network.parameters() if all(parameter is not kernel for kernel in kernels)
    ]
    adam = torch.optim.Adam(others, betas=(0.9, 0.98), fused=True)
    totals: dict[str, float] = {}
    for step in range(1, steps + 1):
        pace = rate * min(step / 30, 1, 1.4 * (1 - step / steps) + 0.01)
        patches, truth = read_batch(design)
        losses = design.losses(network(patches), truth)
        network.zero_grad()
        torch.autograd.backward(torch.stack(list(losses.values())).sum())
        adam.param_groups[0]["lr"] = 0.2 * pace
        adam.step()
        with torch.no_grad():
            for kernel, momentum in zip(kernels, momenta, strict=True):
                assert kernel.grad is not None
                momentum.lerp_(kernel.grad, 0.08)
                kernel.mul_(1 - 0.03 * pace).sub_(
                    orthogonalised(momentum.lerp(kernel.grad, 0.08)), alpha=pace
                )
        for name, loss in losses.items():
            totals[name] = totals.get(name, 0) + loss.item() / 250
        if step % 250 == 0:
            print(
                step,
                f"{time.process_time():.0f} s",
                *(f"{name} {total:.3f}" for name, total in totals.items()),
                flush=True,
            )
            totals.clear()


def packed(numbers: Tensor) -> bytes:
    scale = numbers.abs().max().item() / 32767
    return struct.pack("<f", scale) + bytes((numbers / scale).round().numpy().astype("<i2").tobytes())


def shape_of(layer: nn.Conv2d) -> bytes:
    outputs, inputs, kernel, _ = layer.weight.shape
    return bytes([kernel, layer.stride[0], int(layer.padding[0]), inputs, outputs // LANES])


def exported(network: nn.Sequential) -> bytes:
    """The network in the program's format, with each normalisation folded into its convolution."""
    modules = list(network.eval())
    data = MAGIC
    for module, following in zip(modules, [*modules[1:], None], strict=True):
        if isinstance(module, nn.Conv2d):
            layer = (
                nn.utils.fuse_conv_bn_eval(module, following)
                if isinstance(following, nn.BatchNorm2d)
                else module
            )
            assert layer.bias is not None
            _, inputs, kernel, _ = layer.weight.shape
            weights = layer.weight.detach().reshape(-1, LANES, inputs, kernel, kernel).permute(0, 3, 4, 2, 1)
            data += shape_of(layer) + packed(layer.bias.detach()) + packed(weights)
    return data


def unpacked(data: BytesIO, count: int) -> Tensor:
    (scale,) = struct.unpack("<f", data.read(4))
    return torch.tensor(struct.unpack(f"<{count}h", data.read(2 * count))) * float(scale)


def restore(network: nn.Sequential, path: Path, signal: Tensor) -> None:
    """Sets the network to answer as an exported one does, with normalisations measured on these examples."""
    data = BytesIO(path.read_bytes().removeprefix(MAGIC))
    modules = list(network.eval())
    for module, following in zip(modules, [*modules[1:], None], strict=True):
        if isinstance(module, nn.Conv2d):
            outputs, inputs, kernel, _ = module.weight.shape
            if data.read(5) != shape_of(module):
                sys.exit(f"{path} has other layers than this design. Leave out --start.")
            bias = unpacked(data, outputs)
            weights = unpacked(data, module.weight.numel()).reshape(-1, kernel, kernel, inputs, LANES)
            module.weight.copy_(weights.permute(0, 4, 3, 1, 2).flatten(0, 1))
            if isinstance(following, nn.BatchNorm2d):
                # The normalisation cancels a kernel's size, which only sets how fast it learns.
                sizes = module.weight.flatten(1).norm(dim=1).clamp(min=1e-6) / KERNEL_SIZE
                module.weight.div_(sizes.reshape(-1, 1, 1, 1))
                variance, mean = torch.var_mean(module(signal), (0, 2, 3))
                following.running_mean, following.running_var = mean, variance
                following.weight.copy_(sizes * (variance + following.eps).sqrt())
                following.bias.copy_(sizes * mean + bias)
            elif module.bias is not None:
                module.bias.copy_(bias)
        signal = module(signal)
    network.train()


def probe(side: int) -> Tensor:
    """A patch that `src/vision/detect/network.rs` makes too, so that the two can compare their answers."""
    values = (torch.arange(side * side * 4) * 37 % 101).float() / 50 - 1
    return values.reshape(1, side, side, 4).permute(0, 3, 1, 2)


def answers_to_probe(design: Design, path: Path) -> list[float]:
    """What PyTorch answers with an exported network, by row, column and channel."""
    network = build(design)
    with torch.no_grad():
        restore(network, path, probe(design.side).repeat(2, 1, 1, 1))
        answers: list[float] = network.eval()(probe(design.side)).permute(0, 2, 3, 1).flatten().tolist()
    return answers


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("network", choices=DESIGNS)
    parser.add_argument("output", type=Path)
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, default=0.02, help="the highest learning rate")
    parser.add_argument("--start", type=Path, help="go on from these weights")
    args = parser.parse_args()

    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    design = DESIGNS[args.network]
    network = build(design)
    if args.start:
        with torch.no_grad():
            restore(network, args.start, torch.cat([read_batch(design)[0] for _ in range(10)]))
    if args.steps > 0:
        train(network, design, args.steps, args.rate)
        args.output.write_bytes(exported(network))
    answers = answers_to_probe(design, args.output)
    args.output.with_suffix(".probe").write_text(" ".join(f"{answer:.3f}" for answer in answers) + "\n")


if __name__ == "__main__":
    main()
