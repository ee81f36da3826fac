"""`parlour community`, through the real command line, on a data folder and on a stack in moto."""

import csv
import io
import socket
import sys
import threading
from typing import NamedTuple

import boto3
import pytest
from botocore.awsrequest import AWSResponse
from moto import mock_aws
from msgspec.structs import replace

from parlour.service.entries import OPERATOR, Entry, RoomVote, after_ruling
from parlour.words.community import Ruling, WordId
from parlour.words.languages import community_lists
from parlour_local import curation
from parlour_local.cli import main
from parlour_local.community_csv import read_csv
from parlour_local.curation import all_entries
from parlour_local.dictionary import DictionaryError, open_community_words, open_entries
from parlour_local.naming import name_word

T = 1_769_882_400_123
ZORBLE = Entry(
    "animal", "zorble", "Zorble", T, T + 9, {"t1": RoomVote(1, T), "t2": RoomVote(1, T + 9)}
)


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def parlour(monkeypatch, capsysbinary):
    def run(*arguments, given=b""):
        given = given.encode() if isinstance(given, str) else given
        monkeypatch.setattr(sys, "argv", ["parlour", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(given)))
        with pytest.raises(SystemExit) as stopped:
            main()
        return Result(stopped.value.code, *(out.decode() for out in capsysbinary.readouterr()))

    return run


@pytest.fixture
def deploy(monkeypatch):
    """Makes a stack's table in moto. DescribeStacks is answered here, as moto's takes seconds."""
    stacks = {}

    def describe(params, **_):
        name = params["body"]["StackName"]
        if name in stacks:
            return AWSResponse("", 200, {}, None), {"Stacks": [stacks[name]]}
        error = {"Code": "ValidationError", "Message": f"Stack with id {name} does not exist"}
        return AWSResponse("", 400, {}, None), {"Error": error}

    def deploy(name, *, output="CommunityTable", rooms_to_agree=1):
        session.client("dynamodb").create_table(
            TableName=f"{name}-words",
            BillingMode="PAY_PER_REQUEST",
            AttributeDefinitions=[{"AttributeName": n, "AttributeType": "S"} for n in ("pk", "sk")],
            KeySchema=[
                {"AttributeName": "pk", "KeyType": "HASH"},
                {"AttributeName": "sk", "KeyType": "RANGE"},
            ],
        )
        stacks[name] = {
            "Outputs": [{"OutputKey": output, "OutputValue": f"{name}-words"}],
            "Parameters": [{"ParameterKey": "RoomsToAgree", "ParameterValue": str(rooms_to_agree)}],
        }

    with mock_aws():
        session = boto3.Session()
        session.events.register("before-call.cloudformation.DescribeStacks", describe)
        monkeypatch.setattr(boto3, "Session", lambda: session)
        yield deploy


class Dictionary:
    def __init__(self, parlour, data=None, stack=None):
        self._parlour = parlour
        self.option = ("--stack", stack) if stack else ("--data", data)
        self.entries = open_entries(data, stack)

    def run(self, *arguments, given=b""):
        return self._parlour("community", *arguments, *self.option, given=given)

    def take(self, content):
        return self.run("import", "-", given=content)

    @property
    def stored(self):
        return list(all_entries(self.entries))


@pytest.fixture
def folder(parlour, tmp_path):
    return Dictionary(parlour, data=tmp_path)


@pytest.fixture(params=["sqlite", "moto"])
def words(request, parlour):
    if request.param == "sqlite":
        return request.getfixturevalue("folder")
    request.getfixturevalue("deploy")("parlour")
    return Dictionary(parlour, stack="parlour")


def entry(list_id, text, **fields):
    word = name_word(list_id, text)
    return replace(ZORBLE, list_id=list_id, key=word.id.key, spelling=word.spelling, **fields)


def awkward_entries():
    voices = {
        "1e5": RoomVote(-1, T - 5),
        "a b/c%": RoomVote(0, T + 1),
        OPERATOR: RoomVote(1, T + 2),
    }
    return [
        entry("animal", "=Zib(A1)", voices=voices),
        entry("animal", "Zorble", blocked=True),
        entry("city", 'Łódźik, "Old"; new?'),
        entry("en", "'@zapf"),
        entry("food", "cheese", voices={}, blocked=True),
        entry("vi", "mèo khìn"),
    ]


