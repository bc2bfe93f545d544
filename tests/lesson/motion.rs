use crate::charts::charts;
use bayes_live::chart::motion::{GLIDE_MS, frame};
use bayes_live::chart::{Chart, Mark, Shape, Tone};

fn uniform(chart: &Chart) -> &Mark {
    chart.marks.iter().find(|mark| mark.shape == Shape::Line && mark.tone == Tone::Uniform).unwrap()
}

#[test]
fn a_curve_glides_from_one_posterior_to_the_next() {
    // Beta(1, 1) is 1 everywhere, and Beta(2, 1) is 2x.
    let (from, to) = (&charts("euro-priors?heads=0")[0], &charts("euro-priors?heads=1")[0]);
    let heights = [0.0, 0.2, 0.5, 1.0]
        .map(|part| uniform(&frame(from, to, part * GLIDE_MS)).value_at(0.75).unwrap());
    assert!(heights.is_sorted() && heights[0] < heights[1] && heights[2] < heights[3]);
    assert!((heights[0] - 1.0).abs() < 1e-9 && (heights[3] - 1.5).abs() < 1e-9);
}

#[test]
fn retargeting_again_and_again_piles_up_no_points() {
    let mut shown = Chart::clone(&charts("euro-priors?heads=0")[0]);
    for heads in 1..200 {
        shown = frame(&shown, &charts(&format!("euro-priors?heads={heads}&tails=30"))[0], 16.0);
        assert!(uniform(&shown).points.len() < 600);
    }
}

#[test]
fn the_given_days_fly_out_of_all_days_and_the_overlap_stays_put() {
    let (windy, rainy) = (&charts("conditional?step=zoom")[0], &charts("conditional?step=swap")[0]);
    let points = |chart: &Chart, id: &str| {
        chart.marks.iter().find(|mark| mark.id == id).unwrap().points.clone()
    };
    assert_eq!(points(windy, "both"), points(rainy, "both"));
    assert_eq!(points(&frame(windy, rainy, 0.0), "both given A"), points(windy, "both"));
}

#[test]
fn the_positives_leave_the_crowd_as_the_same_dots() {
    let (crowd, group) =
        (&charts("theorem?step=posterior")[0], &charts("theorem?step=posterior&zoom=1")[0]);
    let dots = |chart: &Chart| {
        chart.marks.iter().find(|mark| mark.id == "evidence").unwrap().points.clone()
    };
    assert_eq!((dots(crowd).len(), dots(&frame(crowd, group, 0.0))), (89, dots(crowd)));
    assert_ne!(dots(group), dots(crowd));
}
