import io
import json
import logging
from contextlib import suppress

import pytest

from parlour_functions import telemetry, websocket
from tests.playing import Parlour, RefusedError, next_round


@pytest.mark.parametrize(
    ("allowed", "headers", "status"),
    [
        (["https://play.example"], {"Origin": "https://play.example"}, 200),
        (["https://play.example"], {"origin": "https://play.example.evil.example"}, 403),
        (["https://play.example"], {"Origin": "null"}, 403),
        (["https://play.example"], None, 200),
        ([], {"Origin": "https://play.example"}, 403),
        (["*"], {"Origin": "https://anywhere.example"}, 200),
    ],
)
def test_connect_lets_in_only_the_sites_own_pages(allowed, headers, status):
    parlour = Parlour()
    event = parlour.phone().event("$connect") | {"headers": headers}
    assert websocket.make_handler(parlour.ports, allowed)(event, None) == {"statusCode": status}


@pytest.fixture
def log():
    stream, level = io.StringIO(), telemetry.logger.log_level
    handler = logging.StreamHandler(stream)
    handler.setFormatter(telemetry.logger.registered_formatter)
    telemetry.logger.addHandler(handler)
    telemetry.logger.setLevel("DEBUG")
    yield stream
    telemetry.logger.removeHandler(handler)
    telemetry.logger.setLevel(level)


def play_a_game(parlour):
    ann, bob = parlour.reveal("Blorp", "Bandicoot", rounds=1)
    ann.do("say", text="Pass the biscuits")
    ann.move("protest_answer", category=0)
    bob.vote("yes")
    with suppress(RefusedError):
        parlour.phone().join('Typed\n{"level": "ERROR"}')
    next_round([ann, bob])
    return ann


def test_logs_name_the_room_and_hold_no_token_answer_name_or_chat(log):
    ann = play_a_game(Parlour())
    lines = [json.loads(line) for line in log.getvalue().splitlines()]
    assert {line.get("room") for line in lines} == {ann.code, None}
    assert [line["refusal"] for line in lines if "refusal" in line] == ["BAD_CODE"]
    for secret in (
        "secret-token",
        ann.token.hex(),
        "Blorp",
        "Bandicoot",
        "biscuits",
        "Ann",
        "Typed",
    ):
        assert secret not in log.getvalue()


def test_a_token_is_stored_only_as_a_hash():
    parlour = Parlour()
    ann = play_a_game(parlour)
    stored = repr(parlour.room(ann.code))
    assert "secret-token" not in stored
    assert ann.token.hex() not in stored


def test_a_game_is_counted_once_in_each_metric(capsys, monkeypatch):
    monkeypatch.setenv("POWERTOOLS_METRICS_DISABLED", "false")
    play_a_game(Parlour())
    blobs = [json.loads(line) for line in capsys.readouterr().out.splitlines() if "_aws" in line]
    counted = [m["Name"] for blob in blobs for m in blob["_aws"]["CloudWatchMetrics"][0]["Metrics"]]
    assert counted == ["RoomsCreated", "GamesStarted", "WordsVotedIn", "GamesFinished"]


def test_a_bug_is_logged_with_its_room_counted_and_raised(log, capsys, monkeypatch):
    parlour = Parlour()
    ann, _ = parlour.lobby(2)
    monkeypatch.setenv("POWERTOOLS_METRICS_DISABLED", "false")
    monkeypatch.setattr(parlour.ports.items, "put", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        ann.do("start_game")
    line = json.loads(log.getvalue().splitlines()[-1])
    assert (line["level"], line["room"], line["command"]) == ("ERROR", ann.code, "StartGame")
    assert '"Faults":[1.0]' in capsys.readouterr().out
