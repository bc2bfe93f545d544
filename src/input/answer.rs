//! An answer as a student writes it: a fraction, a decimal, a percentage, odds, or a short sum.

use super::{Refusal, number};
use crate::bayes::Prob;

/// The spellings of each operator, longest first where one starts another.
const OPERATORS: [(&str, char); 13] = [
    ("out of", '/'),
    ("in", '/'),
    ("to", '/'),
    ("/", '/'),
    ("÷", '/'),
    (":", '/'),
    ("×", '*'),
    ("*", '*'),
    ("·", '*'),
    ("x", '*'),
    ("+", '+'),
    ("-", '-'),
    ("−", '-'),
];
const FORMS: &str = "a fraction, a decimal or a percentage, such as 1/4, 0.25 or 25%";
const LONGEST: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    /// Whole numbers only, so nothing in it has been rounded.
    Fraction,
    /// One decimal or percentage, with this many significant digits.
    Decimal(usize),
    /// A sum with decimals in it.
    Sum,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub value: Prob,
    form: Form,
    /// The same answer in the characters `0-9 . % / * + - ( )`.
    pub spelling: String,
}

struct Parser<'a> {
    rest: &'a str,
    variable: &'a dyn Fn(&str) -> Option<Prob>,
    spelling: String,
}

impl Parser<'_> {
    fn operator(&mut self, wanted: [char; 2]) -> Option<char> {
        let rest = self.rest.trim_start();
        let (text, sign) = OPERATORS
            .iter()
            .find(|(text, sign)| wanted.contains(sign) && rest.starts_with(text))?;
        self.rest = &rest[text.len()..];
        self.spelling.push(*sign);
        Some(*sign)
    }

    fn sum(&mut self) -> Option<Prob> {
        let mut value = self.product()?;
        while let Some(sign) = self.operator(['+', '-']) {
            let next = self.product()?;
            value = if sign == '+' { value + next } else { value.minus(next)? };
        }
        Some(value)
    }

    fn product(&mut self) -> Option<Prob> {
        let mut value = self.atom()?;
        while let Some(sign) = self.operator(['*', '/']) {
            let next = self.atom()?;
            value =
                if sign == '*' { value * next } else { (!next.is_zero()).then(|| value / next)? };
        }
        Some(value)
    }

    fn bracket(&mut self, bracket: char) -> Option<()> {
        self.rest = self.rest.trim_start().strip_prefix(bracket)?;
        self.spelling.push(bracket);
        Some(())
    }

    fn atom(&mut self) -> Option<Prob> {
        if self.bracket('(').is_some() {
            let value = self.sum()?;
            return self.bracket(')').map(|()| value);
        }
        let rest = self.rest.trim_start();
        let is_name = rest.starts_with(char::is_alphabetic);
        let is_part = |c: char| {
            if is_name { c.is_alphabetic() } else { c.is_ascii_digit() || ".,".contains(c) }
        };
        let (word, rest) = rest.split_at(rest.find(|c| !is_part(c)).unwrap_or(rest.len()));
        if is_name {
            self.rest = rest;
            return (self.variable)(word);
        }
        let (word, rest) = small_in_full(word, rest).unwrap_or((word.to_owned(), rest));
        let after_percent = rest.trim_start().strip_prefix('%');
        self.rest = after_percent.unwrap_or(rest);
        // "12,500%" can only be a decimal, and the 1,000 of "9/1,000" can only be a thousand.
        let text = match after_percent {
            Some(_) => word.replace(',', ".") + "%",
            None => number::respelled(&word),
        };
        self.spelling += &text;
        number::amount(&text, FORMS).ok()
    }
}

/// A calculator's "2.5e-3" as "0.0025", and what follows it.
fn small_in_full<'a>(digits: &str, rest: &'a str) -> Option<(String, &'a str)> {
    let power = rest.strip_prefix(['e', 'E'])?.strip_prefix('-')?;
    let after = power.trim_start_matches(|c: char| c.is_ascii_digit());
    let zeros = power[..power.len() - after.len()].parse::<u8>().ok()?.checked_sub(1)?;
    let (units, places) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    (units.len() == 1).then(|| (format!("0.{}{units}{places}", "0".repeat(zeros.into())), after))
}

/// The value of a sum whose words are `variable`s.
pub fn evaluate(text: &str, variable: &dyn Fn(&str) -> Option<Prob>) -> Option<Prob> {
    parse(text, variable).map(|(value, _)| value)
}

fn parse(text: &str, variable: &dyn Fn(&str) -> Option<Prob>) -> Option<(Prob, String)> {
    let mut parser = Parser { rest: text, variable, spelling: String::new() };
    let value = (text.len() <= LONGEST).then(|| parser.sum())??;
    parser.rest.trim().is_empty().then_some((value, parser.spelling))
}

impl Answer {
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let (value, spelling) =
            parse(text, &|_| None).ok_or_else(|| Refusal::not_allowed(text, FORMS))?;
        // Odds of "2.7 to 1" are the decimal 2.7.
        let lone = spelling.trim_suffix("/1");
        let form = match (lone.contains(['/', '*', '+', '-']), lone.contains(['.', '%'])) {
            (_, false) => Form::Fraction,
            (true, true) => Form::Sum,
            (false, true) => Form::Decimal(
                lone.chars().filter(char::is_ascii_digit).skip_while(|&c| c == '0').count(),
            ),
        };
        Ok(Self { value, form, spelling })
    }

    pub fn is_fraction(&self) -> bool {
        self.form == Form::Fraction
    }

    /// Whether a decimal is `exact` rounded to its digits, however few. A tie rounds either way.
    pub fn is_rounded_from(&self, exact: Prob) -> bool {
        let Form::Decimal(digits @ 1..) = self.form else { return false };
        let last_place = 10_f64.powf((self.value.log10() + 1e-12).floor() + 1.0 - digits as f64);
        (self.value.value() - exact.value()).abs() <= last_place * 0.500_000_001
    }

    /// Whether this is a right way to give `exact`. A fraction must equal it. A decimal or a
    /// percentage may be rounded, if it keeps two significant digits and is not 0 or 1.
    pub fn stands_for(&self, exact: Prob) -> bool {
        let claims_certainty = self.value.is_one() && exact.value() < 1.0;
        let may_be_rounded = matches!(self.form, Form::Decimal(2..)) && !claims_certainty;
        self.value.ties_with(exact) || (may_be_rounded && self.is_rounded_from(exact))
    }
}
