use std::net::TcpListener;

use mancala_server::{BindError, Config, Server};

use crate::client::{VIEW, start};

#[test]
fn the_app_and_its_pages_are_served() {
    let client = start(Config::default());
    for (path, media_type) in [
        ("/", "text/html; charset=utf-8"),
        ("/rules.html?from=home", "text/html; charset=utf-8"),
        ("/theme.js", "text/javascript; charset=utf-8"),
        ("/pages.css", "text/css; charset=utf-8"),
        ("/icon.svg", "image/svg+xml"),
    ] {
        let response = client.get(path, &[]);
        assert_eq!((response.status, response.header("content-type")), (200, media_type));
        assert!(response.header("content-security-policy").starts_with("default-src 'self';"));
    }
    for path in ["/nothing", "/layout.html", "/../Cargo.toml"] {
        assert_eq!(client.get(path, &[]).status, 404, "{path}");
    }
}

#[test]
fn files_are_compressed_and_revalidated() {
    let client = start(Config::default());
    let first = client.get("/theme.css", &["Accept-Encoding: gzip"]);
    assert_eq!(
        [first.header("content-encoding"), first.header("cache-control")],
        ["gzip", "no-cache"]
    );
    let condition = format!("If-None-Match: {}", first.header("etag"));
    assert_eq!(client.get("/theme.css", &[&condition]).status, 304);
    assert_eq!(client.get("/pages.css", &[&condition]).status, 200);
}

#[test]
fn the_api_answers_in_lines_of_json() {
    let client = start(Config::default());
    let response = client.post(&[], VIEW);
    assert_eq!((response.status, response.header("content-type")), (200, "application/x-ndjson"));
    assert!(response.body.starts_with(r#"{"type":"game""#) && response.body.ends_with("}\n"));
    let response = client.post(&[], "{");
    assert!(response.status == 400 && response.body.contains("bad-request"), "{response:?}");
}

#[test]
fn localhost_works_over_ipv6_where_there_is_one() {
    let mut client = start(Config::default());
    client.address = if TcpListener::bind("[::1]:0").is_ok() { "::1" } else { "127.0.0.1" };
    assert_eq!(client.get("/", &[]).status, 200);
}

#[test]
fn a_busy_port_is_told_from_a_running_instance() {
    let bind = |port| Server::bind(Config { port, ..Config::default() }).err().unwrap();
    let client = start(Config::default());
    client.get("/", &[]);
    let expected = format!("http://localhost:{}", client.port);
    assert!(matches!(bind(client.port), BindError::AlreadyRunning { url } if url == expected));

    let stranger = TcpListener::bind("127.0.0.1:0").unwrap();
    assert!(matches!(bind(stranger.local_addr().unwrap().port()), BindError::PortBusy(_)));
}
