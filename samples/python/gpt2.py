"""Continues a prompt with GPT-2. All its arithmetic is products and formulas of KilnBLAS.

    pip install huggingface_hub safetensors "tokenizers>=1"
    python gpt2.py "The kiln was still warm when" --model distilbert/distilgpt2

The axes of an activation are the time, the sequence and the feature, so new tokens extend the cache at its end.
"""

import argparse
import json
import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import huggingface_hub
import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
import safetensors.numpy
import tokenizers
from numpy.typing import DTypeLike, NDArray
from pyopencl import cltypes, tools
from pyopencl.array import Array

import kilnblas as kb
from kilnblas import fused
from kilnblas.fused import In, InOut, Real

Weights = Mapping[str, NDArray[Any]]
ALIGNMENT = 64  # products are fastest if their sizes are multiples of this
PIECE = cltypes.ulong16  # `take` needs an index for each element, so it gets a row as a few elements of 128 bytes


@fused.define
def layer_norm(x: In, gain: In, bias: In, y: InOut) -> None:
    centred = x - fused.mean(x)
    y[...] = centred * fused.rsqrt(fused.mean(centred * centred) + 1e-5) * gain + bias


@fused.define
def causal_softmax(past: Real, scale: Real, scores: InOut) -> None:
    is_visible = fused.position(-1) <= past + fused.position(-2)
    masked = fused.where(is_visible, scale * scores, -math.inf)
    e = fused.exp(masked - fused.max(masked))
    scores[...] = e / fused.sum(e)


@fused.define
def add_bias(c: InOut, bias: In) -> None:
    c += bias


@fused.define
def add_bias_and_gelu(c: InOut, bias: In) -> None:
    c += bias
    c *= 0.5 * (1 + fused.tanh(math.sqrt(2 / math.pi) * (c + 0.044715 * c * c * c)))


@fused.define
def add_bias_and_residual(c: InOut, bias: In, residual: In) -> None:
    c += bias + residual