def test_an_export_imports_back_unchanged(words):
    words.entries.put_all(awkward_entries())
    exported = words.run("export").out
    for each in awkward_entries():
        words.entries.delete(each.id)
    assert words.take(exported) == (0, "6 added, 0 updated, 0 unchanged, 0 skipped.\n", "")
    assert words.stored == awkward_entries()
    assert words.take(exported).out == "0 added, 0 updated, 6 unchanged, 0 skipped.\n"
    assert words.stored == awkward_entries()


def test_an_empty_export_imports_back(folder):
    assert folder.take(folder.run("export").out).out.startswith("0 added")


def test_no_exported_cell_is_a_formula_and_excel_is_told_the_encoding(folder):
    folder.entries.put_all([entry("animal", f"{sign}Zib{ord(sign)}") for sign in "=+-@"])
    exported = folder.run("export").out
    cells = [cell for row in csv.reader(io.StringIO(exported)) for cell in row]
    assert exported.startswith("\ufeff")
    assert "'=Zib61" in cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize(("delimiter", "encoding"), [(";", "utf-8-sig"), ("\t", "utf-16")])
def test_an_export_survives_being_sorted_and_saved_by_a_spreadsheet(folder, delimiter, encoding):
    folder.entries.put_all(awkward_entries())
    header, *rows = csv.reader(io.StringIO(folder.run("export").out.removeprefix("\ufeff")))
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    writer.writerows(row[::-1] for row in [header, *reversed(rows)])
    for each in awkward_entries():
        folder.entries.delete(each.id)
    assert folder.take(saved.getvalue().encode(encoding)).status == 0
    assert folder.stored == awkward_entries()


def test_a_bare_word_gets_the_operators_voice_once(words):
    words.take("List;Word\r\nBoy's name;Zébulix\r\nboy-name;zebulix\r\n".encode("cp1252"))
    (stored,) = words.stored
    assert (stored.id, stored.spelling) == (WordId("boy-name", "zebulix"), "Zébulix")
    assert list(stored.voices) == [OPERATOR]
    assert stored.recognised(rooms_to_agree=3)
    words.take("boy-name,Zebulix")
    assert words.stored == [stored]


def test_import_keeps_stored_voices_and_takes_each_tables_later_say(words):
    words.entries.put(ZORBLE)
    voices = "against/t1/2026-01-31T18:00Z against/t2/2030-01-01 for/t3/2030-01-01"
    assert "1 updated" in words.take(f"list,word,voices\nanimal,ZORBLES,{voices}").out
    (stored,) = words.stored
    stances = {table: voice.stance for table, voice in stored.voices.items()}
    assert stances == {"t1": 1, "t2": -1, "t3": 1}
    assert stored.spelling == "Zorble"


def test_import_never_lifts_a_block(words):
    words.run("block", "animal", "zorble")
    before = words.stored
    result = words.take("list,word,blocked\nanimal,Zorble,no")
    assert "Line 2: Zorble (animal) stays blocked" in result.err
    assert words.stored == before


def test_import_says_when_tables_outvote_the_operator(folder):
    folder.entries.put(replace(ZORBLE, voices={OPERATOR: RoomVote(1, T), "t1": RoomVote(-1, T)}))
    assert "struck by tables" in folder.take("animal,zorble").err


def test_official_offensive_and_unplayable_words_are_reported_and_not_stored(words):
    result = words.take("animal,Otters\nvi,sỹ quan\nanimal,shit zorble\nvi,khìn\nanimal,Zorble")
    assert result.out == "1 added, 0 updated, 0 unchanged, 4 skipped.\n"
    causes = ["official", "official", "offensive", "one syllable"]
    for line, (note, cause) in enumerate(zip(result.err.splitlines(), causes, strict=True), 1):
        assert note.startswith(f"Line {line}: ")
        assert cause in note
    assert [each.spelling for each in words.stored] == ["Zorble"]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("planets,Zib", "no list 'planets'"),
        (",Zib", "No list is named"),
        ("animal,", "empty"),
        ("animal,---", "not a word"),
        ("animal," + "z" * 61, "60 bytes"),
        ("vi,mèo kh?n", "CSV UTF-8"),
        ("animal,Zib,v3", "Upgrade"),
        ("animal,Zib,,perhaps", "yes or no"),
        ("animal,Zib,,,01/02/2026", "01/02/2026"),
        ("animal,Zib,,,0001-01-01T00:00+09:00", "date"),
        ("animal,Zib,,,,for/t1", "for/t1"),
        ("animal,Zib,,,,,xx", "language 'xx'"),
        ("en,Zib,,,,,de", "is in en, not in de"),
        ('animal,"Zib', "quotes"),
    ],
)
def test_a_bad_row_is_named_by_its_line_and_nothing_is_imported(folder, row, cause):
    header = "list,word,format,blocked,first_vote,voices,language"
    result = folder.take(f"{header}\nanimal,Zorble\n\n{row}\n")
    assert result.status == 1
    assert result.err.startswith("Line 4")
    assert cause in result.err
    assert folder.stored == []


