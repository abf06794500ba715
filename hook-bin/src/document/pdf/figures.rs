//! What a page has besides its text, and where among that there may be writing.

use hayro::hayro_interpret::kurbo::{BezPath, PathEl, Rect, Shape};

/// In points. A smaller picture has no room for a value, unless it is one letter of many.
const SMALLEST_PICTURE: f64 = 24.0;
/// In points. No larger shape is taken for a letter.
const LARGEST_LETTER: f64 = 150.0;
/// In points. No thicker box is a bar or a dot of a code.
const THICKEST_BAR: f64 = 9.0;
const FEWEST_BLOTS: usize = 3;
const FEWEST_BARS: usize = 16;
/// More areas than this are taken as one.
const MOST_AREAS: usize = 48;

/// Shapes that lie close together.
#[derive(Clone, Copy)]
struct Cluster {
    area: Rect,
    count: usize,
    /// How much of the area the shapes' own boxes take.
    filled: f64,
}

pub struct Figures {
    page: Rect,
    pictures: Vec<Cluster>,
    patches: Vec<Cluster>,
    /// Shapes that may be letters.
    blots: Vec<Cluster>,
    /// Small boxes, of which a QR code or a barcode is made.
    bars: Vec<Cluster>,
    /// Level lines, which part the rows of a table.
    rules: Vec<Rect>,
    /// Boxes and curves that are neither rules nor letters.
    shapes: usize,
}

impl Figures {
    pub fn new(page: Rect) -> Self {
        Self {
            page,
            pictures: Vec::new(),
            patches: Vec::new(),
            blots: Vec::new(),
            bars: Vec::new(),
            rules: Vec::new(),
            shapes: 0,
        }
    }

    pub fn add_a_picture(&mut self, area: Rect) {
        if area.width().max(area.height()) >= SMALLEST_PICTURE {
            join(&mut self.pictures, area, 1.0, 1.0);
        } else {
            self.add_a_patch(area);
            self.add_a_blot(area);
        }
    }

    /// A patch holds no writing, but a copy cannot draw it again.
    pub fn add_a_patch(&mut self, area: Rect) {
        join(&mut self.patches, area, 12.0, 4.0);
    }

    pub fn add_a_blot(&mut self, area: Rect) {
        let size = area.width().max(area.height());
        join(&mut self.blots, area, 2.0 * size, 0.6 * size);
    }

    pub fn add_a_clip(&mut self, path: &BezPath) {
        for shape in shapes(path).filter(|shape| !is_a_box(shape)) {
            if shape.bounding_box().height() < LARGEST_LETTER {
                self.add_a_blot(shape.bounding_box());
            }
        }
    }

    pub fn add_a_path(&mut self, path: &BezPath, is_filled: bool) {
        for shape in shapes(path) {
            let area = shape.bounding_box();
            let long = area.width().max(area.height());
            let short = area.width().min(area.height());
            if !is_a_box(shape) {
                if (1.5..LARGEST_LETTER).contains(&long) && shape.len() > 3 {
                    self.add_a_blot(area);
                }
                self.shapes += usize::from(short > THICKEST_BAR);
                continue;
            }
            if area.width() > SMALLEST_PICTURE {
                self.rules.push(Rect { y1: area.y0, ..area });
                self.rules.push(Rect { y0: area.y1, ..area });
            }
            if short <= THICKEST_BAR && long < LARGEST_LETTER {
                // A line that is stroked has no thickness of its own.
                let area = if is_filled { area } else { area.inflate(0.4, 0.4) };
                let reach = 5.0 * area.width().min(area.height());
                join(&mut self.bars, area, reach, reach);
            }
            // The shade behind a row of a table is much wider than it is high.
            let is_a_column = is_filled && area.height() > 0.5 * area.width();
            self.shapes += usize::from(is_a_column && short > THICKEST_BAR);
        }
    }

    pub fn rules(&self) -> &[Rect] {
        &self.rules
    }

    /// Whether there is something to see that the text does not tell.
    pub fn are_any(&self) -> bool {
        self.shapes > 1 || !self.pictures.is_empty()
    }

