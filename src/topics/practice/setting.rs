//! A problem's setting as its Markdown gives it, and one draw of its numbers. See `docs/practice.md`.

use crate::bayes::Prob;
use crate::bayes::random::Random;
use crate::input::answer;

pub struct Setting {
    pub title: &'static str,
    pub story: &'static str,
    /// Each has a name that starts in lower case, and the values that it may take.
    variables: Vec<(&'static str, Vec<(&'static str, Prob)>)>,
    /// Each has a capitalized key, and parts between bars.
    lines: Vec<(&'static str, Vec<&'static str>)>,
}

/// A test draws from every setting, so a slip in one cannot reach a reader.
const SOUND: &str = "every setting is well formed";

pub fn read(markdown: &'static str) -> Vec<Setting> {
    let setting = |section: &'static str| {
        let (title, body) = section.split_once('\n').expect(SOUND);
        let mut items = body.split("\n- ");
        let story = items.next().expect(SOUND).trim();
        let mut setting =
            Setting { title: title.trim(), story, variables: Vec::new(), lines: Vec::new() };
        for (key, text) in items.map(|item| item.trim().split_once(": ").expect(SOUND)) {
            if key.starts_with(char::is_lowercase) {
                let value =
                    |text: &'static str| (text, answer::evaluate(text, &|_| None).expect(SOUND));
                setting.variables.push((key, text.split(", ").map(value).collect()));
            } else {
                setting.lines.push((key, text.split(" | ").collect()));
            }
        }
        setting
    };
    markdown.split("\n## ").skip(1).map(setting).collect()
}

impl Setting {
    pub fn lines(&self, key: &str) -> Vec<&[&'static str]> {
        self.lines.iter().filter(|line| line.0 == key).map(|line| &line.1[..]).collect()
    }

    pub fn line(&self, key: &str) -> &[&'static str] {
        self.lines(key).first().expect(SOUND)
    }

    pub fn draw(&self, random: &mut Random) -> Numbers {
        let pick = |(name, values): &(&'static str, Vec<(&'static str, Prob)>)| {
            let (text, value) = values[random.below(values.len())];
            (*name, text, value)
        };
        Numbers(self.variables.iter().map(pick).collect())
    }
}

/// Each variable's name, text and value.
#[derive(Clone, Default)]
pub struct Numbers(Vec<(&'static str, &'static str, Prob)>);

impl Numbers {
    pub fn text(&self, name: &str) -> Option<&'static str> {
        self.0.iter().find(|number| number.0 == name).map(|number| number.1)
    }

    pub fn value(&self, sum: &str) -> Prob {
        let variable =
            |name: &str| self.0.iter().find(|number| number.0 == name).map(|number| number.2);
        answer::evaluate(sum, &variable).expect(SOUND)
    }
}
