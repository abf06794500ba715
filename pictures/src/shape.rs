//! Places in a picture.

use serde::{Deserialize, Serialize};

/// A box whose sides are level once the picture has been turned by an angle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn width(&self) -> f32 {
        self.right - self.left
    }

    pub fn height(&self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(&self) -> (f32, f32) {
        (self.centre_x(), self.centre_y())
    }

    pub fn centre_x(&self) -> f32 {
        self.left.midpoint(self.right)
    }

    pub fn centre_y(&self) -> f32 {
        self.top.midpoint(self.bottom)
    }

    pub fn holds(&self, (x, y): (f32, f32)) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn grown(self, x: f32, y: f32) -> Self {
        Self {
            left: self.left - x,
            top: self.top - y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    pub fn shrunk_by(self, scale: f32) -> Self {
        Self {
            left: self.left / scale,
            top: self.top / scale,
            right: self.right / scale,
            bottom: self.bottom / scale,
        }
    }

    pub fn is_level_with(&self, other: &Self) -> bool {
        self.bottom.min(other.bottom) - self.top.max(other.top)
            > 0.5 * self.height().min(other.height())
    }

    /// Joins the areas into one for each line that they are on.
    pub fn in_lines(areas: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut lines: Vec<Self> = Vec::new();
        for area in areas {
            match lines.last_mut().filter(|line| line.is_level_with(&area)) {
                Some(line) => *line = line.with(area),
                None => lines.push(area),
            }
        }
        lines
    }
}

/// Turns a point around the picture's top left corner, by an angle's sine and cosine.
pub fn turned((x, y): (f32, f32), (sin, cos): (f32, f32)) -> (f32, f32) {
    (x * cos - y * sin, x * sin + y * cos)
}

/// The level box around this one, once that is turned.
pub fn around(area: Area, angle: f32) -> Area {
    let corners = [
        (area.left, area.top),
        (area.right, area.top),
        (area.left, area.bottom),
        (area.right, area.bottom),
    ];
    let corners = corners.map(|corner| turned(corner, angle.sin_cos())).map(|(x, y)| Area {
        left: x,
        top: y,
        right: x,
        bottom: y,
    });
    corners.into_iter().fold(corners[0], Area::with)
}
