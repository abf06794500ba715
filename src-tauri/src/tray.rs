//! The tray icon and its menu.

use garim::desktop::overview::Overview;
use garim::install::health::State;
use garim::msg;
use garim::store::Lock;
use tauri::image::Image;
use tauri::menu::{MenuBuilder, MenuEvent, MenuItemBuilder, SubmenuBuilder};
use tauri::tray::{TrayIcon, TrayIconBuilder};
use tauri::{AppHandle, Manager};

use crate::{commands, window};

const PAUSE_MINUTES: [usize; 3] = [5, 15, 60];

pub struct Tray {
    icon: TrayIcon,
    /// The lines on show. Replacing the menu closes it, so that is done rarely.
    shown: Vec<String>,
}

impl Tray {
    pub fn new(app: &AppHandle) -> tauri::Result<Self> {
        let icon = TrayIconBuilder::new()
            .icon(picture(State::Installed)?)
            .menu(&MenuBuilder::new(app).build()?);
        Ok(Self { icon: icon.on_menu_event(chosen).build(app)?, shown: Default::default() })
    }

    pub fn show(&mut self, overview: &Overview) -> tauri::Result<()> {
        let app = self.icon.app_handle();
        let status = &overview.status;
        let say = |message: garim::base::Message| message.say(overview.language);
        let lines = overview.lines();
        if lines == self.shown {
            return Ok(());
        }
        let mut menu = MenuBuilder::new(app);
        for line in &lines {
            menu = menu.item(&MenuItemBuilder::new(line).enabled(false).build(app)?);
        }
        menu = menu.separator();
        if status.paused_until.is_some() {
            menu = menu.text("resume", say(msg!("tray-resume")));
        } else if status.is_installed() && !overview.company.is_locked(Lock::Pause) {
            let mut choices = SubmenuBuilder::new(app, say(msg!("tray-pause")));
            for minutes in PAUSE_MINUTES {
                let words = say(msg!("tray-minutes", count = minutes));
                choices = choices.text(minutes.to_string(), words);
            }
            menu = menu.item(&choices.build()?);
        }
        let menu = menu.text("open", say(msg!("tray-open"))).text("quit", say(msg!("tray-quit")));
        self.icon.set_menu(Some(menu.build()?))?;
        self.icon.set_icon(Some(picture(status.state)?))?;
        self.icon.set_tooltip(Some(format!("Garim: {}", lines[0])))?;
        self.shown = lines;
        Ok(())
    }
}

fn chosen(app: &AppHandle, event: MenuEvent) {
    match event.id.as_ref() {
        "open" => window::show(app),
        "quit" => app.exit(0),
        // Any other id is a number of minutes to pause for, or "resume".
        other => {
            let outcome = commands::pause(app.state(), other.parse().ok());
            if outcome.is_err() {
                // The window says what is broken.
                window::show(app);
            }
        }
    }
}

fn picture(state: State) -> tauri::Result<Image<'static>> {
    Image::from_bytes(match state {
        State::Working => include_bytes!("../../icons/tray/working.png"),
        State::Installed => include_bytes!("../../icons/tray/installed.png"),
        State::NotInstalled => include_bytes!("../../icons/tray/off.png"),
        State::Paused => include_bytes!("../../icons/tray/paused.png"),
        State::Basic => include_bytes!("../../icons/tray/basic.png"),
        State::NeedsRepair | State::Bypassed => include_bytes!("../../icons/tray/repair.png"),
    })
}
