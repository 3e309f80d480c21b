"""The GPT-2 sample, with weights from the Hugging Face hub."""

import numpy as np
import pytest
from plain_gpt2 import logits_of
from samples.python.gpt2 import Gpt2, load
from test_gpt2 import BOUNDS, error_of


@pytest.mark.parametrize("name", ["distilbert/distilgpt2", "openai-community/gpt2"])
def test_the_logits_are_numpys(queue, name):
    weights, heads, tokenizer = load(name)
    tokens = tokenizer.encode("One, two, three, four, five,").ids
    expected = logits_of(weights, heads, tokens)[:, None]
    for dtype, bound in BOUNDS.items():
        assert error_of(Gpt2(queue, weights, heads, dtype).forward(np.reshape(tokens, (-1, 1))), expected) < bound
    assert tokenizer.decode(list(Gpt2(queue, weights, heads, np.float32).generate(tokens, 3))) == " six, seven"
