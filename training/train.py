"""Trains one network on painted samples: `train.py finder|namer SAMPLES_FOLDER STEPS WEIGHTS_FILE`."""

import importlib
import json
import sys
import time
from pathlib import Path

import numpy
import torch
from layers import save

BATCH = 32


def load(job, folder):
    """Every sample's pixels, which stay on the disk, with what the network should say of it."""
    samples = []
    for path in sorted(folder.glob(f"{job.SAMPLES}-*.json")):
        pixels = numpy.memmap(path.with_suffix(".bytes"), mode="r").reshape(-1, *job.SHAPE)
        samples += zip(pixels, map(job.target, json.loads(path.read_text())), strict=True)
    return samples


def varied(pixels):
    """Bytes as planes from -1 to 1, under another light each time."""
    count = len(pixels)
    gain = (0.75 + 0.35 * torch.rand(count, 1, 1, 1)) * (1 + 0.04 * torch.randn(count, 1, 1, 3))
    lift = 0.05 * torch.randn(count, 1, 1, 1)
    planes = pixels.flatten(2) * (gain / 127.5).repeat(1, 1, pixels.shape[2], 1).flatten(2)
    planes += (lift - gain).repeat(1, 1, pixels.shape[2], 1).flatten(2)
    return planes.clamp_(-1, 1).view(pixels.shape).permute(0, 3, 1, 2)


def train(job, samples, steps, path):
    network = job.network().to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.1)
    totals = {}
    for step in range(1, steps + 1):
        pixels, wanted = zip(*(samples[index] for index in torch.randint(len(samples), (BATCH,))), strict=True)
        planes = varied(torch.from_numpy(numpy.stack(pixels)).transpose(1, 2).contiguous())
        with torch.autocast("cpu", torch.bfloat16):
            result = network(planes)
        losses = job.losses(result.float().transpose(2, 3), torch.stack(wanted))
        optimiser.zero_grad()
        sum(losses.values()).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2)
        optimiser.step()
        schedule.step()
        totals = {name: totals.get(name, 0) + loss.item() for name, loss in losses.items()}
        if step % 250 == 0:
            means = ", ".join(f"{name} {total / 250:.3f}" for name, total in totals.items())
            print(f"{time.strftime('%X')} step {step}: {means}", flush=True)
            totals = {}
            save(network, path)


name, folder, steps, weights = sys.argv[1:]
torch.manual_seed(0)
job = importlib.import_module(name)
train(job, load(job, Path(folder)), int(steps), Path(weights))
