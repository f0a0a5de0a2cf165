//! Rooms in SQLite, one row each.

use std::{
    fmt::Display,
    fs::{self, File, TryLockError},
    path::Path,
    time::{Duration, Instant},
};

use mancala_rooms::{
    Moment, Room, RoomId, Store,
    message::{Refusal, RefusalCode, Stage},
};
use rusqlite::{
    Connection, ErrorCode, OpenFlags, OptionalExtension, Row, ToSql, ffi, params, types::Type,
};
use rusqlite_migration::{M, MigrationDefinitionError, Migrations};

const FILE: &str = "online.sqlite";
/// Held by the one server that referees these games. The system lets go of it however that ends.
const LOCK: &str = "online.lock";

/// Only ever added to. The file's `user_version` says how many it has had.
const MIGRATIONS: &[M] = &[M::up(
    "CREATE TABLE rooms (
         id      TEXT PRIMARY KEY,
         room    TEXT NOT NULL,    -- JSON
         timed   INTEGER NOT NULL, -- whether a turn is being timed
         expires INTEGER NOT NULL  -- the last day that it is kept, counted from 1970
     ) STRICT;
     CREATE INDEX timed_rooms ON rooms (timed) WHERE timed;
     CREATE INDEX rooms_by_expiry ON rooms (expires);
     CREATE TABLE clock (moment INTEGER NOT NULL) STRICT;
     INSERT INTO clock VALUES (0);",
)];

/// How long to wait for another program that is writing to the file.
const PATIENCE: Duration = Duration::from_millis(250);
/// Old rooms go a few at a time, so that no move waits long.
const SWEEP_ROOMS: u32 = 50;
const SWEEP_EVERY: Duration = Duration::from_secs(1);

/// For how many days after its last change a room is kept.
fn days_kept(stage: Stage) -> u32 {
    match stage {
        Stage::Waiting | Stage::Cancelled => 14,
        Stage::Playing => 180,
        Stage::PlayedOut | Stage::Resigned | Stage::TimedOut => 30,
    }
}

pub struct Database {
    connection: Connection,
    games: usize,
    max_games: usize,
    next_sweep: Instant,
    _lock: File,
}

impl Database {
    /// Creates the database, or brings it up to date.
    pub fn open(folder: &Path, max_games: usize) -> Result<Database, Refusal> {
        let lock = fs::create_dir_all(folder).and_then(|()| File::create(folder.join(LOCK)));
        let lock = lock.map_err(unsaved)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => unsaved("another Mancala server is using the same folder"),
            TryLockError::Error(cause) => unsaved(cause),
        })?;
        let mut connection = connect(&folder.join(FILE)).map_err(fault)?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(
            |error| match error {
                rusqlite_migration::Error::RusqliteError { err, .. } => fault(err),
                rusqlite_migration::Error::MigrationDefinition(
                    MigrationDefinitionError::DatabaseTooFarAhead,
                ) => unsaved("its database is from a later version of Mancala"),
                error => unsaved(error),
            },
        )?;
        let games =
            connection.query_row("SELECT count(*) FROM rooms", [], |row| row.get::<_, u32>(0));
        let games = games.map_err(fault)? as usize;
        Ok(Database { connection, games, max_games, next_sweep: Instant::now(), _lock: lock })
    }

    pub fn games(&self) -> usize {
        self.games
    }

    /// Deletes some of the rooms that have expired, if it is time to.
    pub fn sweep(&mut self) {
        if self.next_sweep > Instant::now() {
            return;
        }
        self.next_sweep = Instant::now() + SWEEP_EVERY;
        let sql = "DELETE FROM rooms WHERE rowid IN
                   (SELECT rowid FROM rooms WHERE expires < unixepoch() / 86400 LIMIT ?)";
        // If this fails, so does the next save, which reports it.
        if let Ok(games @ 1..) = self.connection.execute(sql, [SWEEP_ROOMS]) {
            self.games = self.games.saturating_sub(games);
            tracing::info!(games, "old games deleted");
        }
    }

    /// Returns the rooms that are new.
    fn write<'a>(
        &mut self,
        now: Moment,
        rooms: &[(&'a RoomId, &Room)],
    ) -> rusqlite::Result<Vec<&'a RoomId>> {
        let transaction = self.connection.transaction()?;
        let run = |sql, values: &[&dyn ToSql]| transaction.prepare_cached(sql)?.execute(values);
        run("UPDATE clock SET moment = ?", params![now as i64])?;
        let mut added = Vec::new();
        for &(room_id, room) in rooms {
            let json = serde_json::to_string(room).expect("a room has only text keys");
            let (id, timed, days) =
                (room_id.as_str(), room.alarm().is_some(), days_kept(room.stage()));
            if run("UPDATE rooms SET room = ?2 WHERE id = ?1", params![id, json])? == 0 {
                let sql = "INSERT INTO rooms VALUES (?, ?, ?, unixepoch() / 86400 + ?)";
                run(sql, params![id, json, timed, days])?;
                added.push(room_id);
            }
            // Apart from the room, so that a move seldom has to write the indexes.
            let sql = "UPDATE rooms SET timed = ?2, expires = unixepoch() / 86400 + ?3
                       WHERE id = ?1 AND (timed, expires) != (?2, unixepoch() / 86400 + ?3)";
            run(sql, params![id, timed, days])?;
        }
        transaction.commit().map(|()| added)
    }
}