def test_a_flood_of_bad_rows_is_cut_short(folder):
    lines = folder.take("animal,\n" * 50).err.splitlines()
    assert lines[19:] == ["Line 20: The word is empty.", "Bad rows not shown: 30."]


class VotedOnMeanwhile:
    """A table votes for Zorble just before each of the first `times` writes."""

    def __init__(self, entries, times):
        self._entries, self._times = entries, times
        self.get_many = entries.get_many

    def put_all(self, changed):
        if self._times:
            ruling = Ruling("animal", "zorble", "Zorble", True, T)
            (stored,) = self.get_many([ZORBLE.id])
            assert self._entries.put(after_ruling(stored, f"late{self._times}", ruling))
            self._times -= 1
        return self._entries.put_all(changed)


def test_a_vote_during_a_long_import_is_kept(words):
    words.entries.put(ZORBLE)
    rows = read_csv(
        ("".join(f"animal,Zib{n}\n" for n in range(120)) + "animal,Zorble").encode()
    ).rows
    assert curation.import_rows(VotedOnMeanwhile(words.entries, 1), rows, T).added == 120
    assert set(words.stored[-1].voices) == {"t1", "t2", "late1", OPERATOR}


def test_an_import_that_keeps_losing_the_race_changes_nothing(words):
    words.entries.put(ZORBLE)
    rows = read_csv(b"animal,Zib\nanimal,Zorble").rows
    with pytest.raises(DictionaryError, match="Try again"):
        curation.import_rows(VotedOnMeanwhile(words.entries, 99), rows, T)
    assert [(each.key, OPERATOR in each.voices) for each in words.stored] == [("zorble", False)]


def test_a_word_can_be_blocked_before_any_vote_and_remove_lifts_the_block(words):
    assert words.run("block", "Animals", "The Zorbles").status == 0
    (stored,) = words.stored
    assert stored.id == ZORBLE.id
    assert after_ruling(stored, "t1", Ruling(*ZORBLE.id, "Zorble", True, 2 * T)) is None
    assert "lifted its block" in words.run("remove", "animal", "zorble").out
    assert words.stored == []


def test_a_block_keeps_the_votes_and_shows_in_the_list(words):
    words.entries.put(ZORBLE)
    assert words.run("list").out == "animal\tZorble\t2 for\t0 against\t2026-01-31\n"
    for _ in range(2):
        words.run("block", "animal", "zorble")
    assert words.stored == [replace(ZORBLE, blocked=True, version=2)]
    assert words.run("list").out.endswith("\tblocked\n")


def test_a_word_under_an_outdated_key_can_still_be_removed(folder):
    folder.entries.put(replace(ZORBLE, key="zorbl"))
    assert folder.run("remove", "animal", "zorble").status == 0
    assert folder.stored == []


def test_judge_counts_imported_words_until_they_are_blocked(words, parlour):
    words.take("animal,Zorble")
    assert "\tcommunity\t" in parlour("judge", *words.option, given="animal,zorbles").out
    words.run("block", "animal", "zorble")
    assert "\tunknown\t" in parlour("judge", *words.option, given="animal,zorbles").out


@pytest.mark.parametrize(("rooms", "found"), [(2, {ZORBLE.id: "Zorble"}), (3, {})])
def test_a_stack_is_read_with_its_own_number_of_rooms_to_agree(deploy, rooms, found):
    deploy("parlour", rooms_to_agree=rooms)
    open_entries(None, "parlour").put(ZORBLE)
    assert open_community_words(None, "parlour").spellings([ZORBLE.id]) == found


def spellings(words):
    return [(each.list_id, each.spelling) for each in words.stored]


def test_each_language_keeps_its_own_words_through_an_export(words):
    rows = "de,Tier,Zörbel\nFR,animal,zorbèle\nvi,con vật,khìn zọp\n,animal,Zörbel\nde,de,zwulf"
    assert words.take(f"language,list,word\n{rows}").out.startswith("5 added")
    assert [name for name, _ in spellings(words)] == [
        *("animal", "de/animal", "de", "fr/animal", "vi/animal")
    ]
    before, exported = words.stored, words.run("export").out
    for each in before:
        words.entries.delete(each.id)
    assert words.take(exported).status == 0
    assert words.stored == before


