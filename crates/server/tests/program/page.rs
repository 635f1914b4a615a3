use std::fs;

use tempfile::TempDir;

use crate::support::Running;

/// A server for a folder in which each file holds its own name.
fn serve_page() -> (Running, TempDir) {
    let top = tempfile::tempdir().unwrap();
    let page = top.path().join("page");
    fs::create_dir_all(page.join("build-1")).unwrap();
    let versioned = ["build-1/a.wasm", "build-1/a.wasm.br", "build-1/a.wasm.gz", "build-1/a.js"];
    for name in ["../private", "index.html", "manifest.webmanifest"].iter().chain(&versioned) {
        fs::write(page.join(name), name).unwrap();
    }
    (Running::start(&["--page", page.to_str().unwrap()]), top)
}

#[track_caller]
fn assert_holds(response: &str, parts: &[&str]) {
    for part in parts {
        assert!(response.contains(part), "no `{part}` in {response}");
    }
}

#[test]
fn files_have_their_types_and_only_versioned_ones_are_cached() {
    let (server, _folder) = serve_page();
    for (path, kind, cache) in [
        ("/", "text/html", "no-cache"),
        ("/?from=chat", "text/html", "no-cache"),
        ("/manifest.webmanifest", "application/manifest+json", "no-cache"),
        ("/build-1/a.js", "text/javascript", "immutable"),
        ("/build-1/a.wasm", "application/wasm", "immutable"),
    ] {
        assert_holds(&server.get(path, &[]), &["200 OK", kind, cache, "nosniff"]);
    }
    assert_holds(&server.get("/build-2/a.js", &[]), &["404", "no-cache"]);
}

#[test]
fn a_browser_gets_the_smallest_file_that_it_can_read() {
    let (server, _folder) = serve_page();
    let get = |accepted| server.get("/build-1/a.wasm", &[&format!("Accept-Encoding: {accepted}")]);
    let both = ["application/wasm", "vary: accept-encoding"];
    assert_holds(
        &get("gzip, deflate, br"),
        &["content-encoding: br", "a.wasm.br", both[0], both[1]],
    );
    assert_holds(&get("gzip, deflate"), &["content-encoding: gzip", "a.wasm.gz", both[0], both[1]]);
    assert!(get("identity").ends_with("a.wasm"));
}

#[test]
fn an_unchanged_page_is_not_sent_again() {
    let (server, _folder) = serve_page();
    let response = server.get("/", &[]);
    let tag = response.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert_holds(&server.get("/", &[&format!("If-None-Match: {tag}")]), &["304"]);
}

#[test]
fn nothing_but_the_page_is_served_and_nothing_is_listed() {
    let (server, _folder) = serve_page();
    let _player = server.join("secret", 1);
    for path in ["/../private", "/%2e%2e/private", "/..%2fprivate", "/build-1/", "/room/", "/room"]
    {
        assert_holds(&server.get(path, &[]), &["404"]);
    }
    let without_date = |path| server.get(path, &[]).replace(char::is_numeric, "");
    assert_eq!(without_date("/room/secret"), without_date("/room/unused"));
}

#[test]
fn the_page_is_not_served_under_a_strangers_domain() {
    let (server, _folder) = serve_page();
    assert_holds(&server.get("/", &["Host: rebound.example:8000"]), &["403", "--url"]);
}
