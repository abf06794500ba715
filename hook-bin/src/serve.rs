//! `garim serve`: the guards over HTTP, for settings that use `type: http` hooks.

use std::io;
use std::net::{Ipv4Addr, TcpListener};

use axum::Router;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_TYPE, HOST, ORIGIN};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::post;

use crate::base::{Error, Result};
use crate::events;
use crate::store::Home;

pub const PORT: u16 = 18924;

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
            // Claude Code takes any error status for "go ahead", so the engine refuses a large event.
            .layer(DefaultBodyLimit::max(1 << 30))
            .layer(middleware::from_fn(only_local_programs))
            .with_state(home);
        let serve =
            async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await };
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let served: io::Result<()> = runtime.and_then(|runtime| runtime.block_on(serve));
        served.map_err(|source| Error::Port { port, source })
    }
}

/// A web page can post to this port, also under a name of its own that it points here.
async fn only_local_programs(request: Request, next: Next) -> Response {
    let headers = request.headers();
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |(name, _)| name);
    let is_local = name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost");
    if !is_local || headers.contains_key(ORIGIN) || headers.contains_key("sec-fetch-site") {
        return StatusCode::FORBIDDEN.into_response();
    }
    next.run(request).await
}

async fn hook(State(home): State<Home>, Path(event): Path<String>, body: Bytes) -> Response {
    match tokio::task::spawn_blocking(move || events::answer_over_http(&event, &body, home)).await {
        Ok(answer) => ([(CONTENT_TYPE, "application/json")], answer.to_string()).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}
