"""The ring that the core reads for an object, in pieces that the object's own library can evaluate."""

import os
import random
import re
from typing import NamedTuple

from ideal_chomp import _native


class Understood(NamedTuple):
    base: str
    is_local: bool
    variables: list[str]
    relations: list[str]


def understood(subject):
    echo = _native.describe(*subject.typed[:2])[0]
    base, brackets, variables, relations = re.fullmatch(r"([^\[]+)(\[+)([^\]]+)\]+(?:/\((.*)\))?", echo).groups("")
    return Understood(base, brackets == "[[", variables.split(","), re.findall(r"[^, ]+", relations.replace("^", "**")))


def seeded():
    return random.Random(int(os.environ.get("SEED", "1")))
