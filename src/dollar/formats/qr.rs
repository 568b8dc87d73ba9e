//! A link as a QR code, for a projector or a worksheet.

use qrcode::{Color, EcLevel, QrCode};

/// The blank modules that a scanner needs on each side.
const MARGIN: usize = 4;

pub struct Qr {
    /// In modules, with the margins.
    pub side: usize,
    /// Each stretch of dark modules along a row: its column, its row and its length.
    pub runs: Vec<[usize; 3]>,
}

impl Qr {
    /// `None` if the link is too long for one.
    pub fn of(link: &str) -> Option<Self> {
        // A code's case doesn't matter, and capitals take two thirds of the room.
        let (site, code) = link.split_at(link.rfind('#').unwrap_or(0));
        let qr = QrCode::with_error_correction_level(site.to_owned() + &code.to_ascii_uppercase(), EcLevel::L).ok()?;
        let mut runs = Vec::new();
        for (row, modules) in qr.to_colors().chunks(qr.width()).enumerate() {
            let mut column = 0;
            for run in modules.chunk_by(|a, b| a == b) {
                runs.extend((run[0] == Color::Dark).then_some([MARGIN + column, MARGIN + row, run.len()]));
                column += run.len();
            }
        }
        Some(Self { side: qr.width() + 2 * MARGIN, runs })
    }

    pub(super) fn svg(&self, millimetres: f64) -> String {
        let path = String::from_iter(self.runs.iter().map(|[x, y, length]| format!("M{x} {y}h{length}v1h-{length}z")));
        format!(
            r#"<svg class="qr" width="{millimetres:.1}mm" height="{millimetres:.1}mm" viewBox="0 0 {0} {0}" shape-rendering="crispEdges" aria-hidden="true"><path d="{path}"/></svg>"#,
            self.side
        )
    }
}

/// What a decoder that shares no code with the encoder reads in dark rectangles, each as left, top, right and bottom.
#[cfg(test)]
pub fn scan([width, height]: [usize; 2], dark: impl IntoIterator<Item = [usize; 4]>) -> String {
    let mut pixels = vec![255; width * height];
    for [left, top, right, bottom] in dark {
        (top..bottom).for_each(|row| pixels[row * width..][left..right].fill(0));
    }
    let mut scanner = quircs::Quirc::default();
    let code = scanner.identify(width, height, &pixels).next().expect("a QR code is in sight").unwrap();
    String::from_utf8(code.decode().unwrap().payload).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dollar::pack::{Pack, easy_to_hard};

    #[test]
    fn a_decoder_reads_the_pack_back_and_the_site_keeps_its_case() {
        let pack = Pack::new("Year 8", &easy_to_hard("qr")).unwrap();
        let qr = Qr::of(&format!("https://example.org/Play/#{}", pack.code())).unwrap();
        let read = scan([4 * qr.side; 2], qr.runs.iter().map(|&[x, y, run]| [x, y, x + run, y + 1].map(|at| 4 * at)));
        assert!(read.starts_with("https://example.org/Play/#DGP1-"), "{read}");
        assert_eq!(Pack::find(&read), Some(Ok(pack)));
        assert!(qr.side <= 81, "{} modules are hard to scan from the back of a room", qr.side);
        assert!(Qr::of(&"a".repeat(5_000)).is_none());
    }
}
