"""Looks at a table from afar. For every eighth pixel it says which pile is there. See src/vision/finder.ts."""

import torch
from layers import ADDED, PLAIN, Layer
from torch import nn
from torch.nn import functional

SAMPLES = "tables"
SHAPE = (160, 160, 3)
CELL = 8
USUAL_WIDTH = 26


def network():
    return nn.Sequential(
        Layer(3, 12, (4, 4), stride=(2, 2)),
        Layer(12, 24, (3, 3), stride=(2, 2)),
        Layer(24, 40, (3, 3), stride=(2, 2)),
        *(Layer(40, 40, (3, 3), spacing=(gap, gap), kind=ADDED) for gap in (1, 2, 1, 2, 1)),
        Layer(40, 8, (1, 1), kind=PLAIN),
    )


def target(labels):
    """For each cell: is it in a pile, at a pile's head, at an empty place's head; and where that head lies."""
    middles = torch.arange(SHAPE[0] // CELL) * CELL + CELL / 2
    planes = torch.zeros(6, len(middles), len(middles))
    for centre, top, width, height, count in labels:
        across = ((centre - middles) / width).expand_as(planes[0])
        down = ((top - middles[:, None]) / width).expand_as(planes[0])
        is_over = (down <= 0) & (down > -height / width)
        is_inside = is_over & (across.abs() < 0.4)
        is_head = is_inside & (down > -0.7)
        planes[0][is_inside] = float(count > 0)
        planes[1 if count > 0 else 2][is_head] = 1
        planes[3][is_inside] = across[is_inside]
        planes[4][is_inside] = down[is_inside]
        planes[5][is_inside] = torch.tensor(width / USUAL_WIDTH).log()
    return planes


def losses(result, wanted):
    is_head = wanted[:, 1] + wanted[:, 2] > 0
    is_measured = is_head | (wanted[:, 0] > 0)

    def error(plane, cells):
        return functional.smooth_l1_loss(result[:, plane][cells], wanted[:, plane][cells], beta=0.02)

    return {
        "kinds": 6 * functional.binary_cross_entropy_with_logits(result[:, :3], wanted[:, :3]),
        "across": 2 * error(3, is_measured),
        "down": error(4, is_head),
        "width": 2 * error(5, is_measured),
    }
