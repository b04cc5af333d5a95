//! A scene as pixels, with no window needed.
//!
//! The picture is a few panels, each drawn from nothing but its own value and its size. So a panel
//! whose value is unchanged is kept, and the result still depends only on what was asked for last.

mod arrow;
mod buttons;
mod camera;
mod captions;
mod cube;
mod cure;
mod layout;
mod motion;
mod net;
mod stopwatch;
#[cfg(test)]
mod tests;
mod way;

use std::sync::Arc;
use std::time::Duration;

use image::RgbImage;
use tiny_skia::Pixmap;

use crate::cube::{Cube, Move, Paint, Scheme, Stickers};
use crate::desktop::drawing::canvas::Canvas;
use crate::desktop::drawing::fonts::Fonts;
use crate::desktop::drawing::theme;
use crate::session::scene::{Body, Key, Scene};
use crate::words::Language;
use buttons::Target;
use layout::{Area, Panels};
use motion::Moment;

pub use layout::WIDE;

#[derive(PartialEq)]
enum Panel {
    Header(captions::Header),
    Camera(camera::CameraCard),
    Net(net::NetCard),
    Cube(cube::CubeCard),
    ProgressCard(captions::ProgressCard),
    Way(way::WayCard),
    Cure(cure::CureCard),
    Menu(buttons::MenuCard),
    Palette(buttons::Palette),
    Keys(buttons::Keys),
    Clock(stopwatch::ClockCard),
    Record(stopwatch::RecordCard),
}

impl Panel {
    fn draw(&self, canvas: &mut Canvas, paint: &Paint) -> Vec<Target> {
        match self {
            Panel::Net(net) => return net.draw(canvas, paint),
            Panel::Menu(menu) => return menu.draw(canvas),
            Panel::Palette(palette) => return palette.draw(canvas, paint),
            Panel::Keys(keys) => return keys.draw(canvas),
            Panel::Header(header) => header.draw(canvas),
            Panel::Camera(camera) => camera.draw(canvas, paint),
            Panel::Cube(cube) => cube.draw(canvas, paint),
            Panel::ProgressCard(progress) => progress.draw(canvas),
            Panel::Way(way) => way.draw(canvas, paint),
            Panel::Cure(cure) => cure.draw(canvas, paint),
            Panel::Clock(clock) => clock.draw(canvas),
            Panel::Record(record) => record.draw(canvas),
        }
        Vec::new()
    }
}

/// The moves that the picture plays over and over.
pub fn animated(scene: &Scene) -> &[Move] {
    match &scene.body {
        Body::Turn(turn) => &turn.shown,
        Body::Scan(net) => net.way.as_ref().map(|way| way.rotation.as_slice()).unwrap_or_default(),
        _ => &[],
    }
}

