"""Asks again what `tests/suite/agreement` has asked the shell about its seeded rings."""

import json

import pytest

import ideal_chomp as ic


@pytest.fixture
def transcript(repository):
    return [json.loads(line) for line in (repository / "target/tmp/agreement.jsonl").read_text().splitlines()]


def asked(transcript, command):
    lines = [line for line in transcript if command in line]
    assert len(lines) >= 40
    return lines


def test_verdicts_are_those_of_the_shell(transcript):
    for line in asked(transcript, "prove"):
        result = ic.prove(
            line["prove"],
            characteristic=line["characteristic"],
            parameters=line["parameters"] or (),
            grundy=line["grundy"],
            move=line["first"],
            moves=line["moves"],
        )
        verdict = line["verdict"]
        assert (result.summary if result else None) == verdict, line
        if not result or line["parameters"]:
            continue
        assert str(result) in line["text"], line
        for key, winner in verdict["winner"].items():
            p = None if key == "otherwise" else int(key)
            assert result.winner(p) == (winner if winner in ("A", "B") else None), line


def test_records_are_those_of_the_shell(transcript):
    for line in asked(transcript, "replay"):
        assert ic.replay(line["replay"], moves=[line["first"]], characteristic=line["characteristic"]) == line["record"]


def test_hints_are_those_of_the_shell(transcript):
    for line in asked(transcript, "play"):
        assert ic.play(line["play"], characteristic=line["characteristic"]).advice().hint == line["hint"], line
