//! Starting at login.

use auto_launch::{AutoLaunchBuilder, MacOSLaunchMode, WindowsEnableMode};

/// Given at login, when the app starts without its window.
pub const IN_TRAY: &str = "--tray";

/// Changes it if `wanted` is given, and returns what it is now.
pub fn starts(wanted: Option<bool>) -> auto_launch::Result<bool> {
    let program = std::env::current_exe()?.display().to_string();
    // Windows and Linux take the entry as a command, in which a space would end the path.
    let program = if cfg!(target_os = "macos") { program } else { format!("\"{program}\"") };
    let entry = AutoLaunchBuilder::new()
        .set_app_name("Garim")
        .set_app_path(&program)
        .set_args(&[IN_TRAY])
        .set_macos_launch_mode(MacOSLaunchMode::LaunchAgent)
        .set_windows_enable_mode(WindowsEnableMode::CurrentUser)
        .build()?;
    match wanted {
        Some(true) => entry.enable()?,
        Some(false) if entry.is_enabled()? => entry.disable()?,
        _ => {}
    }
    entry.is_enabled()
}