@pytest.mark.parametrize(
    ("code", "category", "imported", "played"),
    [
        ("de", "Tiere", "der Zwörbelix", "Zwoerbelix"),
        ("fr", "Métier", "le zorbèle", "Zorbele"),
        ("es", "Color", "zorbeñe", "ZORBEÑE"),
        ("pt", "Cidade", "Zorbeção", "zorbecao"),
        ("vi", "Con vật", "con khìn zọp", "Khìn zọp"),
    ],
)
def test_an_imported_word_counts_in_its_language_alone(
    folder, parlour, code, category, imported, played
):
    folder.run("import", "-", "--language", code, given=f"{category},{imported}")
    list_id = folder.stored[0].list_id.removeprefix(f"{code}/")
    for language, verdict in ((code, "community"), ("en", "unknown")):
        options = ("--language", language, *folder.option)
        assert f"\t{verdict}\t" in parlour("judge", *options, given=f"{list_id},{played}").out


def test_the_language_option_is_only_for_rows_that_have_no_language(folder):
    rows = "Tier,Zwulf,,\nanimal,Zibou,fr,\nvi,mèo khìn,,\nes/animal,Zorbo,,\nanimal,Zorble,,v1"
    folder.run("import", "-", "--language", "de", given=f"list,word,language,format\n{rows}")
    assert spellings(folder) == [
        ("animal", "Zorble"),
        ("de/animal", "Zwulf"),
        ("fr/animal", "Zibou"),
        ("es/animal", "Zorbo"),
        ("vi", "mèo khìn"),
    ]


def test_the_list_vi_is_the_vietnamese_chain_even_in_english(folder):
    assert folder.run("block", "vi", "mèo khìn", "--language", "en").status == 0
    assert spellings(folder) == [("vi", "mèo khìn")]


def test_block_and_remove_touch_one_language_and_take_the_name_that_list_prints(folder):
    folder.entries.put(ZORBLE)
    assert folder.run("block", "Tier", "Zorble", "--language", "DE").status == 0
    printed = [line.split("\t") for line in folder.run("list").out.splitlines()]
    assert [(row[0], row[5:]) for row in printed] == [("animal", []), ("de/animal", ["blocked"])]
    assert folder.run("remove", *printed[1][:2]).status == 0
    assert folder.stored == [ZORBLE]


def test_list_and_export_can_keep_to_one_language(folder):
    folder.take("animal,Zorble\nvi,mèo khìn\nvi/animal,khìn zọp")
    listed = folder.run("list", "--language", "vi").out.splitlines()
    assert [line.split("\t")[0] for line in listed] == ["vi/animal", "vi"]
    _, row = csv.reader(io.StringIO(folder.run("export", "--language", "en").out))
    assert (row[:3], row[-1]) == (["v2", "animal", "Zorble"], "en")
    assert "no words in fr" in folder.run("list", "--language", "fr").err


def test_every_list_is_read_once_and_several_at_a_time():
    asked, second = [], threading.Event()

    class Slow:
        def starting_with(self, list_id, prefix):
            asked.append(list_id)
            if len(asked) > 1:
                second.set()
            assert second.wait(timeout=10)
            return []

    assert list(all_entries(Slow())) == []
    assert sorted(asked) == sorted(community_lists())


@pytest.mark.parametrize("word", ["Cbeast;=1+1;", "Cbeast, @A1,", 'Cbeast;"=1+1";', "Cb;'-1;+2"])
def test_an_exported_word_stays_text_for_any_separator_and_imports_back(folder, word):
    stored = entry("animal", word)
    folder.entries.put(stored)
    exported = folder.run("export").out
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(exported), delimiter=separator)
        cells = [cell for row in rows for cell in row] + exported.split(separator)
        assert not [cell for cell in cells if cell.lstrip('" ').startswith(tuple("=+-@"))]
    folder.entries.delete(stored.id)
    folder.take(exported)
    assert folder.stored == [stored]


