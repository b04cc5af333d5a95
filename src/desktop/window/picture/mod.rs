//! A scene as pixels, with no window needed.
//!
//! The picture is a few panels, each drawn from nothing but its own value and its size. So a panel
//! whose value is unchanged is kept, and the result still depends only on what was asked for last.

mod arrow;
mod camera;

mod captions;
mod cube;

mod layout;
mod motion;
mod net;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use image::RgbImage;
use tiny_skia::Pixmap;

use crate::cube::Paint;
use crate::desktop::drawing::canvas::Canvas;
use crate::desktop::drawing::fonts::Fonts;
use crate::desktop::drawing::theme;
use crate::session::scene::{Body, Scene};
use layout::{Area, Panels};

pub use layout::WIDE;

#[derive(PartialEq)]
enum Panel {
    Header(captions::Header),
    Camera(camera::CameraCard),
    Net(net::NetCard),
    Cube(cube::CubeCard),
    ProgressCard(captions::ProgressCard),
    Keys(captions::Keys),
}

impl Panel {
    fn draw(&self, canvas: &mut Canvas, paint: &Paint) {
        match self {
            Panel::Header(header) => header.draw(canvas),
            Panel::Camera(camera) => camera.draw(canvas, paint),
            Panel::Net(net) => net.draw(canvas, paint),
            Panel::Cube(cube) => cube.draw(canvas, paint),
            Panel::ProgressCard(progress) => progress.draw(canvas),
            Panel::Keys(keys) => keys.draw(canvas),
        }
    }
}

/// Whether the picture changes with time alone.
pub fn is_animated(scene: &Scene) -> bool {
    matches!(&scene.body, Body::Turn(turn) if !turn.shown.is_empty())
}

/// Draws scenes, and keeps what it can from one to the next.
#[derive(Default)]
pub struct Painter {
    pixels: Vec<u32>,
    size: [u32; 2],
    paint: Paint,
    panels: Vec<(Area, Panel)>,
    fonts: Fonts,
    /// The memory in which a panel is drawn.
    scratch: Vec<u8>,
}

impl Painter {
    /// Draws `scene` as it looks `time` after its moves were first shown, at a width and height.
    /// Returns whether any panel had to be redrawn.
    pub fn draw(
        &mut self,
        scene: &Scene,
        frame: Option<&Arc<RgbImage>>,
        time: Duration,
        size: [u32; 2],
    ) -> bool {
        // A minimised window has no size.
        if size.contains(&0) {
            *self = Painter::default();
            return false;
        }
        let frame = frame.filter(|frame| frame.width() > 0 && frame.height() > 0);
        let layout =
            Panels::new(size, &scene.body, frame.map(|frame| frame.width() as f32 / frame.height() as f32));
        let panels = panels(scene, frame, time, &layout);
        if size != self.size {
            self.fonts.forget_glyphs();
        }
        let same_areas = panels.iter().map(|(area, _)| area).eq(self.panels.iter().map(|(area, _)| area));
        if !same_areas || size != self.size || scene.paint != self.paint {
            self.size = size;
            self.paint = scene.paint.clone();
            self.panels.clear();
            self.pixels.clear();
            self.pixels.resize(size[0] as usize * size[1] as usize, pack(theme::BACKGROUND));
        }
        let mut changed = false;
        for (i, placed) in panels.iter().enumerate() {
            if self.panels.get(i) != Some(placed) {
                self.draw_panel(placed.0, &placed.1, layout.scale);
                changed = true;
            }
        }
        self.panels = panels;
        changed
    }

    fn draw_panel(&mut self, area: Area, panel: &Panel, scale: f32) {
        let bytes = 4 * area.width * area.height;
        self.scratch.resize(self.scratch.len().max(bytes), 0);
        let scratch = &mut self.scratch[..bytes];
        let Some(mut canvas) = Canvas::new(scratch, [area.width, area.height], scale, &mut self.fonts) else {
            return;
        };
        panel.draw(&mut canvas, &self.paint);
        let rows = self.pixels.chunks_exact_mut(self.size[0] as usize).skip(area.top);
        for (row, drawn) in rows.zip(scratch.chunks_exact(4 * area.width)) {
            for (pixel, &rgba) in row[area.left..].iter_mut().zip(drawn.as_chunks::<4>().0) {
                *pixel = u32::from_be_bytes(rgba) >> 8;
            }
        }
    }

    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The last picture, row by row, as `0x00RRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    #[cfg(feature = "internals")]
    pub fn image(&self) -> RgbImage {
        let [width, height] = self.size;
        RgbImage::from_fn(width, height, |x, y| {
            let [_, rgb @ ..] = self.pixels[(y * width + x) as usize].to_be_bytes();
            image::Rgb(rgb)
        })
    }
}

fn pack([red, green, blue]: theme::Shade) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

fn panels(
    scene: &Scene,
    frame: Option<&Arc<RgbImage>>,
    time: Duration,
    layout: &Panels,
) -> Vec<(Area, Panel)> {
    let camera = || Panel::Camera(camera::CameraCard::new(scene, frame));
    let mut panels = vec![
        (layout.header, Panel::Header(captions::Header::new(scene))),
        (layout.keys, Panel::Keys(captions::Keys(scene.keys.clone()))),
    ];
    match &scene.body {
        Body::Scan(net) => {
            panels.extend([(layout.main, camera()), (layout.side, Panel::Net(net::NetCard::scanning(net)))])
        }
        Body::Turn(turn) => panels.extend([
            (layout.main, Panel::Cube(cube::CubeCard(motion::Moment::at(turn, time)))),
            (layout.side, frame.map_or_else(|| Panel::Net(net::NetCard::guiding(turn)), |_| camera())),
            (layout.progress, Panel::ProgressCard(captions::ProgressCard(turn.clone()))),
        ]),
    }
    panels
}

/// The window's icon: one face.
pub fn icon() -> Pixmap {
    let mut icon = Pixmap::new(64, 64).expect("the size is not zero");
    let mut fonts = Fonts::default();
    if let Some(mut canvas) = Canvas::new(icon.data_mut(), [64, 64], 1.0, &mut fonts) {
        canvas.clear(theme::PLASTIC);
        for (i, colour) in [2, 0, 1, 5, 3, 2, 4, 5, 0].into_iter().enumerate() {
            let [x, y] = [i % 3, i / 3].map(|k| 3.0 + 20.0 * k as f32);
            canvas.rounded([x, y], [18.0; 2], 4.0, Paint::default().shades[colour]);
        }
    }
    icon
}
