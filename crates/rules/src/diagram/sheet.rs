use super::{
    Diagram,
    geometry::{Geometry, HEIGHT},
};

/// Around each picture.
const MARGIN: f32 = 10.0;
const CAPTION: f32 = 32.0;
/// A picture's place is wide enough for the longest caption, however narrow its board.
const LEAST_WIDTH: f32 = 460.0;
/// The pixels of a unit, which leaves room for two standard boards in a column of text.
const SCALE: f32 = 0.8;
/// A file cannot know what it will be shown on, and this reads on both white and black.
const GREY: &str = "#7d7d7d";

impl Diagram {
    /// An SVG file of a [series](Diagram::series), two pictures abreast, each with its caption.
    pub fn sheet(series: &[Diagram]) -> String {
        let widths = series.iter().map(|diagram| Geometry(diagram.board.width()).width());
        let inner = widths.fold(LEAST_WIDTH, f32::max);
        let (across, down) = (inner + 2.0 * MARGIN, HEIGHT + CAPTION + 2.0 * MARGIN);
        let (width, height) =
            (across * series.len().min(2) as f32, down * series.len().div_ceil(2) as f32);
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{:.0}" height="{:.0}" color="{GREY}" font-family="system-ui, sans-serif">"#,
            width * SCALE,
            height * SCALE
        );
        for (index, diagram) in series.iter().enumerate() {
            let (x, y) = (across * (index % 2) as f32 + MARGIN, down * (index / 2) as f32 + MARGIN);
            let (picture, caption) = (diagram.svg(), diagram.caption());
            svg += &format!(
                r#"<svg x="{x}" y="{y}" width="{inner}" height="{HEIGHT}">{picture}</svg><text x="{}" y="{}" text-anchor="middle" font-size="17" font-weight="600" fill="{GREY}">{caption}</text>"#,
                x + inner / 2.0,
                y + HEIGHT + 0.7 * CAPTION
            );
        }
        svg + "</svg>"
    }
}
