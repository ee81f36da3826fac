BEGIN TRANSACTION;
CREATE TABLE alarms (
        name TEXT PRIMARY KEY,
        code TEXT NOT NULL,
        at_ms INTEGER NOT NULL,
        due_ms INTEGER NOT NULL,
        failures INTEGER NOT NULL
    ) WITHOUT ROWID;
INSERT INTO "alarms" VALUES('BCDF-1','BCDF',1769882400123,1769882400123,0);
CREATE TABLE community (
        list TEXT NOT NULL,
        key TEXT NOT NULL,
        language TEXT NOT NULL,
        format INTEGER NOT NULL,
        version INTEGER NOT NULL,
        spelling TEXT NOT NULL,
        first_ms INTEGER NOT NULL,
        last_ms INTEGER NOT NULL,
        voices TEXT NOT NULL,
        blocked INTEGER NOT NULL,
        PRIMARY KEY (list, key)
    ) WITHOUT ROWID;
INSERT INTO "community" VALUES('vi','mèo khìn','vi',1,2,'Mèo khìn',1769882400123,1769882400132,'{"5f3a9c1e":[1,1769882400123],"12e45678":[-1,1769882400132],"00700700":[0,1769882400124]}',1);
CREATE TABLE connections (id TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT INTO "connections" VALUES('AAECAwQFBgcICQo=');
CREATE TABLE items (
        key TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        format INTEGER NOT NULL,
        expires_s INTEGER NOT NULL,
        blob BLOB NOT NULL
    , notes BLOB, note_writes INTEGER NOT NULL DEFAULT 0);
INSERT INTO "items" VALUES('room#BCDF',2,1,1769968800,X'00726F6F6DFF',X'81A7312E7368656574C406006E6F7465FF',1);
COMMIT;
PRAGMA user_version = 2;
