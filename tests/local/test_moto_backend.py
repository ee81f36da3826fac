"""The ways in which the moto backend is closer to AWS than moto is."""

from contextlib import closing

import pytest
from botocore.exceptions import ClientError
from moto.dynamodb.models.table import Item as MotoItem

from parlour.service.ports import Alarm, Item
from parlour_local.moto.backend import MotoBackend
from tests.backends import START_MS, Inboxes, Recorder
from tests.memory import Clock

ITEM = Item(version=1, format=1, expires_s=START_MS, blob=b"room")


@pytest.fixture
def backend():
    with closing(MotoBackend(Inboxes(), Clock())) as backend:
        yield backend


def test_posts_reach_the_sockets_and_a_gone_one_answers_410():
    sockets = Inboxes()
    sockets.gone.add("left=")
    with closing(MotoBackend(sockets)) as backend:
        assert backend.ports.sockets.post([("a-_b=", "hello"), ("left=", "hello")]).gone == {
            "left="
        }
    assert sockets.received == {"a-_b=": ["hello"]}


def test_a_schedule_fires_as_late_as_asked_and_is_then_gone():
    clock = Clock()
    with closing(MotoBackend(Inboxes(), clock, alarm_delay_ms=59_000)) as backend:
        backend.ports.alarms.arm(Alarm("BCDF-1", "BCDF", START_MS + 10_000))
        clock.ms += 68_999
        assert backend.fire_due(Recorder()) == 0
        assert backend.schedules.pending() == {"BCDF-1": START_MS + 10_000}
        clock.ms += 1
        assert backend.fire_due(Recorder()) == 1
        assert backend.session.client("scheduler").list_schedules()["Schedules"] == []


def test_a_schedule_that_aws_would_refuse_or_never_deliver_is_refused(backend):
    settings, scheduler = backend.settings, backend.session.client("scheduler")
    target = {"Arn": settings.alarm_function_arn, "RoleArn": settings.scheduler_role_arn}
    good = {
        "Name": "BCDF-1",
        "GroupName": settings.schedule_group,
        "ScheduleExpression": "at(2027-01-15T08:01:00)",
        "FlexibleTimeWindow": {"Mode": "OFF"},
        "ActionAfterCompletion": "DELETE",
        "Target": target,
    }
    for fault in (
        {"Name": "room#BCDF"},
        {"Name": "n" * 65},
        {"GroupName": "default"},
        {"ScheduleExpression": "at(2027-01-15T08:01:00Z)"},
        {"ScheduleExpression": "at(2027-13-15T08:01:00)"},
        {"ScheduleExpression": "at(2027-01-15T07:59:59)"},
        {"ScheduleExpressionTimezone": "Asia/Tokyo"},
        {"FlexibleTimeWindow": {"Mode": "FLEXIBLE"}},
        {"ActionAfterCompletion": "NONE"},
        {"Target": target | {"Arn": "another"}},
        {"Target": target | {"RoleArn": "another"}},
    ):
        with pytest.raises(ClientError, match="ValidationException"):
            scheduler.create_schedule(**good | fault)
    scheduler.create_schedule(**good)
    assert list(backend.schedules.pending()) == ["BCDF-1"]


def test_moto_keeps_no_old_versions(backend):
    backend.ports.items.put("room", ITEM)
    assert MotoItem.instances_tracked == []


def test_two_backends_share_nothing(backend):
    backend.ports.items.put("room", ITEM)
    with closing(MotoBackend(Inboxes())) as other:
        assert other.ports.items.get("room") is None
    assert backend.ports.items.get("room") == ITEM


def test_a_hook_sees_the_handlers_calls_and_none_of_the_backends_own(backend):
    calls = []
    backend.session.events.register("before-call", lambda model, **_: calls.append(model.name))
    backend.ports.alarms.arm(Alarm("BCDF-1", "BCDF", START_MS))
    backend.alarm_delay_ms = -60_000
    assert backend.fire_due(Recorder()) == 1
    backend.sweep()
    assert calls == ["CreateSchedule"]


def test_this_computers_aws_settings_are_ignored(backend, monkeypatch):
    monkeypatch.setenv("AWS_PROFILE", "no-such-profile")
    monkeypatch.setenv("AWS_ENDPOINT_URL", "not an address")
    with closing(MotoBackend(Inboxes())) as other:
        assert other.ports.items.put("room", ITEM) is None
