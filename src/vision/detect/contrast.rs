//! Takes the local brightness and contrast out of a patch, so that a dim cube before a bright window
//! looks to the networks much as it would on a table.

use super::network::Tensor;

/// Brightness and contrast are measured in cells of this many pixels a side. Fixed by the networks' training.
const CELL: usize = 4;

/// How a cell's neighbours count, out to about one sticker and a half. Fixed by the networks' training.
const NEIGHBOURHOOD: [f32; 7] = [1.0, 2.0, 3.0, 3.5, 3.0, 2.0, 1.0];

/// Added to the contrast, so that the noise on a bare wall is not blown up. Fixed by the networks' training.
const LEAST_CONTRAST: f32 = 0.15;

/// Chroma has a contrast of its own, since stray light takes more of it than of the grey. Its gain, and the
/// share of the grey's variance that counts towards it, are fixed by the networks' training.
const CHROMA_GAIN: f32 = 0.7;
const GREY_AS_CHROMA: f32 = 0.03;

/// A patch's first three channels are colours, and its fourth is 1 inside the picture and 0 outside.
pub fn even_out(patch: &mut Tensor) {
    let [columns, rows] = [patch.width, patch.height].map(|side| side.div_ceil(CELL));
    // Pixels inside the picture, and the sums of their greys, squared greys and squared chromas.
    let mut cells = vec![[0.0_f32; 4]; columns * rows];
    let pixels = patch.values.as_chunks_mut::<4>().0;
    for (y, row) in pixels.chunks(patch.width).enumerate() {
        for (cell, run) in cells[y / CELL * columns..].iter_mut().zip(row.chunks(CELL)) {
            for &[red, green, blue, inside] in run {
                let (grey, square) =
                    ((red + green + blue) / 3.0, (red * red + green * green + blue * blue) / 3.0);
                add(cell, 1.0, [inside, grey, grey * grey, square - grey * grey]);
            }
        }
    }
    let cells = blurred(&blurred(&cells, columns), rows);
    let levels = |[count, sum, squares, chroma]: [f32; 4]| {
        let [mean, square, chroma] = [sum, squares, chroma].map(|total| total / count.max(1.0));
        let (variance, chroma) = ((square - mean * mean).max(0.0), chroma.max(0.0));
        let gain = |variance: f32| 1.0 / (variance.sqrt() + LEAST_CONTRAST);
        [mean, gain(variance), CHROMA_GAIN * gain(chroma + GREY_AS_CHROMA * variance)]
    };
    let cells: Vec<[f32; 3]> = cells.into_iter().map(levels).collect();

    let across: Vec<_> = (0..patch.width).map(|x| between_cells(x, columns)).collect();
    let mut line = vec![[0.0; 3]; columns];
    for (y, row) in pixels.chunks_mut(patch.width).enumerate() {
        let (above, below, down) = between_cells(y, rows);
        for (column, cell) in line.iter_mut().enumerate() {
            *cell = mixed(cells[above * columns + column], cells[below * columns + column], down);
        }
        for ([red, green, blue, inside], &(left, right, share)) in row.iter_mut().zip(&across) {
            let ([mean, gain, chroma_gain], grey) =
                (mixed(line[left], line[right], share), (*red + *green + *blue) / 3.0);
            [*red, *green, *blue] = [*red, *green, *blue]
                .map(|part| ((grey - mean) * gain + (part - grey) * chroma_gain) * *inside);
        }
    }
}

/// The cells blurred along their rows, and with rows and columns exchanged.
fn blurred(cells: &[[f32; 4]], columns: usize) -> Vec<[f32; 4]> {
    let rows = cells.len() / columns;
    let mut blurred = vec![[0.0; 4]; cells.len()];
    for (y, row) in cells.chunks(columns).enumerate() {
        for x in 0..columns {
            for (step, weight) in NEIGHBOURHOOD.into_iter().enumerate() {
                if let Some(&cell) = row.get((x + step).wrapping_sub(NEIGHBOURHOOD.len() / 2)) {
                    add(&mut blurred[x * rows + y], weight, cell);
                }
            }
        }
    }
    blurred
}

fn add(sums: &mut [f32; 4], weight: f32, parts: [f32; 4]) {
    (0..4).for_each(|k| sums[k] += weight * parts[k]);
}

/// The two cells whose middles a pixel lies between, and how far it is towards the second.
fn between_cells(pixel: usize, cells: usize) -> (usize, usize, f32) {
    let place = ((pixel as f32 + 0.5) / CELL as f32 - 0.5).max(0.0);
    (place as usize, (place as usize + 1).min(cells - 1), place.fract())
}

fn mixed(from: [f32; 3], to: [f32; 3], share: f32) -> [f32; 3] {
    [0, 1, 2].map(|k| from[k] + (to[k] - from[k]) * share)
}
