//! `garim serve`: the guards over HTTP, for settings that use `type: http` hooks.

use std::collections::VecDeque;
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::time::Duration;

use axum::Router;
use axum::body::Body;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, HOST, ORIGIN};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use http_body_util::BodyExt;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::sync::Semaphore;
use tokio::task::JoinHandle;

use crate::base::{Error, Result};
use crate::claude::handlers;
use crate::claude::wire::intake::Intake;
use crate::store::Home;

pub const PORT: u16 = 18924;
/// With one more, the oldest is closed. A real request is over within milliseconds.
const MOST_CONNECTIONS: usize = 128;
const LONGEST: Duration = Duration::from_secs(60);
/// Only a few larger events are held at a time.
const USUAL_BYTES: usize = 1 << 20;
static LARGE_EVENTS: Semaphore = Semaphore::const_new(2);

pub struct Server {
    listener: TcpListener,
    pub port: u16,
}

impl Server {
    /// Port 0 takes any free one.
    pub fn bind(port: u16) -> Result<Self> {
        let bound = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).and_then(|listener| {
            listener.set_nonblocking(true)?;
            Ok(Self { port: listener.local_addr()?.port(), listener })
        });
        bound.map_err(|source| Error::Port { port, source })
    }

    pub fn run(self, home: Home) -> Result<()> {
        let Self { listener, port } = self;
        let routes = Router::new()
            .route("/hooks/{event}", post(hook))
            .layer(middleware::from_fn(only_local_programs))
            .with_state(home);
        let serve = serve(listener, routes);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let served: io::Result<()> = runtime.and_then(|runtime| runtime.block_on(serve));
        served.map_err(|source| Error::Port { port, source })
    }
}

async fn serve(listener: TcpListener, routes: Router) -> io::Result<()> {
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let mut open = VecDeque::<JoinHandle<_>>::new();
    loop {
        let accepted = listener.accept().await;
        open.retain(|connection| !connection.is_finished());
        let is_crowded = open.len() >= MOST_CONNECTIONS || accepted.is_err();
        if is_crowded && let Some(oldest) = open.pop_front() {
            oldest.abort();
        }
        if let Ok((stream, _)) = accepted {
            let service = TowerToHyperService::new(routes.clone());
            let connection = http1::Builder::new()
                .keep_alive(false)
                .serve_connection(TokioIo::new(stream), service);
            open.push_back(tokio::spawn(tokio::time::timeout(LONGEST, connection)));
        }
        tokio::task::yield_now().await;
    }
}

/// A web page can post to this port, also under a name of its own that it points here.
async fn only_local_programs(request: Request, next: Next) -> Response {
    let headers = request.headers();
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => name,
        _ => host,
    };
    let is_local = name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost");
    if !is_local || headers.contains_key(ORIGIN) || headers.contains_key("sec-fetch-site") {
        return StatusCode::FORBIDDEN.into_response();
    }
    next.run(request).await
}

/// Claude Code takes any error status for "go ahead", so it is the engine that refuses a large event.
async fn hook(State(home): State<Home>, Path(event): Path<String>, mut body: Body) -> Response {
    let mut intake = Intake::default();
    let mut turn = None;
    while let Some(Ok(frame)) = body.frame().await {
        if turn.is_none() && intake.json().len() > USUAL_BYTES {
            turn = LARGE_EVENTS.acquire().await.ok();
        }
        if let Some(piece) = frame.data_ref() {
            intake.push(piece);
        }
    }
    let answer = move || handlers::answer_over_http(&event, &intake, home);
    match tokio::task::spawn_blocking(answer).await {
        Ok(answer) => ([(CONTENT_TYPE, "application/json")], answer.to_string()).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