    /// The areas that only an engine can read.
    pub fn to_be_read(&self) -> Vec<Rect> {
        let is_a_code = |bars: &&Cluster| {
            let is_wide = bars.area.width().min(bars.area.height()) > THICKEST_BAR;
            bars.count >= FEWEST_BARS && is_wide && bars.filled > 0.2 * bars.area.area()
        };
        let mut areas = Vec::from_iter(self.pictures.iter().map(|picture| picture.area));
        let codes = gathered(&self.bars, 3.0);
        areas.extend(codes.iter().filter(is_a_code).map(|code| code.area.inflate(8.0, 8.0)));
        let writing = gathered(&self.blots, 6.0);
        let writing = writing.iter().filter(|blots| blots.count >= FEWEST_BLOTS);
        areas.extend(writing.map(|blots| blots.area.inflate(8.0, 4.0)));
        self.apart(areas)
    }

    /// The areas that a copy has as pixels.
    pub fn patches(&self, to_be_read: &[Rect]) -> Vec<Rect> {
        let others = self.patches.iter().map(|patch| patch.area);
        self.apart(others.chain(to_be_read.iter().copied()).collect())
    }

    /// Cuts the areas to the page, and joins those that overlap.
    fn apart(&self, areas: Vec<Rect>) -> Vec<Rect> {
        let on_the_page = areas.into_iter().map(|area| area.intersect(self.page));
        let seen = on_the_page.filter(|area| area.area() > 0.0);
        let clusters = Vec::from_iter(seen.map(|area| Cluster { area, count: 1, filled: 0.0 }));
        let areas = Vec::from_iter(gathered(&clusters, 0.0).iter().map(|cluster| cluster.area));
        if areas.len() > MOST_AREAS {
            return areas.into_iter().reduce(|all, area| all.union(area)).into_iter().collect();
        }
        areas
    }
}

/// Each part of a path that starts by moving the pen.
fn shapes(path: &BezPath) -> impl Iterator<Item = &[PathEl]> {
    let parts = path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    parts.filter(|part| part.len() > 1 && matches!(part[0], PathEl::MoveTo(_)))
}

/// A box or a line whose sides are level or upright.
fn is_a_box(shape: &[PathEl]) -> bool {
    let is_straight = |[from, to]: &[PathEl; 2]| match (from.end_point(), to) {
        (Some(from), PathEl::LineTo(to)) => (from.x - to.x).abs().min((from.y - to.y).abs()) < 0.05,
        (_, PathEl::ClosePath) => true,
        _ => false,
    };
    shape.len() <= 6 && shape.array_windows().all(is_straight)
}

/// What is drawn one after another mostly lies together, so only the latest clusters are tried.
fn join(clusters: &mut Vec<Cluster>, area: Rect, reach_across: f64, reach_down: f64) {
    const LATEST: usize = 16;
    if area.area() <= 0.0 {
        return;
    }
    let near = area.inflate(reach_across, reach_down);
    let own = Cluster { area, count: 1, filled: area.area() };
    match clusters.iter_mut().rev().take(LATEST).find(|cluster| cluster.area.overlaps(near)) {
        Some(cluster) => *cluster = cluster.with(own),
        None => clusters.push(own),
    }
}

/// Makes one cluster of those that lie within this reach of each other.
fn gathered(clusters: &[Cluster], reach: f64) -> Vec<Cluster> {
    const MOST: usize = 4000;
    if clusters.len() > MOST {
        return clusters.iter().copied().reduce(Cluster::with).into_iter().collect();
    }
    let mut all: Vec<Cluster> = Vec::new();
    for cluster in clusters {
        let mut own = *cluster;
        while let Some(at) =
            all.iter().position(|other| other.area.overlaps(own.area.inflate(reach, reach)))
        {
            own = own.with(all.swap_remove(at));
        }
        all.push(own);
    }
    all
}

impl Cluster {
    fn with(self, other: Self) -> Self {
        Self {
            area: self.area.union(other.area),
            count: self.count + other.count,
            filled: self.filled + other.filled,
        }
    }
}
