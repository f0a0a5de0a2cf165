//! Colours are attributes, never styles, so that a page with a strict security policy can hold
//! the pictures inline. Letters take the colour of the text around them.

use super::{
    Diagram, Event,
    geometry::{COUNT, EDGE, Geometry, HEIGHT, LANE, LETTER, MIDDLE, PIT_RADIUS, Point, STORE_END},
};
use crate::{Hole, Pit, Side};

const WOOD: &str = "#d9a566";
const WOOD_EDGE: &str = "#8a5427";
const HOLLOW: &str = "#7d4a22";
const HOLLOW_SHADE: &str = "#57300f";
const INK: &str = "#2f1a08";
const SOWING: &str = "#084f57";
const LANDING: &str = "#fff";
const TAKING: &str = "#9c1414";
const GLASS: [&str; 5] = ["#4fd1c0", "#f0715f", "#6fa8f5", "#ffd45e", "#c39bf0"];

impl Diagram {
    /// The picture, as an `<svg>` element that scales to its box.
    pub fn svg(&self) -> String {
        let at = Geometry(self.board.width());
        let (width, label) = (at.width(), self.description());
        let plank = |top: f32, fill| {
            let height = 2.0 * EDGE;
            format!(r#"<rect y="{top}" width="{width}" height="{height}" rx="40" fill="{fill}"/>"#)
        };
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {HEIGHT}" role="img" aria-label="{label}" text-anchor="middle" font-size="19" stroke-linecap="round" stroke-linejoin="round">"#
        );
        svg += &plank(MIDDLE - EDGE + 4.0, WOOD_EDGE);
        svg += &plank(MIDDLE - EDGE, WOOD);
        for (hole, count) in self.holes() {
            let name = match hole {
                Hole::Pit(pit) => pit.to_string(),
                Hole::Store(side) => side.to_string(),
            };
            svg += &outline(at, hole, 0.0, &format!(r#"fill="{HOLLOW_SHADE}""#));
            svg +=
                &outline(at, hole, -2.0, &format!(r#"fill="{HOLLOW}" transform="translate(0 2)""#));
            svg += &text(
                at.beside(hole, COUNT),
                &count.to_string(),
                &format!(r#"fill="{INK}" font-weight="700""#),
            );
            svg += &text(at.beside(hole, LETTER), &name, r#"fill="currentColor" font-size="17""#);
        }
        svg + &self.stones(at) + &self.marks(at) + "</svg>"
    }

    fn holes(&self) -> impl Iterator<Item = (Hole, u16)> {
        Side::BOTH.into_iter().flat_map(|side| {
            let pits = self.board.row(side).iter().enumerate();
            let pits = pits.map(move |(index, &count)| (Hole::Pit(Pit::new(side, index)), count));
            pits.chain([(Hole::Store(side), self.board.store(side))])
        })
    }

    fn stones(&self, at: Geometry) -> String {
        let mut all = Vec::new();
        let mut by_colour = GLASS.map(|_| Vec::new());
        for (offset, (hole, count)) in self.holes().enumerate() {
            // A stone's colour follows from its place, so untouched piles match between pictures.
            for (index, point) in at.pile(hole, count).enumerate() {
                all.push(point);
                by_colour[(2 * offset + index) % GLASS.len()].push(point);
            }
        }
        let shifted = |dx, dy| all.iter().map(move |&(x, y)| (x + dx, y + dy));
        let mut svg = dots(shifted(0.5, 1.2), HOLLOW_SHADE, 13.0);
        for (points, colour) in by_colour.into_iter().zip(GLASS) {
            svg += &dots(points.into_iter(), colour, 12.0);
        }
        svg + &dots(shifted(-1.8, -2.0), "#fffc", 3.4)
    }

    fn marks(&self, at: Geometry) -> String {
        let ring = |hole, colour| {
            outline(at, hole, 1.5, &format!(r#"fill="none" stroke="{colour}" stroke-width="3.5""#))
        };
        let lane = |hole| at.beside(hole, LANE);
        let bank = |pits: &[Pit], side| -> String {
            let store = at.mouth(Hole::Store(side));
            let mark = |&pit| {
                let from = at.mouth(Hole::Pit(pit));
                ring(Hole::Pit(pit), TAKING) + &arrow(&[from, (from.0, store.1), store], TAKING)
            };
            pits.iter().map(mark).collect()
        };
        let filled = |pit: &Pit| self.board.stones(*pit) > 0;
        match &self.event {
            Event::Rest { .. } => String::new(),
            Event::Sow { from, drops, .. } => {
                let (from, last) = (Hole::Pit(*from), drops[drops.len() - 1]);
                let mut path = vec![at.mouth(from), lane(from)];
                let mut passed = Vec::new();
                for &hole in &drops[..drops.len() - 1] {
                    if let Hole::Pit(_) = hole {
                        path.push(lane(hole));
                        passed.push(lane(hole));
                    } else {
                        // The arrow turns at the store's rim, from one lane into the other.
                        let (x, y) = at.mouth(hole);
                        path.extend([(x, y), (x, HEIGHT - y)]);
                        passed.push((x, MIDDLE));
                    }
                }
                path.extend(matches!(last, Hole::Pit(_)).then(|| lane(last)));
                path.push(at.mouth(last));
                let rings = ring(from, SOWING) + &ring(last, LANDING);
                rings + &arrow(&path, SOWING) + &dots(passed.into_iter(), SOWING, 11.0)
            }
            Event::Capture { pit, across } => {
                bank(&[*pit, *across].into_iter().filter(filled).collect::<Vec<_>>(), pit.side())
            }
            Event::Sweep(side) => {
                let row = (0..self.board.width()).map(|index| Pit::new(*side, index));
                bank(&row.filter(filled).collect::<Vec<_>>(), *side)
            }
        }
    }
}

/// The shape of a hole, `grown` larger all round.
fn outline(at: Geometry, hole: Hole, grown: f32, paint: &str) -> String {
    let (x, y) = at.centre(hole);
    let radius = PIT_RADIUS + grown;
    let half = if let Hole::Pit(_) = hole { radius } else { STORE_END + grown };
    let (x, y, width, height) = (x - radius, y - half, 2.0 * radius, 2.0 * half);
    format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {paint}/>"#)
}

fn text((x, y): Point, text: &str, paint: &str) -> String {
    format!(r#"<text x="{x}" y="{}" {paint}>{text}</text>"#, y + 6.5)
}

fn stroke(path: String, colour: &str, width: f32) -> String {
    format!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
}

/// Lines of no length with round ends: many discs in one short element.
fn dots(points: impl Iterator<Item = Point>, colour: &str, size: f32) -> String {
    stroke(points.map(|(x, y)| format!("M{x:.1} {y:.1}h0")).collect(), colour, size)
}

fn arrow(points: &[Point], colour: &str) -> String {
    let [.., (x0, y0), (x, y)] = *points else { return String::new() };
    let heading = (y - y0).atan2(x - x0);
    let barb = |turn: f32| (x - 9.0 * (heading + turn).cos(), y - 9.0 * (heading + turn).sin());
    let list = |points: &[Point]| -> String {
        points.iter().map(|(x, y)| format!("{x:.1} {y:.1} ")).collect()
    };
    let head = list(&[barb(0.65), (x, y), barb(-0.65)]);
    stroke(format!("M{}M{head}z", list(points)), colour, 3.5)
        + &format!(r#"<polygon points="{head}" fill="{colour}"/>"#)
}
