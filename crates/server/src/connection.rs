//! HTTP connections, none of which can hold its place by saying or reading nothing.

use std::{
    convert::Infallible,
    io,
    net::{self, IpAddr},
    time::Duration,
};

use axum::{Router, extract::Request};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::watch,
    time::sleep,
};
use tokio_io_timeout::TimeoutWriter;

use crate::admission::{Admission, Peer};

/// How long a client may take over a request's head, idle before one, or leave a reply unread.
const PATIENCE: Duration = Duration::from_secs(30);
const MAX_HEAD_BYTES: usize = 64 << 10;
/// The rest after a failure to accept, which comes again at once if descriptors have run out.
const REST: Duration = Duration::from_millis(100);

pub async fn accept(
    listener: net::TcpListener,
    router: &Router,
    admission: &Admission,
    stopping: &watch::Sender<()>,
) -> io::Result<Infallible> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let peer = peer.ip().to_canonical();
                let Some(pass) = admission.connect(peer) else { continue };
                let serving = serve(stream, peer, router.clone(), stopping.subscribe());
                tokio::spawn(async move { (serving.await, pass) });
            }
            Err(cause) => {
                tracing::warn!(%cause, "cannot accept a connection");
                sleep(REST).await;
            }
        }
    }
}

async fn serve(stream: TcpStream, peer: IpAddr, router: Router, mut stopping: watch::Receiver<()>) {
    // Moves and streamed replies are small writes, which Nagle's algorithm would hold for 40 ms.
    drop(stream.set_nodelay(true));
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(PATIENCE));
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(Peer(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(MAX_HEAD_BYTES)
        .serve_connection(TokioIo::new(Box::pin(stream)), service)
        .with_upgrades();
    tokio::pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    drop(connection.await);
}
