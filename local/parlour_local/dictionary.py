"""Opens the community dictionary that a command was pointed at: a data folder's or a stack's."""

from pathlib import Path

from parlour.service.ports import CommunityTable
from parlour.words.community import CommunityWords, NoCommunityWords

READS_AT_ONCE = 16
_TIMEOUT_S = 10


class DictionaryError(Exception):
    """The dictionary cannot be opened, or changed as asked. The message is one line for a user."""


def open_entries(data: Path | None, stack: str | None) -> CommunityTable:
    """With neither given, the dictionary that a plain `parlour serve` uses."""
    if stack is None:
        return _open_folder(data)
    if data is not None:
        raise DictionaryError("Give --data or --stack, not both.")
    return _open_stack(stack)[0]


def open_community_words(data: Path | None, stack: str | None) -> CommunityWords:
    """The words that a room there would accept. With neither given, none."""
    from parlour.service.community import CommunityReader

    if data is not None:
        return CommunityReader(open_entries(data, stack), 1)
    return NoCommunityWords() if stack is None else CommunityReader(*_open_stack(stack))


def _open_folder(data: Path | None) -> CommunityTable:
    from parlour_local import sqlite

    # A mistyped path must not pass for an empty dictionary.
    if data is not None and not (data := data.expanduser()).is_dir():
        raise DictionaryError(f"There is no data folder at {data}.")
    return sqlite.open_entries(data or sqlite.default_data_dir())


def _open_stack(name: str) -> tuple[CommunityTable, int]:
    """A stack's community table, and how many rooms must agree there."""
    import boto3
    from botocore import exceptions
    from botocore.config import Config

    from parlour.aws.dynamo_community import DynamoCommunityTable

    config = Config(
        connect_timeout=_TIMEOUT_S,
        read_timeout=_TIMEOUT_S,
        max_pool_connections=READS_AT_ONCE,
        retries={"mode": "standard", "total_max_attempts": 3},
    )
    try:
        session = boto3.Session()
        stacks = session.client("cloudformation", config=config)
        stack = stacks.describe_stacks(StackName=name)["Stacks"][0]
    except exceptions.NoCredentialsError:
        raise DictionaryError("No AWS credentials: set AWS_PROFILE or run aws configure.") from None
    except exceptions.NoRegionError:
        raise DictionaryError("No AWS region: set AWS_DEFAULT_REGION to the stack's.") from None
    except (exceptions.ClientError, exceptions.BotoCoreError) as error:
        if isinstance(error, exceptions.ClientError) and "does not exist" in str(error):
            raise DictionaryError(f"There is no stack {name} in {session.region_name}.") from None
        raise DictionaryError(f"Cannot look up the stack {name}: {error}") from error
    outputs = {each["OutputKey"]: each["OutputValue"] for each in stack.get("Outputs", [])}
    if "CommunityTable" not in outputs:
        raise DictionaryError(
            f"The stack {name} has no CommunityTable output: it is not Parlour, or not deployed."
        )
    given = {each["ParameterKey"]: each["ParameterValue"] for each in stack.get("Parameters", [])}
    entries = DynamoCommunityTable(
        session.client("dynamodb", config=config), outputs["CommunityTable"]
    )
    return entries, int(given.get("RoomsToAgree", 1))
