"""The one kind of layer that both networks are made of, and the file that src/vision/network.ts reads."""

import struct

import torch
from torch import nn

PLAIN, RECTIFIED, ADDED = 0, 1, 2


def channels_last(planes):
    return planes.permute(0, 2, 3, 1).contiguous().permute(0, 3, 1, 2)


class Layer(nn.Module):
    """A convolution. Pairs are (down, across). An ADDED layer adds its result to what it was given.

    Its planes lie on their side, since a processor trains twice as fast along a strip as across it.
    """

    def __init__(self, given, made, size, stride=(1, 1), spacing=(1, 1), margin=None, kind=RECTIFIED):
        super().__init__()
        margin = margin or tuple((side - 1) * gap // 2 for side, gap in zip(size, spacing, strict=True))
        self.kind = kind
        self.convolve = nn.Conv2d(
            given, made, size[::-1], stride[::-1], margin[::-1], spacing[::-1], bias=kind == PLAIN
        )
        self.normalise = nn.BatchNorm2d(made) if kind != PLAIN else None

    def forward(self, planes):
        result = self.convolve(planes)
        # A gradient in any other order slows all the layers before it.
        if planes.requires_grad:
            planes.register_hook(channels_last)
        if self.kind == PLAIN:
            return result
        result = self.normalise(result).relu()
        return planes + result if self.kind == ADDED else result

    def packed(self):
        """Eleven whole numbers, a scale and a bias for each result, and then a byte for each weight."""
        layer = self.convolve
        if self.normalise:
            layer = nn.utils.fuse_conv_bn_eval(layer, self.normalise)
        weights = layer.weight.detach().permute(0, 3, 2, 1).flatten(1)
        scales = weights.abs().amax(1).clamp_min(1e-12) / 127
        pairs = (layer.kernel_size, layer.stride, layer.dilation, layer.padding)
        shape = (number for pair in pairs for number in pair[::-1])
        header = struct.pack("<11i", layer.in_channels, layer.out_channels, *shape, self.kind)
        parts = (scales, layer.bias.detach(), (weights / scales[:, None]).round().to(torch.int8))
        return header + b"".join(part.contiguous().numpy().tobytes() for part in parts)


def save(network, path):
    network.eval()
    path.write_bytes(b"".join(layer.packed() for layer in network))
    network.train()
