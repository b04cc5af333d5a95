//! An arrow along a path, with a dark edge so that it shows on any sticker.

use crate::desktop::drawing::canvas::{Canvas, Point, between, distance};
use crate::desktop::drawing::theme;

/// A head's length and half its width, over the shaft's width.
const HEAD: Point = [2.1, 1.45];

/// The tip is the path's last point.
pub fn draw(canvas: &mut Canvas, path: &[Point], width: f32, heads: usize) {
    let [length, wing] = HEAD.map(|share| share * width);
    let head = |number: usize| {
        let back = 0.85 * length * number as f32;
        let (tip, base) = (*shortened(path, back).last()?, *shortened(path, back + length).last()?);
        let across = [base[1] - tip[1], tip[0] - base[0]].map(|k| k * wing / distance(base, tip));
        Some([tip, [base[0] + across[0], base[1] + across[1]], [base[0] - across[0], base[1] - across[1]]])
    };
    let heads: Vec<[Point; 3]> = (0..heads).filter_map(head).collect();
    let shaft = shortened(path, length);
    let edge = 0.45 * width;
    canvas.line(&shaft, width + edge, theme::PLASTIC);
    for head in &heads {
        canvas.outline(head, 0.2 * width, edge, theme::PLASTIC);
    }
    canvas.line(&shaft, width, theme::ACCENT);
    for head in &heads {
        canvas.polygon(head, 0.2 * width, theme::ACCENT);
    }
}

/// The path without its last `length`. Empty if it is not that long.
pub fn shortened(path: &[Point], mut length: f32) -> Vec<Point> {
    for end in (1..path.len()).rev() {
        let step = distance(path[end - 1], path[end]);
        if step > length {
            return [&path[..end], &[between(path[end], path[end - 1], length / step)]].concat();
        }
        length -= step;
    }
    Vec::new()
}
