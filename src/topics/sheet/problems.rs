//! Worked problems for the workbench.

use super::Sheet;
use crate::bayes::{Prob, Update};
use crate::input::Query;

pub struct Problem {
    pub name: &'static str,
    pub question: &'static str,
    /// What to think about after a wrong answer.
    pub nudge: &'static str,
    /// The row whose posterior the question asks for.
    pub asked: usize,
    /// Its table, as a link's query.
    table: &'static str,
}

impl Problem {
    pub fn sheet(&self) -> Sheet {
        Sheet::read(&Query::parse(self.table)).expect("a test reads every problem")
    }

    pub fn update(&self) -> Update {
        self.sheet().update().expect("no problem is empty")
    }

    pub fn answer(&self) -> Prob {
        self.update().rows[self.asked].posterior
    }
}

/// Links count these from 1, so add new ones at the end.
pub const PROBLEMS: [Problem; 5] = [
    Problem {
        name: "Cookies",
        question: "Three quarters of the cookies in one bowl are vanilla, and half of those in another. You pick a bowl blind, take a cookie, and it is vanilla. What is the chance that you picked the first bowl?",
        nudge: "How likely is vanilla from each bowl? Divide the first by their sum.",
        asked: 0,
        table: "priors=1,1&likelihoods=3/4,1/2&name=First bowl&name=Second bowl&observation=Vanilla",
    },
    Problem {
        name: "Monty Hall",
        question: "A prize is behind one of three doors, and you pick door 1. The host knows where it is. He always opens an empty door that you did not pick, at random if he has a choice. He opens door 3. What is the chance that the prize is behind door 2?",
        nudge: "How likely is he to open door 3, for each place that the prize could be?",
        asked: 1,
        table: "priors=1,1,1&likelihoods=1/2,1,0&name=Door 1&name=Door 2&name=Door 3&observation=Opens 3",
    },
    Problem {
        name: "Sweets",
        question: "An old bag of sweets is 20% yellow and 10% green. A new bag is 14% yellow and 20% green. You have one of each, but cannot tell which is which. The left bag gives a yellow sweet, and the right a green one. What is the chance that the left bag is the old one?",
        nudge: "Each row has two likelihoods, one for each sweet. Multiply them.",
        asked: 0,
        table: "priors=1,1&likelihoods=0.2,0.14;0.2,0.1&name=Left is old&name=Left is new&observation=Yellow, left&observation=Green, right",
    },
    Problem {
        name: "Trick coin",
        question: "One coin is fair, and another has heads on both sides. You pick one blind and toss it. It shows heads. What is the chance that it is the two-headed coin?",
        nudge: "How likely is heads from each coin? Compare the two.",
        asked: 1,
        table: "priors=1,1&likelihoods=1/2,1&name=Fair&name=Two-headed&observation=Heads",
    },
    Problem {
        name: "Two tests",
        question: "One person in 100 has an illness. A test catches 90% of cases, and gives a false alarm for 9% of healthy people. You take it twice, and its errors are independent. Both results are positive. What is the chance that you are ill?",
        nudge: "Start from 1 ill to 99 healthy, and multiply by each likelihood twice.",
        asked: 0,
        table: "priors=1,99&likelihoods=0.9,0.09;0.9,0.09&name=Ill&name=Healthy&observation=First test&observation=Second test",
    },
];
