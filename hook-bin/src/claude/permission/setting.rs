//! An action, and the settings and the mode under which it is taken.

use crate::base::place::Places;
use crate::claude::scopes::{PermissionMode as Mode, Scopes};

pub struct Action<'a> {
    pub tool: &'a str,
    /// The command, the path or the address.
    pub target: &'a str,
}

pub struct Setting<'a> {
    pub(super) scopes: &'a Scopes,
    pub(super) places: &'a Places,
    /// As [`Places::resolve`] gives it.
    pub(super) project: String,
    pub(super) mode: Mode,
}
