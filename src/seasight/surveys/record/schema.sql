-- Format 4. docs/record.md describes every table. Times are in seconds, and corners in pixels of the upright frame.

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT, wanted TEXT);

CREATE TABLE footage (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE,
    is_video INTEGER NOT NULL,
    tag TEXT NOT NULL,
    digest TEXT UNIQUE,
    fingerprint TEXT,
    origin TEXT NOT NULL,
    folder INTEGER NOT NULL,
    path TEXT,
    relative_path TEXT,
    bytes INTEGER,
    modified INTEGER,
    seconds REAL NOT NULL,
    rate REAL NOT NULL,
    latitude REAL,
    longitude REAL,
    date TEXT,
    sheet TEXT,
    sheet_row TEXT,
    imported INTEGER REFERENCES models,
    forgotten INTEGER NOT NULL,
    spare INTEGER NOT NULL,
    analysis INTEGER REFERENCES analyses
);
CREATE INDEX footage_by_tag ON footage (tag);

CREATE TABLE deployments (
    name TEXT PRIMARY KEY,
    start REAL NOT NULL,
    end REAL,
    gap TEXT,
    fault TEXT
);

CREATE TABLE chapters (
    footage INTEGER PRIMARY KEY REFERENCES footage,
    deployment TEXT NOT NULL REFERENCES deployments,
    position INTEGER NOT NULL,
    offset REAL NOT NULL
);

CREATE TABLE sheet (line INTEGER NOT NULL, heading TEXT NOT NULL, value TEXT);
CREATE TABLE facts (
    footage INTEGER NOT NULL REFERENCES footage,
    position INTEGER NOT NULL,
    heading TEXT NOT NULL,
    value TEXT,
    PRIMARY KEY (footage, position)
) WITHOUT ROWID;
CREATE TABLE taxa (class TEXT PRIMARY KEY, scientific_name TEXT NOT NULL, scientific_name_id TEXT);

CREATE TABLE models (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    digest TEXT NOT NULL,
    tile INTEGER,
    processor TEXT NOT NULL,
    method INTEGER NOT NULL,
    path TEXT,
    conf REAL NOT NULL,
    classes TEXT NOT NULL,
    uncountable TEXT NOT NULL,
    recalls TEXT NOT NULL,
    precision REAL,
    credit TEXT NOT NULL
);

CREATE TABLE analyses (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    footage INTEGER NOT NULL REFERENCES footage,
    model INTEGER NOT NULL REFERENCES models,
    least_score REAL NOT NULL,
    fps REAL NOT NULL,
    start REAL NOT NULL,
    end REAL,
    offset REAL,
    frames INTEGER NOT NULL,
    reached REAL,
    finished INTEGER NOT NULL,
    tracked TEXT,
    by_default INTEGER NOT NULL DEFAULT 0,
    key_frames INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX analyses_by_footage ON analyses (footage);

CREATE TABLE faults (analysis INTEGER NOT NULL REFERENCES analyses, reason TEXT NOT NULL, lasting INTEGER NOT NULL,
    UNIQUE (analysis, reason));

CREATE TABLE frames (
    analysis INTEGER NOT NULL REFERENCES analyses,
    frame INTEGER NOT NULL,
    time REAL NOT NULL,
    width INTEGER,
    height INTEGER,
    regular INTEGER NOT NULL DEFAULT 1,
    PRIMARY KEY (analysis, frame)
) WITHOUT ROWID;

CREATE TABLE conditions (
    analysis INTEGER NOT NULL REFERENCES analyses,
    frame INTEGER NOT NULL,
    tenengrad REAL,
    laplacian_variance REAL,
    rms_contrast REAL,
    high_frequency_energy_ratio REAL,
    color_distortion REAL,
    blue_green_ratio REAL,
    relative_color_distortion REAL,
    red_ratio REAL,
    median_luminance REAL,
    underexposure_ratio REAL,
    overexposure_ratio REAL,
    detail_ratio REAL,
    color_variety REAL,
    shadow_ratio REAL,
    red_contrast REAL,
    flag_reason TEXT,
    PRIMARY KEY (analysis, frame)
) WITHOUT ROWID;

CREATE TABLE boxes (
    analysis INTEGER NOT NULL REFERENCES analyses,
    frame INTEGER NOT NULL,
    box INTEGER NOT NULL,
    x1 REAL NOT NULL,
    y1 REAL NOT NULL,
    x2 REAL NOT NULL,
    y2 REAL NOT NULL,
    class TEXT NOT NULL,
    score REAL NOT NULL,
    given_track INTEGER,
    track INTEGER,
    PRIMARY KEY (analysis, frame, box)
) WITHOUT ROWID;

CREATE TABLE pictures (
    footage INTEGER NOT NULL REFERENCES footage,
    frame INTEGER NOT NULL,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    jpeg BLOB NOT NULL,
    PRIMARY KEY (footage, frame)
);

CREATE TABLE edits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    action TEXT NOT NULL,
    who TEXT NOT NULL,
    at TEXT NOT NULL,
    footage INTEGER REFERENCES footage,
    frame INTEGER,
    time REAL,
    name TEXT,
    count INTEGER,
    cells TEXT,
    undoes INTEGER REFERENCES edits
);
CREATE INDEX edits_that_undo ON edits (undoes) WHERE undoes IS NOT NULL;

CREATE TABLE edit_boxes (
    edit INTEGER NOT NULL REFERENCES edits,
    animal INTEGER NOT NULL,
    role TEXT NOT NULL,
    footage INTEGER NOT NULL REFERENCES footage,
    frame INTEGER NOT NULL,
    time REAL NOT NULL,
    x1 REAL NOT NULL,
    y1 REAL NOT NULL,
    x2 REAL NOT NULL,
    y2 REAL NOT NULL,
    class TEXT NOT NULL
);
CREATE INDEX edit_boxes_by_frame ON edit_boxes (footage, frame);
CREATE INDEX edit_boxes_by_class ON edit_boxes (class) WHERE role = 'drawn';

CREATE TABLE review_rows (key TEXT PRIMARY KEY, cells TEXT NOT NULL);

CREATE TRIGGER edits_stay BEFORE DELETE ON edits BEGIN SELECT RAISE(ABORT, 'edits are only appended'); END;
CREATE TRIGGER edits_last BEFORE UPDATE ON edits BEGIN SELECT RAISE(ABORT, 'edits are only appended'); END;
CREATE TRIGGER edit_boxes_stay BEFORE DELETE ON edit_boxes BEGIN SELECT RAISE(ABORT, 'edits are only appended'); END;
CREATE TRIGGER edit_boxes_last BEFORE UPDATE ON edit_boxes BEGIN SELECT RAISE(ABORT, 'edits are only appended'); END;
