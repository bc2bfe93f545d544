use crate::support::{all_links, every_step, open, story_link};
use bayes_live::chart::layout::Drawing;
use bayes_live::chart::{Chart, Shape, Span, Ticks};
use bayes_live::ui::Node;
use std::rc::Rc;

pub fn charts(link: &str) -> Vec<Rc<Chart>> {
    let chart = |node: &Node| {
        if let Node::Picture(picture) = node { Some(picture.chart.clone()) } else { None }
    };
    open(link).figure().results().into_iter().filter_map(chart).collect()
}

#[test]
fn every_axis_with_numbers_on_it_has_a_title() {
    for at in every_step() {
        let link = story_link(at);
        // A pad shares the title of the chart beside it.
        let last = charts(&link).pop();
        assert!(
            last.is_none_or(|chart| chart.x.ticks == Ticks::None || !chart.x.title.is_empty()),
            "{link}"
        );
    }
}

#[test]
fn labels_never_collide_and_points_are_numbers() {
    for link in all_links() {
        for chart in charts(&link) {
            let mut points = chart.marks.iter().flat_map(|mark| &mark.points);
            assert!(points.all(|(x, y)| x.is_finite() && y.is_finite()), "{link}");
            for (width, height) in [(270.0, 160.0), (810.0, 380.0)] {
                let labels = Drawing::new(&chart, width, height, 13.0).labels;
                for (i, label) in labels.iter().enumerate() {
                    assert!(
                        !labels[..i].iter().any(|other| other.overlaps(*label)),
                        "{link} at {width}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_narrow_posterior_is_zoomed_to_and_has_its_true_height() {
    // The normal approximation, and for no heads the exact n + 1.
    let normal =
        |share: f64, spins: f64| (spins / (std::f64::consts::TAU * share * (1.0 - share))).sqrt();
    for (data, height) in [
        ("heads=565000&tails=435000", normal(0.565, 1e6)),
        ("tails=8000000", 8_000_001.0),
        ("heads=1000000000&tails=1000000000", normal(0.5, 2e9)),
    ] {
        let chart = &charts(&format!("euro-priors?{data}"))[0];
        let curve = &chart.marks.iter().find(|mark| mark.shape == Shape::Line).unwrap().points;
        let peak = curve.iter().map(|point| point.1).fold(0.0, f64::max);
        assert!(chart.zoomed && (peak / height - 1.0).abs() < 1e-5, "{data}: {peak}");
        assert!((0.6..1.0).contains(&(peak / chart.y.span.high())), "{data}");
        let area: f64 = curve
            .windows(2)
            .map(|pair| (pair[1].0 - pair[0].0) * (pair[0].1 + pair[1].1) / 2.0)
            .sum();
        assert!((area - 1.0).abs() < 0.01, "{data}: {area}");
    }
}

#[test]
fn an_axis_is_always_finite_and_not_empty() {
    for (low, high) in [(0.0, f64::INFINITY), (f64::NAN, 1.0), (2.0, 2.0), (3.0, 1.0)] {
        assert_eq!(Span::new(low, high), Span::UNIT);
    }
}
