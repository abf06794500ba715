//! The desktop app: a window, a tray icon and notifications around the `garim` library.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod commands;
mod login;
mod tray;
mod watcher;
mod window;

use std::sync::Mutex;

use garim::desktop::approval::Approval;
use garim::desktop::copies::Waiting;
use garim::desktop::job::Job;
use garim::desktop::people::{Desk, Pending};
use garim::install::Program;
use garim::store::{Home, Store, diagnostics};
use tauri::{Manager, RunEvent};

pub struct Garim {
    home: Home,
    /// The `garim` binary that the app carries.
    program: Program,
    approval: Mutex<Approval>,
    job: Job,
    copy: Waiting,
    pending: Pending,
}

impl Garim {
    fn store(&self) -> Store {
        Store::open_or_default(&self.home)
    }

    fn desk(&self) -> Desk<'_> {
        Desk { store: self.store(), program: &self.program, pending: &self.pending }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let garim = Garim {
        home: Home::locate()?,
        program: Program::beside_running()?,
        approval: Mutex::default(),
        job: Job::default(),
        copy: Waiting::default(),
        pending: Pending::default(),
    };
    diagnostics::start(&garim.home);
    diagnostics::silence_panics();
    let app = tauri::Builder::default()
        .plugin(tauri_plugin_single_instance::init(|app, _, _| window::show(app)))
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_notification::init())
        .manage(garim)
        .invoke_handler(commands::handler())
        .setup(|app| {
            if !std::env::args_os().any(|argument| argument == login::IN_TRAY) {
                window::show(app.app_handle());
            }
            watcher::start(app.app_handle().clone(), tray::Tray::new(app.app_handle())?);
            Ok(())
        })
        .build(tauri::generate_context!())?;

    app.run(|_app, event| match event {
        // The last window was closed. Only Quit gives an exit code.
        RunEvent::ExitRequested { code: None, api, .. } => api.prevent_exit(),
        #[cfg(target_os = "macos")]
        RunEvent::Reopen { .. } => window::show(_app),
        _ => {}
    });
    Ok(())
}
