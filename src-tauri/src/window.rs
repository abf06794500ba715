//! The window. Closing it frees the web view, so that only the tray is left running.

use tauri::{AppHandle, Manager, WebviewWindowBuilder};

/// Brings the window to the front, making it if need be.
pub fn show(app: &AppHandle) {
    let app = app.clone();
    // On Windows, making a window inside an event handler deadlocks.
    tauri::async_runtime::spawn(async move {
        if let Err(error) = try_show(&app) {
            tracing::error!(%error, "no window");
        }
    });
}

fn try_show(app: &AppHandle) -> tauri::Result<()> {
    let config = &app.config().app.windows[0];
    let window = match app.get_webview_window(&config.label) {
        Some(window) => window,
        None => WebviewWindowBuilder::from_config(app, config)?
            // A file or a link dropped on the window would otherwise replace the page.
            .on_navigation(|url| {
                url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost")
            })
            .build()?,
    };
    window.unminimize()?;
    window.set_focus()
}
