use std::{
    env,
    io::{Read, Write},
    net::TcpListener,
    process::Command,
    sync::Arc,
    thread,
};

use mancala_kgp::client::{Error, Mode};
use rustls::{ServerConfig, ServerConnection, StreamOwned, pki_types::PrivatePkcs8KeyDer};
use tungstenite::Message;

use crate::run;

/// Asks for one move, and returns all that the client says.
fn serve(stream: impl Read + Write) -> Option<String> {
    let (mut socket, mut heard) = (tungstenite::accept(stream).ok()?, String::new());
    // A message may lack its line break, or hold several lines.
    socket.send(Message::text("2 kgp 1 0 1")).unwrap();
    socket.send(Message::Ping("hi".into())).unwrap();
    socket.send(Message::text("4 ping\r\n6 state <6,0,0,4,4,4,4,4,4,4,4,4,4,4,4>\r\n")).unwrap();
    while !heard.contains("yield") {
        heard += socket.read().unwrap().to_text().unwrap();
    }
    socket.send(Message::text("goodbye\r\n")).unwrap();
    Some(heard)
}

fn assert_played(heard: Option<String>) {
    let heard = heard.unwrap();
    assert!(heard.contains("@4 pong\r\n") && heard.contains("@6 move 3\r\n"), "{heard}");
}

#[test]
fn it_plays_over_a_websocket() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("ws://{}/socket", listener.local_addr().unwrap());
    let server = thread::spawn(move || serve(listener.accept().unwrap().0));
    run(&url, Mode::Freeplay).0.unwrap();
    assert_played(server.join().unwrap());
}

#[test]
fn it_plays_over_tls_only_with_a_server_that_it_trusts() {
    // Trust comes from the environment, so the test runs itself again as the trusting client.
    if let Ok(url) = env::var("TRUSTED_URL") {
        return run(&url, Mode::Freeplay).0.unwrap();
    }
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let key = PrivatePkcs8KeyDer::from(made.signing_key.serialize_der());
    #[allow(deprecated, reason = "the provider that it asks for is a far larger build")]
    let config = ServerConfig::builder().with_no_client_auth();
    let config =
        Arc::new(config.with_single_cert(vec![made.cert.der().clone()], key.into()).unwrap());
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("wss://{}/socket", listener.local_addr().unwrap());
    let server = thread::spawn(move || {
        [(); 2].map(|()| {
            let tls = ServerConnection::new(config.clone()).unwrap();
            serve(StreamOwned::new(tls, listener.accept().unwrap().0))
        })
    });

    assert!(matches!(run(&url, Mode::Freeplay).0, Err(Error::Connect(..))));
    let mut roots = tempfile::NamedTempFile::new().unwrap();
    roots.write_all(made.cert.pem().as_bytes()).unwrap();
    let mut again = Command::new(env::current_exe().unwrap());
    again.arg("over_tls").env("TRUSTED_URL", &url).env("SSL_CERT_FILE", roots.path());
    assert!(again.output().unwrap().status.success());
    let [doubted, trusted] = server.join().unwrap();
    assert_eq!(doubted, None);
    assert_played(trusted);
}
