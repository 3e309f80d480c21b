"""Times softmax, layer norm, an epilogue and GPT-2 against PyTorch's eager mode, on an NVIDIA GPU.

From the top of the source tree: PYTHONPATH=build/python:. python tests/python/against_pytorch.py
"""

import functools
import math
import statistics
import time

import numpy as np
import pyopencl.array as cl_array
import torch
from plain_gpt2 import random_weights
from samples.python import gpt2
from torch.nn import functional

import kilnblas as kb
from kilnblas import fused

QUEUE = kb.default_queue()
LENGTHS = 64, 65, 128, 256, 768, 1000, 1001, 1024, 2048, 4096, 5000, 8192, 16384, 20001, 32768, 50257, 65536
BYTES = 2**29  # of each array, which is ten times the cache
HEADS = 12


def seconds(*calls, length=8):
    """For each call, the median of nine series after one to warm up. They take turns, as the chip's clock drifts."""

    def series(call):
        start = time.perf_counter()
        for _ in range(length):
            call()
        QUEUE.finish()
        torch.cuda.synchronize()
        return (time.perf_counter() - start) / length

    rounds = [[series(call) for call in calls] for _ in range(10)]
    return [statistics.median(times) for times in zip(*rounds[1:], strict=True)]


def both(shape, dtype):
    """The same random numbers for us and for PyTorch."""
    theirs = torch.randn(shape, dtype=getattr(torch, dtype), device="cuda")
    return cl_array.to_device(QUEUE, theirs.cpu().numpy()), theirs


@fused.define
def softmax(x: fused.In, y: fused.InOut):
    e = fused.exp(x - fused.max(x))
    y[...] = e / fused.sum(e)


def time_rows(dtype):
    ours, theirs = both(BYTES // np.dtype(dtype).itemsize, dtype)
    output = cl_array.zeros_like(ours)
    ceiling = 3 * BYTES / seconds(lambda: kb.axpy(1e-3, ours.view(np.float32), output.view(np.float32)), length=32)[0]
    print(f"{dtype}: the part of {ceiling / 1e9:.0f} GB/s and the share of PyTorch, for softmax and for layer norm")
    for n in LENGTHS:
        x, y, their_x = (each[: len(each) // n * n].reshape(-1, n) for each in (ours, output, theirs))
        calls = {
            functools.partial(softmax, x, y, axis=-1): functools.partial(torch.softmax, their_x, -1),
            functools.partial(gpt2.layer_norm, x, x[0], x[1], y, axis=-1): functools.partial(
                functional.layer_norm, their_x, (n,), their_x[0], their_x[1]
            ),
        }
        times = [seconds(mine, other, length=32) for mine, other in calls.items()]
        print(f"{n:8}", *(f"{2 * x.nbytes / mine / ceiling:6.2f} {other / mine:5.2f}" for mine, other in times))


def time_epilogue(m, k, n):
    a, b, bias, c = (both(shape, "float16")[0] for shape in ((m, k), (k, n), n, (m, n)))
    with_gelu = functools.partial(kb.matmul, a, b, c, epilogue=gpt2.add_bias_and_gelu, operands=(bias,))
    plain, gelu = seconds(functools.partial(kb.matmul, a, b, c), with_gelu, length=50)
    print(f"{m} x {k} by {k} x {n} in half: {plain * 1e6:.1f} us, and {gelu / plain - 1:+.0%} with a bias and GELU")


class TorchGpt2:
    """The same model with the same padded vocabulary, and nothing between it and PyTorch's functions."""

    def __init__(self, weights, batch, fuses_attention):
        self.weights = {name: torch.tensor(array, dtype=torch.half, device="cuda") for name, array in weights.items()}
        self.cache = torch.zeros(12, 2, batch, HEADS, 1024, 64, dtype=torch.half, device="cuda")
        self.is_hidden = torch.ones(1024, 1024, dtype=torch.bool, device="cuda").triu(1)
        self.fuses_attention = fuses_attention

    def norm(self, name, x):
        return functional.layer_norm(x, x.shape[-1:], self.weights[name + ".weight"], self.weights[name + ".bias"])

    def linear(self, name, x):
        return torch.addmm(self.weights[name + ".bias"], x, self.weights[name + ".weight"])

    def attend(self, q, k, v, past):
        if self.fuses_attention:
            return functional.scaled_dot_product_attention(q, k, v, is_causal=past == 0)
        scores = (q * 0.125) @ k.mT
        return (scores.masked_fill_(self.is_hidden, -math.inf) if past == 0 else scores).softmax(-1) @ v

    @torch.inference_mode()
    def forward(self, tokens, past):
        """Takes a whole context, or one more token."""
        tokens = torch.from_numpy(tokens.T).cuda()
        now = past + tokens.shape[1]
        x = (self.weights["wte.weight"][tokens] + self.weights["wpe.weight"][past:now]).flatten(0, 1)
        for index, cache in enumerate(self.cache):
            layer = f"h.{index}."
            qkv = self.linear(layer + "attn.c_attn", self.norm(layer + "ln_1", x))
            qkv = qkv.view(*tokens.shape, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
            cache[..., past:now, :] = qkv[1:]
            attended = self.attend(qkv[0], *cache[..., :now, :], past)
            x = x + self.linear(layer + "attn.c_proj", attended.transpose(1, 2).reshape(x.shape))
            hidden = self.linear(layer + "mlp.c_fc", self.norm(layer + "ln_2", x))
            x = x + self.linear(layer + "mlp.c_proj", functional.gelu(hidden, approximate="tanh"))
        return self.norm("ln_f", x) @ self.weights["wte.weight"].T


def time_model(weights, batch, past, new):
    """Each call ends by reading the token that follows the last."""
    tokens = np.random.default_rng(0).integers(50257, size=(new, batch))
    model = gpt2.Gpt2(QUEUE, weights, HEADS, np.float16, batch)

    def ours():
        model.past = past
        return int(kb.imax(model.forward(tokens)[-1, -1]).get())

    def theirs(other):
        return int(other.forward(tokens, past)[-1].argmax())

    others = [functools.partial(theirs, TorchGpt2(weights, batch, fuses)) for fuses in (False, True)]
    mine, *times = seconds(ours, *others)
    print(f"GPT-2 in half, {batch} x {new} tokens after {past}: {mine * 1e3:.2f} ms")
    for attention, other, time_of_theirs in zip(("plain", "fused"), others, times, strict=True):
        print(
            f"  PyTorch with {attention} attention: {time_of_theirs * 1e3:.2f} ms,",
            f"a share of {time_of_theirs / mine:.2f}, and {'the same' if other() == ours() else 'ANOTHER'} token",
        )


def main():
    for dtype in "float32", "float16":
        time_rows(dtype)
    for shape in (8192, 768, 3072), (8192, 1600, 6400), (4096, 4096, 16384), (1, 768, 3072):
        time_epilogue(*shape)
    weights = random_weights(layers=12, width=768, vocabulary=gpt2.aligned(50257), context=1024)
    time_model(weights, batch=8, past=0, new=1024)
    time_model(weights, batch=1, past=512, new=1)


if __name__ == "__main__":
    main()
