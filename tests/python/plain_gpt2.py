"""GPT-2 in plain NumPy and double precision, and random weights for it."""

import numpy as np


def random_weights(layers, width, vocabulary, context):
    shapes = {"wte.weight": (vocabulary, width), "wpe.weight": (context, width)}
    norms = ["ln_f", *(f"h.{layer}.ln_{i}" for layer in range(layers) for i in (1, 2))]
    shapes |= {f"{name}.{part}": (width,) for name in norms for part in ("weight", "bias")}
    linears = {"attn.c_attn": (1, 3), "attn.c_proj": (1, 1), "mlp.c_fc": (1, 4), "mlp.c_proj": (4, 1)}
    for layer in range(layers):
        for name, (inputs, outputs) in linears.items():
            shapes[f"h.{layer}.{name}.weight"] = (inputs * width, outputs * width)
            shapes[f"h.{layer}.{name}.bias"] = (outputs * width,)
    random = np.random.default_rng(0)
    weights = {name: random.standard_normal(shape, np.float32) * width**-0.5 for name, shape in shapes.items()}
    return weights | {f"{name}.weight": 1 + weights[f"{name}.weight"] for name in norms}


def logits_of(weights, heads, tokens):
    """For one sequence."""

    def norm(name, x):
        centred = x - x.mean(-1, keepdims=True)
        return centred / np.sqrt(x.var(-1, keepdims=True) + 1e-5) * weights[name + ".weight"] + weights[name + ".bias"]

    def linear(name, x):
        return x @ weights[name + ".weight"] + weights[name + ".bias"]

    n = len(tokens)
    x = weights["wte.weight"][tokens].astype(np.float64) + weights["wpe.weight"][:n]
    for index in range(sum(name.endswith("ln_1.bias") for name in weights)):
        layer = f"h.{index}."
        q, k, v = linear(layer + "attn.c_attn", norm(layer + "ln_1", x)).reshape(n, 3, heads, -1).transpose(1, 2, 0, 3)
        scores = np.where(np.tri(n), q @ k.swapaxes(1, 2) / np.sqrt(q.shape[-1]), -np.inf)
        e = np.exp(scores - scores.max(-1, keepdims=True))
        x += linear(layer + "attn.c_proj", (e / e.sum(-1, keepdims=True) @ v).swapaxes(0, 1).reshape(n, -1))
        h = linear(layer + "mlp.c_fc", norm(layer + "ln_2", x))
        x += linear(layer + "mlp.c_proj", h / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (h + 0.044715 * h**3))))
    return norm("ln_f", x) @ weights["wte.weight"].T
