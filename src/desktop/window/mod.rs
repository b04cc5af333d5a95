//! The window: an event loop on the main thread that shows what the working thread sends it.

pub mod picture;

use std::cell::Cell;
use std::error::Error;
use std::num::NonZeroU32;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use image::RgbImage;
use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::{ElementState, KeyEvent, MouseButton, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::keyboard::{self, ModifiersState, NamedKey};
use winit::window::{CursorIcon, Icon, Theme, Window, WindowAttributes, WindowId};

use crate::session::scene::{Body, Key, Scene};
use picture::Painter;

const TITLE: &str = "cubesight";
const FRAME_TIME: Duration = Duration::from_micros(33_333);

type Mail = (Scene, Option<Arc<RgbImage>>);
/// Holds only the newest, so that a slow display neither delays the sender nor piles up frames.
type Mailbox = Arc<Mutex<Option<Mail>>>;

enum Signal {
    Mail,
    WorkEnded,
}

/// The working thread's end of the window.
pub struct WindowLink {
    mailbox: Mailbox,
    proxy: EventLoopProxy<Signal>,
}

impl WindowLink {
    /// Shows a scene, with the camera's picture if there is one. Doesn't wait for the drawing.
    pub fn show(&self, scene: Scene, frame: Option<Arc<RgbImage>>) {
        let unread = self.mailbox.lock().unwrap_or_else(PoisonError::into_inner).replace((scene, frame));
        if unread.is_none() {
            let _ = self.proxy.send_event(Signal::Mail);
        }
    }
}

/// Runs `work` beside a window, or with `None` if no window can be had. The window appears with the
/// first scene and closes when `work` returns. If it is closed or fails, `on_key` gets [`Key::Quit`].
///
/// A process can have a window only once, and only from its main thread.
pub fn run<T: Send>(on_key: impl Fn(Key), work: impl FnOnce(Option<WindowLink>) -> T + Send) -> T {
    let mut builder = EventLoop::with_user_event();
    // Its Cmd-Q would end the process before the session has stopped.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    let Some(Ok(event_loop)) = while_opening(|| builder.build()) else {
        return work(None);
    };
    let mailbox = Mailbox::default();
    let link = WindowLink { mailbox: Arc::clone(&mailbox), proxy: event_loop.create_proxy() };
    let farewell = Farewell(event_loop.create_proxy());
    let (opened, has_opened) = mpsc::channel();
    thread::scope(|scope| {
        let worker = scope.spawn(move || {
            let _farewell = farewell;
            work(has_opened.recv().ok().map(|()| link))
        });
        let mut app = App::new(&on_key, mailbox, opened);
        let ended_well =
            matches!(panic::catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut app))), Ok(Ok(())));
        if !ended_well && app.surface.is_some() {
            on_key(Key::Quit);
        }
        drop(app);
        worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
    })
}

/// Ends the event loop when the work ends, also by a panic.
struct Farewell(EventLoopProxy<Signal>);

impl Drop for Farewell {
    fn drop(&mut self) {
        let _ = self.0.send_event(Signal::WorkEnded);
    }
}

/// winit panics where a library that it loads is missing, which for us only means "no window".
fn while_opening<T>(open: impl FnOnce() -> T) -> Option<T> {
    thread_local!(static IS_OPENING: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_OPENING.get() {
                report(panic);
            }
        }));
    });
    IS_OPENING.set(true);
    let opened = panic::catch_unwind(AssertUnwindSafe(open));
    IS_OPENING.set(false);
    opened.ok()
}

type WindowSurface = Surface<Rc<Window>, Rc<Window>>;

fn open(event_loop: &ActiveEventLoop) -> Result<WindowSurface, Box<dyn Error>> {
    let [width, height] = picture::WIDE;
    // Wayland has no primary monitor.
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let monitor = monitor.map(|monitor| monitor.size().to_logical::<f32>(monitor.scale_factor()));
    // On a small screen, room is left for the title bar and the desktop's panels.
    let share =
        monitor.map_or(1.0, |size| (0.9 * (size.width / width).min(size.height / height)).clamp(0.5, 1.0));
    let icon = picture::icon();
    let attributes = with_app_id(Window::default_attributes())
        .with_title(TITLE)
        .with_window_icon(Icon::from_rgba(icon.data().to_vec(), icon.width(), icon.height()).ok())
        .with_theme(Some(Theme::Dark))
        .with_inner_size(LogicalSize::new(width * share, height * share))
        .with_min_inner_size(LogicalSize::new(480, 320))
        .with_visible(false);
    let window = Rc::new(event_loop.create_window(attributes)?);
    Ok(Surface::new(&Context::new(Rc::clone(&window))?, window)?)
}

/// The name by which a desktop finds our entry, and so the icon. It serves X11 too.
#[cfg(target_os = "linux")]
fn with_app_id(attributes: WindowAttributes) -> WindowAttributes {
    winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, TITLE, TITLE)
}

#[cfg(not(target_os = "linux"))]
fn with_app_id(attributes: WindowAttributes) -> WindowAttributes {
    attributes
}

struct App<'a> {
    on_key: &'a dyn Fn(Key),
    mailbox: Mailbox,
    /// Tells the worker that there is a window, or by being dropped that there is none.
    opened: Option<Sender<()>>,
    surface: Option<WindowSurface>,
    /// As last reported. Asking a window that has just been destroyed makes winit panic.
    size: [u32; 2],
    modifiers: ModifiersState,
    pointer: [f32; 2],
    painter: Painter,
    shot: Option<Mail>,
    animation_start: Instant,
    /// When the animation's next step is due.
    due: Option<Instant>,
}

