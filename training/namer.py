"""Reads a strip. For every fourth row it says whether a card is there, and which. See src/vision/namer.ts."""

import torch
from layers import ADDED, PLAIN, Layer
from torch import nn
from torch.nn import functional

SAMPLES = "strips"
SHAPE = (384, 80, 3)
ROW = 4


def network():
    return nn.Sequential(
        Layer(3, 16, (4, 4), stride=(2, 2)),
        Layer(16, 32, (3, 3), stride=(2, 2)),
        Layer(32, 32, (3, 3), kind=ADDED),
        Layer(32, 64, (3, 3), stride=(1, 2)),
        Layer(64, 96, (3, 3), stride=(1, 2)),
        Layer(96, 128, (1, 5), margin=(0, 0)),
        *(Layer(128, 128, (3, 1), spacing=(gap, 1), kind=ADDED) for gap in (1, 2, 4, 7, 1)),
        Layer(128, 28, (1, 1), kind=PLAIN),
    )


def target(labels):
    """For each row, how far down the nearest card lies, which card it is, and whether the strip shows enough of it."""
    middles = torch.arange(SHAPE[0] // ROW) * ROW + ROW / 2
    anchors, cards = torch.tensor([[-99.0, 0], *labels]).T
    nearest = (anchors - middles[:, None]).abs().argmin(1)
    is_whole = (middles < SHAPE[0] - 16).float()
    return torch.stack([anchors[nearest] - middles, cards[nearest], is_whole])


def likeness_loss(looks, suits, cards, is_card):
    """Within one strip, and so one deck, two cards should look alike exactly if they have one suit."""
    distances = (looks[:, :, None] - looks[:, None]).square().sum(3)
    is_pair = is_card[:, :, None] & is_card[:, None] & (cards[:, :, None] != cards[:, None])
    is_alike = suits[:, :, None] == suits[:, None]
    return functional.binary_cross_entropy_with_logits(4 - distances[is_pair], is_alike[is_pair].float())


def losses(result, wanted):
    rows = result[..., 0].transpose(1, 2)
    offsets, cards, is_whole = wanted[:, 0], wanted[:, 1].long(), wanted[:, 2] > 0
    is_card = (offsets.abs() <= 2.5) & is_whole
    is_near = (offsets.abs() < 4.5) & is_whole
    is_clear = (is_card | ~is_near) & is_whole
    near = rows[is_near]
    presence = functional.binary_cross_entropy_with_logits(rows[is_clear][:, 0], is_card[is_clear].float())
    return {
        "presence": 8 * presence,
        "offset": 0.5 * functional.smooth_l1_loss(near[:, 1], offsets[is_near] / ROW, beta=0.2),
        "rank": functional.cross_entropy(near[:, 2:15], cards[is_near] // 4),
        "suit": functional.cross_entropy(near[:, 15:19], cards[is_near] % 4),
        "likeness": likeness_loss(rows[..., 19:27], cards % 4, cards, is_card),
    }
