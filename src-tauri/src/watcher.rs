//! The app's two threads. One keeps the window, the tray, the notifications and the server up to
//! date, and the other cleans finished conversations.

use std::thread;
use std::time::Duration;

use garim::base::{Error, Message};
use garim::desktop::server::Server;
use garim::desktop::watch::{INTERVAL, Watch};
use garim::desktop::{approval, with_key};
use garim::detect::redact;
use garim::msg;
use tauri::{AppHandle, Emitter, Manager};
use tauri_plugin_notification::NotificationExt;

use crate::Garim;
use crate::tray::Tray;

const BETWEEN_CLEANINGS: Duration = Duration::from_secs(120);

pub fn start(app: AppHandle, tray: Tray) {
    let for_cleaning = app.clone();
    thread::spawn(move || keep_cleaning(for_cleaning));
    thread::spawn(move || keep_watching(app, tray));
}

fn keep_cleaning(app: AppHandle) {
    loop {
        thread::sleep(BETWEEN_CLEANINGS);
        let garim = app.state::<Garim>();
        if garim.store().config.clean_finished
            && let Err(error) = with_key::clean_finished(&garim.home, &garim.program)
        {
            tracing::error!(code = %error.message().id, "not cleaned");
        }
    }
}

fn keep_watching(app: AppHandle, mut tray: Tray) {
    let garim = app.state::<Garim>();
    let started = approval::start_up(&garim.home, &garim.program);
    let mut watch = Watch::new(garim.home.clone());
    let notify = |title: String, body: String| {
        drop(app.notification().builder().title(title).body(body).show())
    };
    let complain = |title: Message, error: Error, language| {
        notify(title.say(language), redact(&error.message().say(language)));
    };
    if let Err(error) = started {
        complain(msg!("headline-needs-repair"), error, watch.overview.language);
    }
    let mut server = Server::default();
    loop {
        let (has_changed, alerts) = watch.look();
        let overview = &watch.overview;
        if has_changed && let Err(error) = app.emit("overview", overview).and(tray.show(overview)) {
            tracing::error!(%error, "not shown");
        }
        for alert in alerts {
            notify(alert.title.say(overview.language), alert.body.say(overview.language));
        }
        if let Some(error) = server.keep(&garim.home, &garim.program, overview.config.serve) {
            complain(msg!("alert-server"), error, overview.language);
        }
        thread::sleep(INTERVAL);
    }
}