impl App<'_> {
    fn new(on_key: &dyn Fn(Key), mailbox: Mailbox, opened: Sender<()>) -> App<'_> {
        App {
            on_key,
            mailbox,
            opened: Some(opened),
            surface: None,
            size: [0; 2],
            modifiers: ModifiersState::empty(),
            pointer: [-1.0; 2],
            painter: Painter::default(),
            shot: None,
            animation_start: Instant::now(),
            due: None,
        }
    }

    fn read_mail(&mut self) {
        let mail = self.mailbox.lock().unwrap_or_else(PoisonError::into_inner).take();
        let (Some(shot), Some(surface)) = (mail, &self.surface) else { return };
        let moving = |(scene, _): &Mail| {
            let cube = if let Body::Turn(turn) = &scene.body { Some(turn.cube) } else { None };
            (cube, picture::animated(scene).to_vec())
        };
        if self.shot.is_none() {
            surface.window().set_visible(true);
        }
        if self.shot.as_ref().map(moving) != Some(moving(&shot)) {
            self.animation_start = Instant::now();
        }
        // The camera's frames keep an animation going; the timer only stands in when they are late.
        let has_camera = shot.1.is_some();
        self.shot = Some(shot);
        self.advance(if has_camera { 3 * FRAME_TIME / 2 } else { FRAME_TIME });
    }

    /// Asks for a redraw if anything has changed, and sets the timer if more will.
    fn advance(&mut self, next_in: Duration) {
        let is_animated = self.shot.as_ref().is_some_and(|(scene, _)| !picture::animated(scene).is_empty());
        self.due = is_animated.then(|| Instant::now() + next_in);
        if let (true, Some(surface)) = (self.paint(), &self.surface) {
            surface.window().request_redraw();
        }
    }

    fn paint(&mut self) -> bool {
        let Some((scene, frame)) = &self.shot else { return false };
        self.painter.draw(scene, frame.as_ref(), self.animation_start.elapsed(), self.size)
    }

    fn present(&mut self) -> Result<(), softbuffer::SoftBufferError> {
        let (Some(surface), [Some(width), Some(height)]) =
            (&mut self.surface, self.painter.size().map(NonZeroU32::new))
        else {
            return Ok(());
        };
        surface.resize(width, height)?;
        surface.window().pre_present_notify();
        let mut buffer = surface.buffer_mut()?;
        buffer.copy_from_slice(self.painter.pixels());
        buffer.present()
    }
}

impl ApplicationHandler<Signal> for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(opened) = self.opened.take() else { return };
        self.surface = while_opening(|| open(event_loop)).and_then(Result::ok);
        match &self.surface {
            Some(surface) if opened.send(()).is_ok() => self.size = surface.window().inner_size().into(),
            _ => event_loop.exit(),
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, signal: Signal) {
        match signal {
            Signal::Mail => self.read_mail(),
            Signal::WorkEnded => event_loop.exit(),
        }
    }

    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            self.advance(FRAME_TIME);
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let pressed = match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => Some(Key::Quit),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => key(&event, self.modifiers),
            WindowEvent::RedrawRequested => self.present().err().map(|_| Key::Quit),
            WindowEvent::MouseInput { state: ElementState::Pressed, button: MouseButton::Left, .. } => {
                self.painter.key_at(self.pointer)
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = position.into();
                let icon =
                    self.painter.key_at(self.pointer).map_or(CursorIcon::Default, |_| CursorIcon::Pointer);
                self.surface.iter().for_each(|surface| surface.window().set_cursor(icon));
                None
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::Resized(size) => {
                self.size = size.into();
                self.advance(FRAME_TIME);
                None
            }
            _ => None,
        };
        pressed.into_iter().for_each(self.on_key);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        event_loop.set_control_flow(self.due.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}

fn key(event: &KeyEvent, modifiers: ModifiersState) -> Option<Key> {
    let is_shortcut = modifiers.control_key() || modifiers.super_key();
    let key = match event.logical_key.as_ref() {
        keyboard::Key::Named(NamedKey::Space) if !event.state.is_pressed() => return Some(Key::Release),
        keyboard::Key::Character("c" | "q" | "w") if is_shortcut => Key::Quit,
        _ if is_shortcut => return None,
        keyboard::Key::Character(text) => Key::of_letter(text.chars().next()?),
        keyboard::Key::Named(NamedKey::Space) => Key::Hold,
        keyboard::Key::Named(NamedKey::ArrowLeft) => Key::Left,
        keyboard::Key::Named(NamedKey::ArrowRight) => Key::Right,
        keyboard::Key::Named(NamedKey::ArrowUp) => Key::Up,
        keyboard::Key::Named(NamedKey::ArrowDown) => Key::Down,
        keyboard::Key::Named(NamedKey::Enter) => Key::Enter,
        keyboard::Key::Named(NamedKey::Backspace) => Key::Backspace,
        keyboard::Key::Named(NamedKey::Escape) => Key::Escape,
        _ => return None,
    };
    // An elbow on the space bar must not skip ten moves.
    let may_repeat = matches!(key, Key::Left | Key::Right | Key::Up | Key::Down);
    (event.state.is_pressed() && (may_repeat || !event.repeat)).then_some(key)
}