/// Draws scenes, and keeps what it can from one to the next.
#[derive(Default)]
pub struct Painter {
    pixels: Vec<u32>,
    size: [u32; 2],
    paint: Paint,
    language: Option<&'static Language>,
    panels: Vec<(Area, Panel)>,
    /// What can be clicked on each of them, with the pixels to a unit.
    targets: Vec<Vec<Target>>,
    scale: f32,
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
        let same_language = self.language.replace(Language::current()) == self.language;
        if !same_areas || !same_language || size != self.size || scene.paint != self.paint {
            self.size = size;
            self.paint = scene.paint.clone();
            self.panels.clear();
            self.pixels.clear();
            self.pixels.resize(size[0] as usize * size[1] as usize, pack(theme::BACKGROUND));
        }
        self.scale = layout.scale;
        self.targets.resize_with(panels.len(), Vec::new);
        let mut changed = false;
        for (i, placed) in panels.iter().enumerate() {
            if self.panels.get(i) != Some(placed) {
                self.targets[i] = self.draw_panel(placed.0, &placed.1);
                changed = true;
            }
        }
        self.panels = panels;
        changed
    }

    fn draw_panel(&mut self, area: Area, panel: &Panel) -> Vec<Target> {
        let bytes = 4 * area.width * area.height;
        self.scratch.resize(self.scratch.len().max(bytes), 0);
        let scratch = &mut self.scratch[..bytes];
        let Some(mut canvas) = Canvas::new(scratch, [area.width, area.height], self.scale, &mut self.fonts)
        else {
            return Vec::new();
        };
        let targets = panel.draw(&mut canvas, &self.paint);
        let rows = self.pixels.chunks_exact_mut(self.size[0] as usize).skip(area.top);
        for (row, drawn) in rows.zip(scratch.chunks_exact(4 * area.width)) {
            for (pixel, &rgba) in row[area.left..].iter_mut().zip(drawn.as_chunks::<4>().0) {
                *pixel = u32::from_be_bytes(rgba) >> 8;
            }
        }
        targets
    }

    /// Each key that can be clicked, with the pixels at the top left and the bottom right of its place.
    fn buttons(&self) -> impl Iterator<Item = (Key, [[f32; 2]; 2])> {
        self.panels.iter().zip(&self.targets).flat_map(move |((area, _), targets)| {
            targets.iter().map(move |&Target { at, size, key }| {
                let corner = |share: f32| {
                    [0, 1].map(|k| [area.left, area.top][k] as f32 + self.scale * (at[k] + share * size[k]))
                };
                (key, [corner(0.0), corner(1.0)])
            })
        })
    }

    /// What a click on this pixel means.
    pub fn key_at(&self, pixel: [f32; 2]) -> Option<Key> {
        let is_hit =
            |&(_, [from, to]): &(Key, [[f32; 2]; 2])| (0..2).all(|k| (from[k]..to[k]).contains(&pixel[k]));
        self.buttons().find(is_hit).map(|(key, _)| key)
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
        (layout.keys, Panel::Keys(buttons::Keys(scene.keys.clone()))),
    ];
    let at_rest =
        |stickers| Panel::Cube(cube::CubeCard { moment: Moment::still(stickers, &[]), is_held: false });
    let camera_or_net =
        |cube, marked| frame.map_or_else(|| Panel::Net(net::NetCard::of_cube(cube, marked)), |_| camera());
    let [main, side] = match &scene.body {
        Body::Scan(net) => {
            panels.extend(net.way.iter().map(|way| (layout.way, Panel::Way(way::WayCard::at(way, time)))));
            [camera(), Panel::Net(net::NetCard::scanning(net))]
        }
        Body::Sheet(net) => {
            let chosen = net.cursor.and_then(|sticker| net.stickers.0.get(sticker));
            let side = chosen
                .map_or_else(|| at_rest(net.stickers), |&colour| Panel::Palette(buttons::Palette(colour)));
            [Panel::Net(net::NetCard::scanning(net)), side]
        }
        Body::Turn(turn) => {
            panels.push((layout.progress, Panel::ProgressCard(captions::ProgressCard(turn.clone()))));
            let cube = cube::CubeCard { moment: Moment::at(turn, time), is_held: true };
            [Panel::Cube(cube), camera_or_net(turn.stickers(), &turn.highlighted)]
        }
        Body::Cure(cure) => {
            [Panel::Cure(cure::CureCard(cure.clone())), camera_or_net(cure.before.map(Some), &cure.marked)]
        }
        Body::Stopwatch(watch) => {
            let cube = watch.cube.map_or(Stickers([None; 54]), |cube| cube.map(Some));
            panels.push((layout.progress, Panel::Record(stopwatch::RecordCard(watch.record.clone()))));
            panels.extend(watch.is_watched.then(|| (layout.way, camera())));
            [Panel::Clock(stopwatch::ClockCard::of(watch)), Panel::Net(net::NetCard::of_cube(cube, &[]))]
        }
        Body::Menu(menu) => {
            let scrambled = Scheme::USUAL.paint(&Cube::random(1).facelets());
            [Panel::Menu(buttons::MenuCard(menu.clone())), at_rest(scrambled.map(Some))]
        }
    };
    panels.extend([(layout.main, main), (layout.side, side)]);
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
