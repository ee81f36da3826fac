"""What DynamoDB does on a bad day, and moto never does."""

import json
from base64 import b64encode
from contextlib import closing

import pytest
from botocore.exceptions import ReadTimeoutError
from msgspec.structs import replace

from parlour.aws.dynamo_community import DynamoCommunityTable
from parlour.aws.entry_attributes import primary_key, to_attributes
from parlour.service.entries import Entry
from parlour.service.ports import Alarm, Conflict, Item, NewerFormatError, OutageError
from parlour_local.moto.backend import MotoBackend
from tests.aws.scripted import Script, error, ok
from tests.backends import Inboxes

ITEM = Item(version=2, format=1, expires_s=9, blob=b"ours")
YAK, YETI = (Entry("animal", key, key, 1, 1) for key in ("yak", "yeti"))
TIME_OUT = ReadTimeoutError(endpoint_url="http://127.0.0.1")
CALLS = {
    "get an item": lambda ports: ports.items.get("room"),
    "put an item": lambda ports: ports.items.put("room", ITEM),
    "get entries": lambda ports: ports.entries.get_many([YAK.id]),
    "query entries": lambda ports: ports.entries.starting_with("animal", "y"),
    "put an entry": lambda ports: ports.entries.put(YAK),
    "put entries": lambda ports: ports.entries.put_all([YAK]),
    "delete an entry": lambda ports: ports.entries.delete(YAK.id),
    "arm an alarm": lambda ports: ports.alarms.arm(Alarm("name", "BCDF", 0)),
}


def lost_to(blob):
    numbers = {"version": {"N": "2"}, "format": {"N": "1"}, "expires_s": {"N": "9"}}
    stored = numbers | {"blob": {"B": b64encode(blob).decode()}}
    return error(400, "ConditionalCheckFailedException", Item=stored)


def found(*entries, unread=()):
    left = {"community": {"Keys": [primary_key(entry.id) for entry in unread]}} if unread else {}
    return ok(Responses={"community": list(map(to_attributes, entries))}, UnprocessedKeys=left)


def cancelled(reason):
    return error(400, "TransactionCanceledException", CancellationReasons=[{"Code": reason}])


def entries_on(script, pauses):
    return DynamoCommunityTable(script.session.client("dynamodb"), "community", sleep=pauses.append)


@pytest.mark.parametrize(
    "failure",
    [
        TIME_OUT,
        error(500, "InternalServerError"),
        error(400, "ThrottlingException"),
        error(400, "AccessDeniedException"),
    ],
)
def test_any_failure_is_an_outage_after_at_most_three_tries(failure):
    script = Script(failure)
    for name, call in CALLS.items():
        script.requests.clear()
        with pytest.raises(OutageError, match="Could not"):
            call(script.ports)
        assert 1 <= len(script.requests) <= 3, name


def test_a_throttled_write_is_tried_again():
    script = Script(error(400, "ProvisionedThroughputExceededException"), ok())
    assert script.ports.items.put("room", ITEM) is None
    assert len(script.requests) == 2


def test_a_conflict_costs_one_request():
    script = Script(lost_to(b"theirs"))
    assert script.ports.items.put("room", ITEM) == Conflict(replace(ITEM, blob=b"theirs"))
    assert [body["ReturnValuesOnConditionCheckFailure"] for body in script.bodies] == ["ALL_OLD"]


def test_a_write_whose_reply_was_lost_is_no_conflict_with_itself():
    assert Script(TIME_OUT, lost_to(b"ours")).ports.items.put("room", ITEM) is None
    assert Script(TIME_OUT, lost_to(b"theirs")).ports.items.put("room", ITEM) is not None


def test_every_read_is_consistent():
    script = Script(ok(), found(), ok(Items=[]))
    for name in ("get an item", "get entries", "query entries"):
        CALLS[name](script.ports)
    get, batch, query = script.bodies
    assert all(body["ConsistentRead"] for body in (get, batch["RequestItems"]["community"], query))


def test_unprocessed_keys_are_asked_for_again_after_a_pause():
    script, pauses = Script(found(YAK, unread=[YETI]), found(YETI)), []
    assert entries_on(script, pauses).get_many([YAK.id, YETI.id]) == [YAK, YETI]
    assert script.bodies[1]["RequestItems"]["community"]["Keys"] == [primary_key(YETI.id)]
    assert len(pauses) == 1


def test_keys_that_stay_unprocessed_are_an_outage_and_not_unknown_words():
    with pytest.raises(OutageError, match="throttled"):
        entries_on(Script(found(unread=[YAK])), []).get_many([YAK.id])


def test_a_query_reads_every_page():
    script = Script(
        ok(Items=[to_attributes(YAK)], LastEvaluatedKey=primary_key(YAK.id)),
        ok(Items=[to_attributes(YETI)]),
    )
    assert script.ports.entries.starting_with("animal", "y") == [YAK, YETI]
    assert script.bodies[1]["ExclusiveStartKey"] == primary_key(YAK.id)


def test_an_entry_from_a_later_release_is_refused():
    script = Script(ok(Items=[primary_key(YAK.id) | {"format": {"N": "2"}}]))
    with pytest.raises(NewerFormatError, match="format 2"):
        script.ports.entries.starting_with("animal", "")


@pytest.mark.parametrize("reason", ["ThrottlingError", "TransactionConflict"])
def test_a_busy_transaction_is_tried_again(reason):
    script, pauses = Script(found(), cancelled(reason), ok()), []
    assert entries_on(script, pauses).put_all([YAK])
    assert (len(script.requests), len(pauses)) == (3, 1)


class TestAnImportThatBreaksOffInItsSecondBatch:
    words = tuple(Entry("animal", f"w{number:03}", "new", 1, 1) for number in range(110))

    @pytest.fixture
    def backend(self):
        with closing(MotoBackend(Inboxes())) as backend:
            yield backend

    def run(self, backend, mishap, raises=OutageError, match=None):
        """The second batch is written, but instead of its reply comes the mishap."""

        def after_batch(request, **_):
            if len(json.loads(request.body)["TransactItems"]) < 100:
                mishap()

        backend.session.events.register_last(
            "before-send",
            lambda event_name, **rest: after_batch(**rest) if "Transact" in event_name else None,
        )
        with pytest.raises(raises, match=match):
            backend.ports.entries.put_all(self.words)
        return backend.ports.entries.starting_with("animal", "")

    def time_out(self):
        raise TIME_OUT

    def test_ctrl_c_takes_back_both_batches(self, backend):
        def press_ctrl_c():
            raise KeyboardInterrupt

        assert self.run(backend, press_ctrl_c, KeyboardInterrupt) == []

    def test_a_vote_cast_meanwhile_outlasts_the_undoing(self, backend):
        voted = replace(self.words[0], version=2)

        def vote_and_time_out():
            backend.ports.entries.put(voted)
            raise TIME_OUT

        assert self.run(backend, vote_and_time_out) == [voted]

    def test_what_cannot_be_taken_back_is_reported(self, backend):
        backend.session.events.register(
            "before-send.dynamodb.DeleteItem", lambda **_: self.time_out()
        )
        assert self.run(backend, self.time_out, match="110 words were written") == list(self.words)
