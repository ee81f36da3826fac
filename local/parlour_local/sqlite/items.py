"""The rooms table in SQLite."""

import msgspec

from parlour.service.ports import Conflict, Item
from parlour_local.sqlite.database import Database

_SELECT = "SELECT version, format, expires_s, blob, notes, note_writes FROM items WHERE key = ?"
_INSERT = """INSERT INTO items (key, version, format, expires_s, blob) VALUES (?, ?, ?, ?, ?)
    ON CONFLICT DO NOTHING"""
_UPDATE = """UPDATE items
    SET version = ?, format = ?, expires_s = ?, blob = ?, notes = NULL, note_writes = 0
    WHERE key = ? AND version = ? AND note_writes = ?"""
_NOTES = msgspec.msgpack.Decoder(dict[str, bytes])


class SqliteItems:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str) -> Item | None:
        for version, format_, expires_s, blob, notes, writes in self._database.read(
            _SELECT, (key,)
        ):
            return Item(
                version, format_, expires_s, blob, _NOTES.decode(notes) if notes else {}, writes
            )
        return None

    def put(self, key: str, item: Item, note_writes: int = 0) -> Conflict | None:
        fields = (item.version, item.format, item.expires_s, item.blob)
        if item.version == 1:
            written = self._database.write(_INSERT, (key, *fields))
        else:
            written = self._database.write(_UPDATE, (*fields, key, item.version - 1, note_writes))
        return None if written else Conflict(self.get(key))

    def add_note(self, key: str, seen: Item, slot: str, note: bytes) -> Item | Conflict:
        with self._database.transaction():
            item = self.get(key)
            if not item or (item.version, item.notes.get(slot)) != (
                seen.version,
                seen.notes.get(slot),
            ):
                return Conflict(item)
            notes = item.notes | {slot: note}
            self._database.write(
                "UPDATE items SET notes = ?, note_writes = note_writes + 1 WHERE key = ?",
                (msgspec.msgpack.encode(notes), key),
            )
        return msgspec.structs.replace(item, notes=notes, note_writes=item.note_writes + 1)

    def delete_expired(self, now_ms: int) -> None:
        self._database.write("DELETE FROM items WHERE expires_s < ?", (now_ms // 1000,))
