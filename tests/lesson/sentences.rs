use crate::support::takeaway;
use bayes_live::bayes::Prob;
use bayes_live::ui::format;

#[test]
fn takeaways_fit_the_data() {
    for (link, expected) in [
        ("euro-priors?step=1", "they are 5.3 points apart: 75.0% against 69.7%."),
        ("euro-priors?heads=5&tails=5", "both expect 50.0% heads"),
        ("euro-priors?heads=1&tails=1", "1 head and 1 tail "),
        (
            "choosing-a-prior?step=1",
            "Between 45% and 55%, the uniform puts 10.0% of its belief, and the triangle 19.0%.",
        ),
        (
            "euro-verdict?step=5",
            "If “biased” means the uniform, there is not enough evidence: the Bayes factor is 2.1 to 1 in favour of fair.",
        ),
        (
            "euro-verdict?heads=146&tails=104",
            "2.7 to 1 in favour of biased. The meaning matters: the triangle finds moderate",
        ),
        (
            "euro-verdict?heads=501000&tails=499000",
            "If “biased” means the uniform, there is very strong evidence for fair",
        ),
        // 2^2000 / 2001
        ("euro-verdict?heads=2000", "5.7 × 10⁵⁹⁸ to 1 in favour of biased"),
        ("euro-verdict?heads=1", "the Bayes factor is 1 to 1."),
        (
            "euro-verdict?prior=beta:50,50",
            "means your prior, there is not enough evidence: the Bayes factor is 1.9 to 1 in favour of biased.",
        ),
        ("your-prior?prior=drawn:50,100,0,0,0&heads=140&tails=110", "rules out"),
        ("your-prior?prior=drawn:0,0,50,100,50,0,0&heads=1", "Your prior expected 50% heads."),
        ("euro-verdict?heads=501000&tails=499000", "A very small bias would fit better"),
        ("euro-problem?heads=504000&tails=496000", "that is 50.4% heads"),
        ("dice-table?rolls=6,8,2", "After 3 rolls, the latest a 2, the 8-sided die"),
        ("code-euro?step=2", "the peak is at 0.56, with a probability of 0.0127."),
        ("theorem?step=together", "90% × 1% ÷ 9.8%, which is 9.2%."),
        ("theorem?step=3&caught=0&alarms=0", "nobody tests positive"),
        ("conditional?step=1", "Of the rainy days, 80% are windy."),
        ("conditional?b=0&both=0", "nothing to zoom in on"),
        (
            "dice-table?rolls=6",
            "A 6 rules out the 4-sided die. Now the 6-sided die is the favourite, at 4 in 9.",
        ),
        ("dice-table?rolls=1x2000,12", "it must be the 12-sided die"),
        ("dice-table?rolls=1x2000", "the favourite, at > 99.99%"),
        ("zoo-problem?step=1", "leaves 8 of the 63 zoos"),
        ("zoo-answer", "165/406 = 40.6%"),
        ("zoo-answer?step=1", "3 and 4 tie as the likeliest number of species. The mean is 3.81."),
        ("zoo-answer?step=3", "31/1218 = 2.545%"),
        ("zoo-evidence?step=0&size=6", "1/462"),
        ("zoo-evidence?step=0&seen=3000000,2000000,1000000", "sampling cannot be trusted"),
    ] {
        assert!(takeaway(link).contains(expected), "{link}: {}", takeaway(link));
    }
}

#[test]
fn sentences_at_the_edges_do_not_mislead() {
    for (link, expected) in [
        ("euro-verdict?heads=700&tails=300&prior=beta:9999,1", "neither predicted this count"),
        ("euro-verdict?heads=990&tails=10&prior=beta:7000,3000", "neither predicted this count"),
        // ∫ |4x − 2| x² (1 − x)³ dx = 1/96, against 1/32 for a fair coin.
        (
            "euro-verdict?heads=2&tails=3&prior=drawn:1,0,1",
            "moderate evidence for fair: the Bayes factor is 3 to 1",
        ),
        // 1/302 and 2/303.
        ("euro-priors?heads=0&tails=300", "one expects 0.33% heads, and the other 0.66%."),
        ("euro-verdict?step=meaning&shape=50", "19 in 20 biased coins land heads 40% to 60%"),
        // 1/7 against 1, in hundred-millionths.
        ("theorem?ill=1/700000000&caught=1&alarms=1/100000000", "which is 12.5%."),
        ("belief?belief=0.9999999999&clues=0", "At > 99.99%, a ticket"),
        (
            "zoo-evidence?seen=300,200,100&size=6&draws=10&seed=1&step=0",
            "sampling cannot be trusted",
        ),
    ] {
        assert!(takeaway(link).contains(expected), "{link}: {}", takeaway(link));
    }
    for link in ["euro-verdict?heads=501000&tails=499000", "euro-verdict?heads=700&tails=300"] {
        assert!(!takeaway(link).contains("neither"), "{link}");
    }
}

#[test]
fn a_shown_number_never_lies() {
    let (tiny, near_one) = (Prob::from_ln(-5000.0), Prob::from_ln(-1e-300));
    let shown = |text: String| text.replace('\u{a0}', " ");
    assert_eq!(
        [tiny, near_one, Prob::ZERO, Prob::ONE].map(format::percent).map(shown),
        ["< 0.01%", "> 99.99%", "0%", "100%"]
    );
    assert_eq!(
        [Prob::ratio(997, 1000), Prob::ratio(3, 1000)].map(format::rough_percent),
        ["99.70%", "0.30%"]
    );
    // e^-5000 = 3.37e-2172
    assert_eq!(
        [tiny, near_one, Prob::ratio(123_456, 1_000_003)].map(format::fraction).map(shown),
        ["3.4 × 10⁻²¹⁷²", "> 0.9999", "0.1235"]
    );
    assert_eq!(shown(format::estimate(1e-9, 1)), "< 0.1%");
}
