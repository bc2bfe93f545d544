//! The chart component: follows its size and the theme, glides, reads off values, and reports drags.

use super::geometry::{FINE, Item, Rect};
use super::layout::Drawing;
use super::motion::{self, GLIDE_MS};
use super::{Chart, Palette, Point, Span, Ticks, Tone, canvas};
use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use std::rc::Rc;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{HtmlCanvasElement, HtmlElement, MediaQueryList, PointerEvent, ResizeObserver};
use yew::{Callback, Component, Context, Html, NodeRef, Properties, html};

/// The path of a drag so far, in the chart's units. Empty once the drag has ended.
pub type Stroke = Vec<Point>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub chart: Rc<Chart>,
    pub on_drag: Option<Callback<Stroke>>,
    /// False while the chart follows the reader's hand, which it must not lag behind.
    pub glides: bool,
}

pub enum Message {
    Measure,
    Frame(f64),
    Pointer(PointerEvent),
}

/// Read when it changes and not at each draw, since reading forces a page layout.
#[derive(PartialEq)]
struct Look {
    palette: Palette,
    font: f64,
    size: (f64, f64),
    ratio: f64,
}

struct Glide {
    from: Rc<Chart>,
    /// When its first frame was drawn.
    start: Option<f64>,
}

#[derive(Default)]
pub struct ChartView {
    canvas: NodeRef,
    look: Option<Look>,
    /// The chart that is on screen, which during a glide is on its way to the target.
    shown: Option<Rc<Chart>>,
    target: Option<(Rc<Chart>, Drawing)>,
    glide: Option<Glide>,
    /// The frame in which it will next be painted. Dropping it cancels that.
    frame: Option<AnimationFrame>,
    plot: Rect,
    /// How far across the plot the pointer is, from 0 to 1.
    hover: Option<f64>,
    stroke: Stroke,
    watchers: Option<Watchers>,
}

struct Watchers {
    size: ResizeObserver,
    _on_size: Closure<dyn Fn()>,
    _others: [EventListener; 2],
}

impl Drop for Watchers {
    fn drop(&mut self) {
        self.size.disconnect();
    }
}

thread_local! {
    /// Kept, since it is asked in every frame of a simulation and is slow to make.
    static REDUCED_MOTION: Option<MediaQueryList> = web_sys::window()
        .and_then(|window| window.match_media("(prefers-reduced-motion: reduce)").ok()?);
}

pub fn prefers_reduced_motion() -> bool {
    REDUCED_MOTION.with(|query| query.as_ref().is_some_and(MediaQueryList::matches))
}

