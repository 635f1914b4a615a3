//! The server's rooms, each behind its own lock.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};

use gridplay_relay::{ConnectionId, LogBudget, Millis, Outgoing, Refusal, Room, RoomName};
use parking_lot::Mutex;
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};

use crate::Options;
use crate::visitors::Visit;

const TICK: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Rooms {
    /// It is locked before any room is.
    by_name: Mutex<HashMap<RoomName, Arc<SharedRoom>>>,
    max_rooms: usize,
    max_connections: u32,
    free_connections: Arc<Semaphore>,
    budget: LogBudget,
    address: Option<String>,
}

#[derive(Debug)]
struct SharedRoom {
    room: Mutex<Room>,
    made_at: Instant,
    changed: Notify,
}

/// One socket's place in a room.
#[derive(Debug)]
pub struct Connection {
    shared: Arc<SharedRoom>,
    id: ConnectionId,
    _permit: OwnedSemaphorePermit,
}

impl Rooms {
    pub fn new(options: &Options, address: Option<String>) -> Arc<Self> {
        Arc::new(Self {
            by_name: Mutex::default(),
            max_rooms: options.max_rooms as usize,
            max_connections: options.max_connections,
            free_connections: Arc::new(Semaphore::new(options.max_connections as usize)),
            budget: LogBudget::new(usize::from(options.max_log_mib) << 20),
            address,
        })
    }

    /// Connects to a room, which is opened if there is none of that name.
    pub fn connect(self: &Arc<Self>, name: RoomName, visit: &Visit) -> Result<Connection, Refusal> {
        let permit = self.free_connections.clone().try_acquire_owned();
        let permit = permit.map_err(|_| Refusal::ServerFull)?;
        let mut by_name = self.by_name.lock();
        let shared = match by_name.get(&name) {
            Some(shared) => shared.clone(),
            None if by_name.len() >= self.max_rooms => return Err(Refusal::ServerFull),
            None => {
                // A room outlasts its connections, so it counts against its opener by itself.
                let opener = visit.another().ok_or(Refusal::ServerFull)?;
                let shared = self.new_room(&name);
                by_name.insert(name.clone(), shared.clone());
                tokio::spawn(self.clone().tick_until_unused(name, shared.clone(), opener));
                shared
            }
        };
        let id = shared.with(|room, now| room.connect(now))?;
        Ok(Connection { shared, id, _permit: permit })
    }

    /// Tells every player that the server is stopping, and waits until their sockets have closed.
    pub async fn stop(&self) {
        for shared in self.by_name.lock().values() {
            shared.change(|room, now| room.close(&Refusal::Stopped, now));
        }
        let _ = self.free_connections.acquire_many(self.max_connections).await;
    }

    fn new_room(&self, name: &RoomName) -> Arc<SharedRoom> {
        let random_id = RandomState::new().hash_one(name);
        let room = Room::new(random_id, self.address.clone(), self.budget.clone());
        Arc::new(SharedRoom { room: room.into(), made_at: Instant::now(), changed: Notify::new() })
    }

    /// Each room has its own timer, so that the rooms' heartbeats do not all go out at once.
    async fn tick_until_unused(self: Arc<Self>, name: RoomName, shared: Arc<SharedRoom>, _: Visit) {
        loop {
            tokio::time::sleep(TICK).await;
            shared.change(Room::tick);
            let mut by_name = self.by_name.lock();
            if shared.room.lock().is_unused() {
                by_name.remove(&name);
                return;
            }
        }
    }
}

impl SharedRoom {
    fn with<T>(&self, work: impl FnOnce(&mut Room, Millis) -> T) -> T {
        let mut room = self.room.lock();
        // Read under the lock, so that the room never sees its time go back.
        let now = self.made_at.elapsed().as_millis() as Millis;
        work(&mut room, now)
    }

    fn change(&self, work: impl FnOnce(&mut Room, Millis)) {
        self.with(work);
        self.changed.notify_waiters();
    }
}

impl Connection {
    pub fn receive(&self, message: &str) {
        self.shared.change(|room, now| room.receive(self.id, message, now));
    }

    pub fn refuse(&self, refusal: Refusal) {
        self.shared.change(|room, now| room.refuse(self.id, refusal, now));
    }

    pub fn disconnect(&self) {
        self.shared.change(|room, now| room.disconnect(self.id, now));
    }

    /// Waits for the next thing to do with the socket.
    pub async fn next_outgoing(&self) -> Outgoing {
        loop {
            // Made first, so that it catches a change that comes just after the poll.
            let changed = self.shared.changed.notified();
            if let Some(outgoing) = self.shared.with(|room, now| room.poll(self.id, now)) {
                return outgoing;
            }
            changed.await;
        }
    }
}
