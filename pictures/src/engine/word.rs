//! What every engine is asked for, and gives.

use serde::{Deserialize, Serialize};

use crate::shape::Area;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Script {
    Korean,
    /// Traditional.
    Chinese,
    /// With digits.
    Latin,
}

impl Script {
    pub const ALL: [Self; 3] = [Self::Korean, Self::Chinese, Self::Latin];
}

pub struct Word {
    pub text: String,
    pub area: Area,
    pub confidence: f32,
}
