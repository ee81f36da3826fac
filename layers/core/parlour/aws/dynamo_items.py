"""The rooms table on DynamoDB: under each key, a versioned blob and the notes beside it."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, cast

from botocore.exceptions import ClientError

from parlour.aws.dynamo_versions import CONDITION_FAILED, stored_version_is
from parlour.aws.outages import as_outage, error_code
from parlour.service.ports import Conflict, Item

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient

_NOTE = "n."  # Before a slot's name, it makes the name of that note's attribute.


class DynamoItems:
    def __init__(self, client: "DynamoDBClient", table_name: str) -> None:
        self._client = client
        self._table_name = table_name

    def get(self, key: str) -> Item | None:
        with as_outage("read the rooms table"):
            response = self._client.get_item(
                TableName=self._table_name, Key={"pk": {"S": key}}, ConsistentRead=True
            )
        return _item_in(response)

    def put(self, key: str, item: Item, note_writes: int = 0) -> Conflict | None:
        condition = stored_version_is(item.version - 1)
        if item.version > 1:
            unchanged = "notes = :notes" if note_writes else "attribute_not_exists(notes)"
            condition["ConditionExpression"] += f" AND {unchanged}"
        if note_writes:
            condition["ExpressionAttributeValues"][":notes"] = {"N": str(note_writes)}
        with as_outage("write to the rooms table"):
            try:
                self._client.put_item(
                    TableName=self._table_name,
                    Item=_attributes(key, item),
                    # The loser of a race gets the winner's item free, and needs no second read.
                    ReturnValuesOnConditionCheckFailure="ALL_OLD",
                    **condition,
                )
            except ClientError as error:
                current, retried = _refused(error)
                mine = current and (current.version, current.blob) == (item.version, item.blob)
                return None if retried and mine else Conflict(current)
        return None

    def add_note(self, key: str, seen: Item, slot: str, note: bytes) -> Item | Conflict:
        values: dict[str, Any] = {
            ":version": {"N": str(seen.version)},
            ":note": {"B": note},
            ":one": {"N": "1"},
        }
        if slot in seen.notes:
            values[":seen"] = {"B": seen.notes[slot]}
        unchanged = "#slot = :seen" if slot in seen.notes else "attribute_not_exists(#slot)"
        with as_outage("write to the rooms table"):
            try:
                response = self._client.update_item(
                    TableName=self._table_name,
                    Key={"pk": {"S": key}},
                    UpdateExpression="SET #slot = :note ADD notes :one",
                    ConditionExpression=f"#version = :version AND {unchanged}",
                    ExpressionAttributeNames={"#version": "version", "#slot": _NOTE + slot},
                    ExpressionAttributeValues=values,
                    ReturnValues="ALL_NEW",
                    ReturnValuesOnConditionCheckFailure="ALL_OLD",
                )
            except ClientError as error:
                current, retried = _refused(error)
                mine = (
                    current and current.version == seen.version and current.notes.get(slot) == note
                )
                return current if current and retried and mine else Conflict(current)
        return _item(response["Attributes"])


def _refused(error: ClientError) -> tuple[Item | None, bool]:
    """The stored item, and whether the SDK had retried: a retry can collide with its first try."""
    if error_code(error) != CONDITION_FAILED:
        raise error
    retried = error.response["ResponseMetadata"].get("RetryAttempts", 0) > 0
    return _item_in(cast(Mapping[str, Any], error.response)), retried


def _attributes(key: str, item: Item) -> dict[str, Any]:
    return {
        "pk": {"S": key},
        "version": {"N": str(item.version)},
        "format": {"N": str(item.format)},
        "expires_s": {"N": str(item.expires_s)},
        "blob": {"B": item.blob},
    }


def _item_in(response: Mapping[str, Any]) -> Item | None:
    return _item(response["Item"]) if response.get("Item") else None


def _item(stored: Mapping[str, Any]) -> Item:
    notes = (name for name in stored if name.startswith(_NOTE))
    return Item(
        version=int(stored["version"]["N"]),
        format=int(stored["format"]["N"]),
        expires_s=int(stored["expires_s"]["N"]),
        blob=stored["blob"]["B"],
        notes={name.removeprefix(_NOTE): stored[name]["B"] for name in notes},
        note_writes=int(stored["notes"]["N"]) if "notes" in stored else 0,
    )
