-- Version 1 of the state. Times are in seconds since 1970.

CREATE TABLE watcher (
    -- Makes the ids of events differ from those of every other state.
    salt TEXT NOT NULL,
    last_round INTEGER,
    -- How many rows of the list could not be read.
    left_out INTEGER NOT NULL DEFAULT 0,
    -- An outage of our own network, as JSON.
    outage TEXT
);
INSERT INTO watcher (salt) VALUES (lower(hex(randomblob(8))));

CREATE TABLE sites (
    id INTEGER PRIMARY KEY,
    origin TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    -- A site that is taken off the list keeps its history.
    is_watched INTEGER NOT NULL,
    -- What the next round needs to know, as JSON.
    record TEXT NOT NULL
);

-- Each different text once. One that differs little from a whole one, its base, is the first `head` bytes of
-- that, then its own `bytes`, and then the last `tail` bytes of the base.
CREATE TABLE files (
    sha256 TEXT PRIMARY KEY,
    bytes BLOB NOT NULL,
    base TEXT REFERENCES files,
    head INTEGER NOT NULL,
    tail INTEGER NOT NULL
);

CREATE TABLE versions (
    site INTEGER NOT NULL REFERENCES sites,
    number INTEGER NOT NULL,
    seen INTEGER NOT NULL,
    status INTEGER NOT NULL,
    -- Empty where the site had no file.
    sha256 TEXT NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (site, number)
) WITHOUT ROWID;

CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    site INTEGER REFERENCES sites,
    kind TEXT NOT NULL,
    json TEXT NOT NULL
);
CREATE INDEX events_of_site ON events (site, kind);
CREATE INDEX alerts ON events (id) WHERE kind NOT IN ('new', 'edited');

-- The alerts that are yet to be delivered. A channel is known only by its name, which is no secret.
CREATE TABLE outbox (
    channel TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES events,
    PRIMARY KEY (channel, event)
) WITHOUT ROWID;
