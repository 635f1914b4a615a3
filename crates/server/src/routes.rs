//! What the server answers to each HTTP request.

use std::path::Path;
use std::sync::Arc;

use axum::extract::{self, Request, State, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, HOST, ORIGIN, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use gridplay_relay::RoomName;
use tower_http::services::ServeDir;

use crate::rooms::Rooms;
use crate::visitors::Visit;
use crate::{Trust, socket};

const WITHOUT_PAGE: &str = "This Gridplay server relays rooms, and serves no page. \
    Paste the room's link into a Gridplay window.\n";
const UNKNOWN_HOST: &str = "This Gridplay server does not know itself by this name. \
    Use its IP address, or start it with --url and this address.\n";
const FOREIGN_ORIGIN: &str = "Pages of this site may not join rooms here. \
    The server's --url or --allow-origin lets them.\n";

#[derive(Debug)]
pub struct Shared {
    pub rooms: Arc<Rooms>,
    pub trust: Trust,
}

pub fn router(shared: Arc<Shared>, page: Option<&Path>) -> Router {
    let files = match page {
        Some(folder) => Router::new()
            .fallback_service(ServeDir::new(folder).precompressed_br().precompressed_gzip()),
        None => Router::new().route("/", get(WITHOUT_PAGE)),
    };
    files
        .layer(middleware::from_fn_with_state(shared.clone(), serve_file))
        .route("/room/{name}", get(join))
        .with_state(shared)
}

/// The answer is the same whether or not the room exists, and opening a socket opens the room.
async fn join(
    State(shared): State<Arc<Shared>>,
    Extension(visit): Extension<Arc<Visit>>,
    extract::Path(name): extract::Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    // Programs other than browsers send no origin.
    if headers.contains_key(ORIGIN)
        && !shared.trust.allows_origin(text_of(&headers, ORIGIN), text_of(&headers, HOST))
    {
        return (StatusCode::FORBIDDEN, FOREIGN_ORIGIN).into_response();
    }
    let name: RoomName = match name.parse() {
        Ok(name) => name,
        Err(error) => return (StatusCode::BAD_REQUEST, format!("{error}\n")).into_response(),
    };
    socket::configure(upgrade).on_upgrade(async move |socket| {
        socket::serve(socket, shared.rooms.connect(name, &visit)).await;
    })
}

async fn serve_file(State(shared): State<Arc<Shared>>, request: Request, next: Next) -> Response {
    if !shared.trust.allows_host(text_of(request.headers(), HOST)) {
        return (StatusCode::FORBIDDEN, UNKNOWN_HOST).into_response();
    }
    // That folder is named after its contents, so none of its files ever changes.
    let is_versioned = request.uri().path().starts_with("/build-");
    let mut response = next.run(request).await;
    let is_found = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let cache =
        if is_versioned && is_found { "public, max-age=31536000, immutable" } else { "no-cache" };
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static(cache));
    response.headers_mut().insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

/// It is empty if the header is missing or is not ASCII.
fn text_of(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}