def aligned(size: int) -> int:
    return -(-size // ALIGNMENT) * ALIGNMENT


class Activations(NamedTuple):
    """Scratch arrays and views. PyOpenCL is slow to make them, so they are kept from one token to the next."""

    x: Array
    x_in_pieces: Array
    y: Array
    y_by_head: Array
    hidden: Array
    scores: Array
    layers: list[list[Array]]  # the cache, queries, keys and values of each


class Gpt2:
    """The model, with a cache for `batch` sequences. The weights have the names that Hugging Face gives them."""

    def __init__(self, queue: cl.CommandQueue, weights: Weights, heads: int, dtype: DTypeLike, batch: int = 1) -> None:
        self.queue, self.pool = queue, tools.MemoryPool(tools.ImmediateAllocator(queue))
        self.vocabulary, self.width = weights["wte.weight"].shape
        self.context = len(weights["wpe.weight"])
        self.batch, self.heads, self.past = batch, heads, 0
        self.weights: dict[str, Array] = {}
        for name, array in weights.items():
            if name == "wte.weight":
                array = np.pad(array, ((0, aligned(self.vocabulary) - self.vocabulary), (0, 0)))
            elif ".c_attn." in name:  # With each head's q, k and v together, the heads of all sequences are one stack.
                array = array.reshape(-1, 3, heads, self.width // heads).swapaxes(1, 2).reshape(array.shape)
            self.weights[name] = cl_array.to_device(queue, np.ascontiguousarray(array, dtype), self.pool)
        layers = sum(name.endswith("c_attn.weight") for name in weights)
        shape = aligned(self.context), batch, 3 * self.width
        self.caches = [cl_array.zeros(queue, shape, dtype) for _ in range(layers)]
        self.embedding = self.weights["wte.weight"].view(PIECE)
        self.unembedding, self.positions = self.weights["wte.weight"].T, self.weights["wpe.weight"][:, None]
        self.activations: dict[tuple[int, int], Activations] = {}  # only the latest

    def forward(self, tokens: NDArray[np.integer[Any]], only_last: bool = False) -> Array:
        """Appends tokens of shape (time, batch). Returns the logits that follow each of them, or only the last."""
        past, now = self.past, self.past + len(tokens)
        if not past < now <= self.context:
            raise ValueError(f"there are {len(tokens)} new tokens, but the room is 1 to {self.context - past}")
        sizes = len(tokens), aligned(now)
        if sizes not in self.activations:
            self.activations = {sizes: self.make_activations(*sizes)}
        x, x_in_pieces, y, y_by_head, hidden, scores, layers = self.activations[sizes]
        self.embed(tokens, x_in_pieces)
        add_bias(x, kb.sliced(self.positions, past, now), axis=-1)  # the bias is each position's embedding

        for index, (cache, queries, keys, values) in enumerate(layers):
            layer = f"h.{index}."
            self.norm(layer + "ln_1", x, y)
            self.linear(layer + "attn.c_attn", y, kb.sliced(cache, past, now), add_bias)
            kb.gemm(kb.sliced(queries, past, now, axis=1), keys, scores, trans_b="T")
            causal_softmax(past, keys.shape[-1] ** -0.5, scores, axis=-1)
            kb.matmul(scores, values, y_by_head)
            self.linear(layer + "attn.c_proj", y, x, add_bias_and_residual, x)

            self.norm(layer + "ln_2", x, y)
            self.linear(layer + "mlp.c_fc", y, hidden, add_bias_and_gelu)
            self.linear(layer + "mlp.c_proj", hidden, x, add_bias_and_residual, x)

        self.past = now
        self.norm("ln_f", x, y)
        logits = kb.matmul(kb.sliced(y, -1, None) if only_last else y, self.unembedding)
        return kb.sliced(logits, 0, self.vocabulary, axis=-1)

    def embed(self, tokens: NDArray[np.integer[Any]], x_in_pieces: Array) -> None:
        if tokens.min() < 0 or tokens.max() >= self.vocabulary:
            raise ValueError(f"tokens must be from 0 to {self.vocabulary - 1}")
        pieces = self.embedding.shape[1]
        places = (tokens.reshape(-1, 1) * pieces + np.arange(pieces)).astype(np.int32).ravel()
        cl_array.take(self.embedding, cl_array.to_device(self.queue, places, self.pool), x_in_pieces)

    def make_activations(self, new: int, time: int) -> Activations:
        """For so many new tokens. The keys are padded to `time`, and the causal mask hides that padding."""
        x, y, hidden, scores = (
            cl_array.empty(self.queue, shape, self.unembedding.dtype, allocator=self.pool)
            for shape in (
                (new, self.batch, self.width),
                (new, self.batch, self.width),
                (new, self.batch, 4 * self.width),
                (self.batch * self.heads, new, time),
            )
        )
        layers = [[cache, *(self.by_head(cache, 3)[:, :time, part] for part in range(3))] for cache in self.caches]
        return Activations(x, x.ravel().view(PIECE), y, self.by_head(y), hidden, scores, layers)

    def by_head(self, rows: Array, *parts: int) -> Array:
        """A view of shape (batch * heads, time, *parts, width of a head)."""
        split = rows.reshape(-1, self.batch * self.heads, *parts, self.width // self.heads)
        return split.transpose((1, 0, *range(2, split.ndim)))

    def linear(self, name: str, x: Array, y: Array, epilogue: fused.Kernel, *operands: Array) -> None:
        weight, bias = self.weights[name + ".weight"], self.weights[name + ".bias"]
        kb.matmul(x, weight, y, epilogue=epilogue, operands=(bias, *operands))

    def norm(self, name: str, x: Array, y: Array) -> None:
        layer_norm(x, self.weights[name + ".weight"], self.weights[name + ".bias"], y, axis=-1)

    def generate(self, prompt: Sequence[int], count: int) -> Iterator[int]:
        """Continues one sequence, each time with the likeliest token."""
        for _ in range(count):
            logits = self.forward(np.reshape(prompt, (-1, 1)), only_last=True)
            prompt = [int(kb.imax(logits[0, 0]).get())]
            yield prompt[0]


def load(model: str) -> tuple[Weights, int, "tokenizers.CompiledTokenizer"]:
    """Returns the weights, the number of heads and the tokenizer, from a folder or else from the hub."""
    files = ["config.json", "model.safetensors", "tokenizer.json"]
    folder = Path(model if Path(model).is_dir() else huggingface_hub.snapshot_download(model, allow_patterns=files))
    stored = safetensors.numpy.load_file(folder / "model.safetensors")
    # The arrays with other ranks are masks.
    weights = {name.removeprefix("transformer."): array for name, array in stored.items() if array.ndim in (1, 2)}
    heads = json.loads((folder / "config.json").read_bytes())["n_head"]
    return weights, heads, tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")).compile()


def main() -> None:
    parser = argparse.ArgumentParser(description="Continues a prompt with GPT-2.")
    parser.add_argument("prompt")
    parser.add_argument("--model", default="openai-community/gpt2", help="a name on the Hugging Face hub, or a folder")
    parser.add_argument("--tokens", type=int, default=40, help="how many to add")
    parser.add_argument("--dtype", choices=["float32", "float16"], default="float32")
    options = parser.parse_args()

    weights, heads, tokenizer = load(options.model)
    model = Gpt2(kb.default_queue(), weights, heads, options.dtype)
    prompt = tokenizer.encode(options.prompt).ids
    if not 0 < len(prompt) <= model.context - options.tokens:
        parser.error(f"the prompt has {len(prompt)} tokens, but must have 1 to {model.context - options.tokens}")
    print(tokenizer.decode([*prompt, *model.generate(prompt, options.tokens)]))


if __name__ == "__main__":
    main()
