//! What Garim keeps on the computer: its folder, config, key, vault and activity log.

pub mod activity;
pub mod aside;
mod clock;
pub mod computer;
mod config;
mod database;
pub mod diagnostics;
mod expiry;
pub mod files;
mod home;
pub mod ids;
pub mod key;
mod keychain;
pub mod marks;
mod moment;
mod occasion;
mod open;
pub mod pause;
pub mod records;
mod salvage;
pub mod swap;
mod switches;
pub mod vault;

pub use config::company::{self, Company, Lock};
pub use config::{Appearance, Config, List, OwnList, Pictures, Prompts, Routine, Setting};
pub use database::Idle;
pub use home::Home;
pub use ids::Ids;
pub use occasion::Occasion;
pub use open::Store;
pub use switches::Gap;
