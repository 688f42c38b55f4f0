import os
from pathlib import Path

import pytest


@pytest.fixture
def repository():
    return Path(__file__).parents[3]


@pytest.fixture
def binary(repository):
    return os.environ.get("IDEAL_CHOMP", repository / "target/debug/ideal-chomp")