impl ChartView {
    fn watch(&self, context: &Context<Self>) -> Option<Watchers> {
        let window = web_sys::window()?;
        let measure = context.link().callback(|()| Message::Measure);
        let listen = |target: &web_sys::EventTarget, event: &'static str| {
            let measure = measure.clone();
            EventListener::new(target, event, move |_| measure.emit(()))
        };
        let theme = window.match_media("(prefers-color-scheme: dark)").ok()??;
        let others = [listen(&theme, "change"), listen(&window, "resize")];
        let on_size = Closure::<dyn Fn()>::new(move || measure.emit(()));
        let size = ResizeObserver::new(on_size.as_ref().unchecked_ref()).ok()?;
        size.observe(&self.canvas.cast::<web_sys::Element>()?);
        Some(Watchers { size, _on_size: on_size, _others: others })
    }

    fn measure(&self) -> Option<Look> {
        let element = self.canvas.cast::<web_sys::Element>()?;
        let (bounds, (palette, font)) =
            (element.get_bounding_client_rect(), canvas::style_of(&element)?);
        let (size, ratio) =
            ((bounds.width(), bounds.height()), web_sys::window()?.device_pixel_ratio());
        (size.0.min(size.1) >= 1.0).then_some(Look { palette, font, size, ratio })
    }

    /// Sets out for the latest chart from wherever the picture is now, so that nothing queues.
    fn retarget(&mut self, context: &Context<Self>) {
        let (Some(look), Props { chart, glides, .. }) = (&self.look, context.props()) else {
            return;
        };
        let drawing = Drawing::new(chart, look.size.0, look.size.1, look.font);
        let from = self.shown.clone().unwrap_or_else(|| Rc::new(motion::before_entrances(chart)));
        let moves = *glides && !prefers_reduced_motion() && from != *chart;
        self.glide = moves.then_some(Glide { from, start: None });
        self.show_plot_edges(drawing.plot);
        self.target = Some((chart.clone(), drawing));
        self.paint_in_next_frame(context);
    }

    /// Text on a canvas makes the browser lay out the page, so it waits until all of the page has changed.
    fn paint_in_next_frame(&mut self, context: &Context<Self>) {
        let scope = context.link().clone();
        self.frame.get_or_insert_with(|| {
            request_animation_frame(move |time| scope.send_message(Message::Frame(time)))
        });
    }

    fn advance(&mut self, context: &Context<Self>, time: f64) {
        /// A glide shows progress on its first frame, or rapid changes would hold it still.
        const FRAME_MS: f64 = 16.0;
        self.frame = None;
        let Some((chart, drawing)) = &self.target else { return };
        let glide =
            self.glide.take().map(|glide| (glide.from, glide.start.unwrap_or(time - FRAME_MS)));
        match glide.filter(|(_, start)| time - start < GLIDE_MS) {
            Some((from, start)) => {
                let frame = motion::frame(&from, chart, time - start);
                self.paint(&drawing.frame(&frame));
                self.shown = Some(Rc::new(frame));
                self.glide = Some(Glide { from, start: Some(start) });
                self.paint_in_next_frame(context);
            }
            None => {
                self.paint(&drawing.items);
                self.shown = Some(chart.clone());
            }
        }
    }

    fn paint(&self, items: &[Item]) {
        if let (Some(look), Some(element)) = (&self.look, self.canvas.cast()) {
            canvas::draw(&element, items, &look.palette, look.size, look.ratio);
        }
    }

    /// Tells the style where the plot is, so that handles can stand on it.
    fn show_plot_edges(&mut self, plot: Rect) {
        let frame = || {
            self.canvas.get()?.parent_element()?.parent_element()?.dyn_into::<HtmlElement>().ok()
        };
        if let Some(frame) = frame().filter(|_| plot != self.plot) {
            let edges = [
                ("--left", plot.left),
                ("--right", plot.right),
                ("--top", plot.top),
                ("--bottom", plot.bottom),
            ];
            for (name, units) in edges {
                let _ = frame.style().set_property(name, &format!("{}px", units / FINE as i32));
            }
        }
        self.plot = plot;
    }

    fn follow(&mut self, event: &PointerEvent, props: &Props) {
        let Some(canvas) = self.canvas.cast::<HtmlCanvasElement>() else { return };
        let (bounds, plot) = (canvas.get_bounding_client_rect(), self.plot);
        let part = |pixels: f64, from: i32, to: i32| {
            (pixels * FINE - f64::from(from)) / f64::from(to - from)
        };
        let across = part(f64::from(event.client_x()) - bounds.left(), plot.left, plot.right);
        let up = part(f64::from(event.client_y()) - bounds.top(), plot.bottom, plot.top);
        let kind = event.type_();
        let moving = kind == "pointermove" || kind == "pointerdown";
        let Some(on_drag) = &props.on_drag else {
            self.hover = (moving && Span::UNIT.contains(across)).then_some(across);
            return;
        };
        let starts = kind == "pointerdown" && event.button() == 0;
        if starts || (moving && !self.stroke.is_empty()) {
            let _ = canvas.set_pointer_capture(event.pointer_id());
            let (x, y) = (props.chart.x.span, props.chart.y.span);
            self.stroke.push((x.clamp(x.at(across)), y.clamp(y.at(up))));
        } else if std::mem::take(&mut self.stroke).is_empty() {
            return;
        }
        on_drag.emit(self.stroke.clone());
    }

    fn readout(&self, chart: &Chart) -> Option<Html> {
        let across = self.hover.filter(|_| chart.x.ticks != Ticks::None)?;
        let Rect { left, top, right, bottom } = self.plot;
        let here = left + (across * f64::from(right - left)) as i32;
        let [left, top, height] = [here, top, bottom - top].map(|units| units / FINE as i32);
        // Keyed by its text, since a browser's translation takes over the text nodes.
        let line = |(tone, text): (Tone, String)| html! { <span key={text.clone()} style={format!("color:var(--{})", tone.name())}>{text}</span> };
        let side = if across > 0.5 { "left" } else { "right" };
        let lines = chart.readings(chart.x.span.at(across)).into_iter().map(line);
        Some(html! {
            <div class="reading" data-side={side} style={format!("left:{left}px;top:{top}px;height:{height}px")}><p>{for lines}</p></div>
        })
    }
}

impl Component for ChartView {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let hover = self.hover;
        match message {
            Message::Measure => {
                let look = self.measure();
                if look != self.look {
                    self.look = look;
                    self.retarget(context);
                    // A size is reported after the frame's callbacks, and a new canvas must not show blank.
                    if self.glide.is_none() {
                        self.advance(context, 0.0);
                    }
                }
            }
            Message::Frame(time) => self.advance(context, time),
            // A plain event of a pointer's name has no place, and reading one would throw.
            Message::Pointer(event) if event.is_instance_of::<PointerEvent>() => {
                self.follow(&event, context.props())
            }
            Message::Pointer(_) => {}
        }
        hover != self.hover
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (chart, pointer) = (&context.props().chart, context.link().callback(Message::Pointer));
        html! {
            <div class="plot" role="img" aria-label={chart.alternative.clone()}>
                <canvas ref={&self.canvas} onpointerdown={&pointer} onpointermove={&pointer}
                    onpointerup={&pointer} onpointerout={&pointer} />
                // Always one node, or Yew would match the canvas against it and make a new one.
                {self.readout(chart).unwrap_or_default()}
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        if first {
            self.watchers = self.watch(context);
        }
        if self.target.as_ref().is_none_or(|(chart, _)| *chart != context.props().chart) {
            self.retarget(context);
        }
    }
}
