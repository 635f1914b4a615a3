//! One WebSocket, from its upgrade to its end.

use std::error::Error;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use gridplay_relay::wire::{self, ServerLine};
use gridplay_relay::{Outgoing, Refusal, limits};
use tokio::time::timeout;

use crate::rooms::Connection;

/// How long a client has to read the server's last words.
pub const FAREWELL: Duration = Duration::from_secs(1);

type Writer = SplitSink<WebSocket, Message>;
type Reader = SplitStream<WebSocket>;

/// The library's own buffers would take 256 KiB a connection, and most messages are under 100 bytes.
pub fn configure(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(512)
        .write_buffer_size(0)
        .max_write_buffer_size(2 * limits::SERVER_MESSAGE_BYTES)
        .max_frame_size(limits::CLIENT_MESSAGE_BYTES)
        .max_message_size(limits::CLIENT_MESSAGE_BYTES)
}

/// A browser cannot read why an upgrade failed, so even a refused client is upgraded and then told.
pub async fn serve(socket: WebSocket, connection: Result<Connection, Refusal>) {
    let (mut writer, mut reader) = socket.split();
    let refusal = match &connection {
        Ok(connection) => tokio::select! {
            biased;
            () = read(&mut reader, connection) => None,
            refusal = write(&mut writer, connection) => refusal,
        },
        Err(refusal) => Some(refusal.clone()),
    };
    // The others hear of it now, and the socket counts against the limit until it has closed.
    if let Ok(connection) = &connection {
        connection.disconnect();
    }
    let _ = timeout(FAREWELL, close(writer, reader, refusal)).await;
}

/// Ends when the socket does.
async fn read(reader: &mut Reader, connection: &Connection) {
    loop {
        match reader.next().await {
            Some(Ok(Message::Text(text))) => connection.receive(&text),
            // They mean nothing, but count against the rate.
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => connection.receive(""),
            Some(Ok(Message::Binary(_))) => break,
            Some(Err(error)) if is_bad_message(&error) => break,
            Some(Ok(Message::Close(_)) | Err(_)) | None => return,
        }
        // Messages that are already buffered come without a pause, and other rooms must not wait.
        tokio::task::consume_budget().await;
    }
    connection.refuse(Refusal::Malformed);
    // The writer ends the connection, once it has the refusal.
    std::future::pending::<()>().await;
}

fn is_bad_message(error: &axum::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(tungstenite::Error::Capacity(_) | tungstenite::Error::Utf8(_)))
}

/// Ends when the room lets go of the connection, or the client takes nothing for too long.
async fn write(writer: &mut Writer, connection: &Connection) -> Option<Refusal> {
    loop {
        match connection.next_outgoing().await {
            Outgoing::Text(text) => {
                let is_backlog = text.len() > limits::SERVER_MESSAGE_BYTES / 4;
                let sent = writer.send(Message::text(text));
                timeout(Duration::from_millis(limits::SILENCE), sent).await.ok()?.ok()?;
                // Other rooms must not wait while a latecomer is sent a long log.
                if is_backlog {
                    tokio::task::yield_now().await;
                }
            }
            Outgoing::Refusal(refusal) => return Some(refusal),
            Outgoing::Close => return None,
        }
    }
}

async fn close(
    mut writer: Writer,
    mut reader: Reader,
    refusal: Option<Refusal>,
) -> Result<(), axum::Error> {
    if let Some(refusal) = refusal {
        writer.send(Message::text(wire::message(&ServerLine::Refused(refusal)))).await?;
    }
    writer.close().await?;
    // Closing a socket that has unread input resets it, which can lose what was just sent.
    while reader.next().await.transpose()?.is_some() {
        tokio::task::consume_budget().await;
    }
    Ok(())
}
