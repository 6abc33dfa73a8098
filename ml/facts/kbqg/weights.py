"""A trained network and its vocabulary, in one safetensors file."""

import json
from dataclasses import asdict
from pathlib import Path

from safetensors import safe_open
from safetensors.torch import save_file

from ml.facts.kbqg.network import Network, Shape
from ml.facts.kbqg.vocabulary import Vocabulary

SHIPPED = Path(__file__).parents[2] / "weights" / "kbqg.safetensors"


def save(network: Network, vocabulary: Vocabulary, path: Path) -> None:
    tensors = {name: tensor.half() for name, tensor in network.state_dict().items()}
    described = {"shape": asdict(network.shape), "vocabulary": asdict(vocabulary)}
    save_file(tensors, path, {name: json.dumps(value) for name, value in described.items()})


def load(path: Path = SHIPPED) -> tuple[Network, Vocabulary]:
    with safe_open(path, "pt") as file:
        described = file.metadata()
        vocabulary = Vocabulary(**json.loads(described["vocabulary"]))
        network = Network(Shape(**json.loads(described["shape"])), vocabulary)
        network.load_state_dict({name: file.get_tensor(name) for name in network.state_dict()})
    return network.eval(), vocabulary
