import pytest

from parlour.service.ports import Alarm, Conflict, Item
from parlour.words.community import WordId
from tests.memory import Clock, MemorySockets
from tools.bench import prices
from tools.bench.deployment import ports_on
from tools.bench.fake_aws import Call, FakeAws, sequential
from tools.bench.prices import Meter


def test_a_write_is_billed_by_the_kilobyte_and_a_read_by_four():
    assert [prices.write_units(size) for size in (0, 1024, 1025)] == [1, 1, 2]
    assert [prices.read_units(size) for size in (0, 4096, 4097)] == [1, 1, 2]


def test_an_items_size_counts_names_and_bytes_not_characters_or_base64():
    assert prices.item_bytes({"pk": {"S": "mèo"}, "blob": {"B": "AAAA"}}) == 2 + 4 + 4 + 3
    assert prices.item_bytes({"n": {"N": "12300"}}) == 1 + 3
    assert prices.item_bytes({"m": {"M": {"b": {"BOOL": True}}}}) == 1 + 3 + 1 + 2


def test_a_value_that_cannot_be_sized_is_not_taken_for_free():
    with pytest.raises(ValueError, match="type L"):
        prices.item_bytes({"list": {"L": []}})


def test_usage_is_priced_in_each_meters_own_unit():
    usage = {
        Meter.MESSAGES_IN: 1e6,
        Meter.MESSAGES_OUT: 2e6,
        Meter.WRITE_UNITS: 8e6,
        Meter.GB_MS: 75_000_000,
        Meter.LOG_BYTES: 2**31,
    }
    assert prices.dollars(usage) == pytest.approx(1 + 2 + 5 + 1 + 1, rel=1e-5)


@pytest.mark.parametrize(("games", "dollars"), [(0, 0), (73, 0.073 + 0.06), (10_000, 10 + 0.6)])
def test_a_metric_is_billed_for_its_hours_and_a_month_at_most(games, dollars):
    game = {Meter.MESSAGES_IN: 1000}
    assert prices.monthly_dollars(game, games, metrics=2) == pytest.approx(dollars)


@pytest.mark.parametrize(
    ("spans", "trips"),
    [
        ([(0, 1), (1, 2), (2, 3.1), (2.1, 3.2), (2.2, 3)], 3),
        ([(0, 1), (1, 2), (2, 3), (3, 4)], 4),
        ([(0, 9), (1, 2), (3, 4)], 2),
    ],
)
def test_calls_that_overlap_are_one_round_trip(spans, trips):
    assert sequential([Call("GetItem", *span) for span in spans]) == trips


@pytest.fixture
def aws():
    fake_aws = FakeAws(MemorySockets())
    return fake_aws, ports_on(fake_aws, Clock())


def test_a_write_that_loses_gets_the_winner_and_is_billed_on_the_larger_item(aws):
    fake_aws, ports = aws
    winner = Item(1, 1, 0, bytes(2500))
    assert ports.items.put("room#A", winner) is None
    assert ports.items.put("room#A", Item(1, 1, 0, b"late")) == Conflict(winner)
    assert ports.items.put("room#A", Item(3, 1, 0, b"ahead")) == Conflict(winner)
    assert [call.write_units for call in fake_aws.calls] == [3, 3, 3]


def test_each_word_of_a_batch_is_billed_even_if_it_is_not_there(aws):
    fake_aws, ports = aws
    assert ports.entries.get_many([WordId("animal", "snark"), WordId("food", "snark")]) == []
    assert [call.read_units for call in fake_aws.calls] == [2]


def test_a_schedule_fires_once_and_no_sooner_than_it_was_set_for(aws):
    fake_aws, ports = aws
    alarm = Alarm("A-1", "A", ports.now_ms() + 60_000)
    ports.alarms.arm(alarm)
    ports.alarms.arm(alarm)
    assert fake_aws.take_schedules(alarm.at_ms - 1) == []
    assert [event["name"] for event in fake_aws.take_schedules(alarm.at_ms)] == ["A-1"]
    assert fake_aws.schedules == []
