use mancala_server::{Config, MAX_REQUEST_BYTES};

use crate::client::{VIEW, start};

#[test]
fn a_foreign_host_is_refused() {
    let client = start(Config::default());
    for (host, status) in [
        ("LOCALHOST:8080", 200),
        ("127.0.0.1", 200),
        ("other.example", 403),
        ("localhost.other.example", 403),
        ("192.0.2.1", 403),
        ("", 403),
    ] {
        assert_eq!(client.get("/", &[&format!("Host: {host}")]).status, status, "{host}");
    }
}

#[test]
fn a_foreign_origin_is_refused() {
    let client = start(Config::default());
    let own = format!("http://localhost:{}", client.port);
    assert_eq!(client.post(&[&format!("Origin: {own}")], VIEW).status, 200);
    for origin in ["https://other.example", "http://localhost:1", "null", ""] {
        let response = client.post(&[&format!("Origin: {origin}")], VIEW);
        assert!(response.status == 403 && response.body.contains("Origin"), "{origin}");
    }
}

#[test]
fn the_public_url_is_answered_whether_or_not_a_proxy_passes_its_host() {
    let public_url = Some("https://Games.example:443/mancala".parse().unwrap());
    let client = start(Config { public_url, ..Config::default() });
    let origin = "Origin: https://games.example";
    assert_eq!(client.post(&[origin, "Host: games.example"], VIEW).status, 200);
    assert_eq!(client.post(&[origin], VIEW).status, 200);
    assert_eq!(client.post(&["Origin: https://games.example:8443"], VIEW).status, 403);
}

#[test]
fn a_request_is_taken_up_to_the_size_limit() {
    let client = start(Config::default());
    let padded = |size: usize| " ".repeat(size - VIEW.len()) + VIEW;
    assert_eq!(client.post(&[], &padded(MAX_REQUEST_BYTES)).status, 200);
    let response = client.post(&[], &padded(MAX_REQUEST_BYTES + 1));
    assert!(response.status == 413 && response.body.contains("at most 8 MiB"), "{response:?}");
}