def test_a_version_1_word_keeps_an_apostrophe_inside_it(folder):
    folder.take("format,list,word\nv1,animal,'=Cb;'=1")
    assert spellings(folder) == [("animal", "=Cb;'=1")]


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        (b"vi,z\xe2n \xf0i\xccnh", (), ("vi", "zân đình")),
        (b"list,word,language\nTier,Z\x9arbel,de", (), ("de/animal", "Zörbel")),
        (b"Zorbe\x96e", ("--list", "es/animal"), ("es/animal", "Zorbeñe")),
        (b"vi,kh\xe3n kh\xe3n", ("--encoding", "windows-1258"), ("vi", "khăn khăn")),
    ],
)
def test_a_code_page_is_told_by_the_language_of_the_row_or_the_command(
    folder, content, options, expected
):
    result = folder.run("import", "-", *options, given=content)
    assert spellings(folder) == [expected]
    assert ("not UTF-8" in result.err) == ("--encoding" not in options)


def test_a_block_column_blocks_and_an_unknown_column_is_named(folder):
    result = folder.take("list,word,Block,Notes\nanimal,Zorble,yes,rude")
    assert [each.blocked for each in folder.stored] == [True]
    assert result.err.startswith("Columns ignored: 'Notes'.")


@pytest.mark.parametrize(
    "content",
    [
        "Zib\nZorble\n",
        'Words\r\n"Zib"\r\n\r\nZorble,,',
        "word;blocked\nZib;no\nZorble;",
        "list,word\nAnimals,Zib\n,Zorble",
    ],
)
def test_with_a_list_named_one_word_a_line_will_do(folder, content):
    assert folder.run("import", "-", "--list", "animal", given=content).err == ""
    assert spellings(folder) == [("animal", "Zib"), ("animal", "Zorble")]


def test_the_list_option_takes_a_name_in_the_language_given(folder):
    folder.run("import", "-", "--list", "Tier", "--language", "de", given="Zwulf")
    assert spellings(folder) == [("de/animal", "Zwulf")]


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("Zib\nZorble", (), "give --list"),
        ("Zib\nZorble", ("--list", "planets"), "no list 'planets'"),
        ("animal,Zib", ("--list", "animal"), "Line 1 has more than one cell"),
        ("list,word\nfood,Zib", ("--list", "animal"), "for food, but --list names animal"),
    ],
)
def test_a_file_that_does_not_suit_the_list_option_is_refused(folder, content, options, cause):
    assert_one_line(folder.run("import", "-", *options, given=content), cause)
    assert folder.stored == []


def assert_one_line(result, cause):
    assert (result.status, result.out, result.err.count("\n")) == (1, "", 1)
    assert cause in result.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["remove", "animal", "zorble"], "not in the community dictionary"),
        (["block", "animal", "otter"], "official list"),
        (["block", "planets", "zorble"], "no list"),
        (["block", "Tier", "Zwulf"], "--language de"),
        (["block", "fr/animal", "Zwulf", "--language", "de"], "is in fr, not in de"),
        (["block", "other/animal", "Zwulf"], "language 'other'"),
        (["list", "--language", "other"], "Choose from en, de, fr, es, pt, vi."),
        (["export", "--language", "German"], "language 'German'"),
        (["import", "absent.csv"], "absent.csv"),
        (["import", "-"], "The file is empty"),
        (["list", "--stack", "parlour"], "not both"),
    ],
)
def test_a_mistake_gets_one_clear_line(folder, arguments, cause):
    assert_one_line(folder.run(*arguments), cause)


def test_only_a_sound_import_makes_a_missing_folder(parlour, tmp_path):
    absent = tmp_path / "absent"
    assert_one_line(parlour("community", "export", "--data", absent), "no data folder")
    assert_one_line(parlour("community", "import", "-", "--data", absent, given="en,"), "Line 1")
    assert not absent.exists()
    assert "was made" in parlour("community", "import", "-", "--data", absent, given="en,zapf").err
    assert "zapf" in parlour("community", "list", "--data", absent).out


def test_a_missing_or_foreign_stack_gets_one_clear_line(deploy, parlour):
    deploy("blog", output="Posts")
    assert_one_line(parlour("community", "list", "--stack", "x"), "no stack x in us-east-1")
    assert_one_line(parlour("community", "list", "--stack", "blog"), "no CommunityTable")


@pytest.mark.parametrize(
    ("unset", "cause"),
    [
        (["AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"], "No AWS credentials"),
        (["AWS_DEFAULT_REGION"], "No AWS region"),
    ],
)
def test_missing_aws_settings_get_one_clear_line(parlour, monkeypatch, closed_port, unset, cause):
    monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{closed_port}")
    monkeypatch.setenv("BOTO_CONFIG", "absent")
    for name in unset:
        monkeypatch.delenv(name)
    assert_one_line(parlour("community", "list", "--stack", "parlour"), cause)


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]
