"""The GPT-2 sample, with small random weights."""

import numpy as np
import pytest
from plain_gpt2 import logits_of, random_weights
from samples.python.gpt2 import Gpt2

import kilnblas as kb

HEADS = 2
WEIGHTS = random_weights(layers=2, width=64, vocabulary=100, context=70)
BOUNDS = {np.float32: 2e-5, np.float16: 1e-2}  # of a logit's error, relative to the largest logit


def error_of(logits, expected):
    """`logits` is a view with gaps, which PyOpenCL cannot fetch."""
    fetched = kb.omatcopy(logits).get()
    return np.abs(fetched - expected).max() / np.abs(expected).max()


@pytest.mark.parametrize("dtype", BOUNDS)
def test_the_logits_are_numpys_with_and_without_the_cache(queue, dtype):
    tokens = np.random.default_rng(1).integers(100, size=(66, 2))
    expected = np.stack([logits_of(WEIGHTS, HEADS, sequence) for sequence in tokens.T], axis=1)
    model = Gpt2(queue, WEIGHTS, HEADS, dtype, batch=2)
    for times in slice(0, 63), slice(63, 64), slice(64, 66):
        assert error_of(model.forward(tokens[times]), expected[times]) < BOUNDS[dtype]


def test_it_generates_the_likeliest_tokens(queue):
    tokens = [5, 17, 3]
    tokens += Gpt2(queue, WEIGHTS, HEADS, np.float32).generate(tokens[:], 4)
    assert tokens[3:] == logits_of(WEIGHTS, HEADS, tokens[:-1])[2:].argmax(-1).tolist()


@pytest.mark.parametrize(("tokens", "cause"), [([[100]], "from 0 to 99"), ([[1]] * 71, "the room is 1 to 70")])
def test_it_refuses_tokens_that_it_cannot_take(queue, tokens, cause):
    with pytest.raises(ValueError, match=cause):
        Gpt2(queue, WEIGHTS, HEADS, np.float32).forward(np.array(tokens))