impl Store for Database {
    fn timed(&mut self) -> Result<(Moment, Vec<(RoomId, Room)>), Refusal> {
        let read = || {
            let mut query = self.connection.prepare("SELECT room, id FROM rooms WHERE timed")?;
            let rows = query
                .query_map([], |row| Ok((row.get_ref(1)?.as_str()?.into(), room(row).ok())))?;
            let rows: Vec<_> = rows.collect::<Result<_, _>>()?;
            // One damaged row must not stop every other game. Its players are told when they come.
            let rooms = rows.into_iter().filter_map(|(id, room)| Some((id, room?)));
            Ok((moment(&self.connection)?, rooms.collect()))
        };
        read().map_err(unread)
    }

    fn load(&mut self, id: &RoomId) -> Result<Option<Room>, Refusal> {
        find(&self.connection, id).map_err(unread)
    }

    fn check_space(&self) -> Result<(), Refusal> {
        let full = || RefusalCode::Busy.because("the server holds as many games as it may");
        (self.games < self.max_games).then_some(()).ok_or_else(full)
    }

    fn save(&mut self, now: Moment, rooms: &[(&RoomId, &Room)]) -> Result<(), Refusal> {
        let added = self.write(now, rooms).map_err(fault)?;
        self.games += added.len();
        added.iter().for_each(|id| tracing::info!(room = id.abridged(), "game made"));
        Ok(())
    }
}

/// Some rooms and the moment, as last saved. This does not hold up the referee.
pub fn peek(folder: &Path, ids: &[RoomId]) -> Result<(Moment, Vec<Option<Room>>), Refusal> {
    let read = || {
        let connection =
            Connection::open_with_flags(folder.join(FILE), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        let rooms = ids.iter().map(|id| find(&connection, id)).collect::<Result<_, _>>()?;
        Ok((moment(&connection)?, rooms))
    };
    read().map_err(unread)
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    // In WAL mode, only FULL syncs at every commit. Without `fullfsync`, macOS would not either.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA cache_size = -16000; PRAGMA journal_size_limit = 16000000;",
    )?;
    Ok(connection)
}

fn moment(connection: &Connection) -> rusqlite::Result<Moment> {
    connection.query_row("SELECT moment FROM clock", [], |row| Ok(row.get::<_, i64>(0)? as Moment))
}

fn find(connection: &Connection, id: &RoomId) -> rusqlite::Result<Option<Room>> {
    let mut query = connection.prepare_cached("SELECT room FROM rooms WHERE id = ?")?;
    query.query_row([id.as_str()], room).optional()
}

fn room(row: &Row) -> rusqlite::Result<Room> {
    serde_json::from_str(row.get_ref(0)?.as_str()?)
        .map_err(|cause| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, cause.into()))
}

/// SQLite's own words may name the file, which is no business of a player's.
fn cause(error: &rusqlite::Error) -> String {
    match error.sqlite_error() {
        Some(error) if error.code == ErrorCode::DiskFull => "its disk is full".to_owned(),
        Some(error) => ffi::code_to_str(error.extended_code).to_lowercase(),
        None => error.to_string(),
    }
}

fn fault(error: rusqlite::Error) -> Refusal {
    unsaved(cause(&error))
}

fn unsaved(cause: impl Display) -> Refusal {
    RefusalCode::Storage.because(format!("the server cannot save games: {cause}"))
}

fn unread(error: rusqlite::Error) -> Refusal {
    RefusalCode::Storage.because(format!("the server cannot read the game: {}", cause(&error)))
}
