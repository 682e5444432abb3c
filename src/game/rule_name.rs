//! The names of rule sets: `classic`, `forced-sudden`, `5x4n4-misere`.

use core::fmt;
use core::str::FromStr;

use super::rules::{Rules, RulesError};

type Switch = (&'static str, fn(Rules) -> bool, fn(Rules, bool) -> Rules);

/// In the order in which they are written.
const SWITCHES: [Switch; 3] = [
    ("misere", Rules::is_misere, Rules::with_misere),
    ("forced", Rules::is_neutral_forced, Rules::with_forced_neutral),
    ("sudden", Rules::is_sudden_death, Rules::with_sudden_death),
];

impl Rules {
    /// The name that `str::parse` reads back.
    ///
    /// `WxHnK` is W columns, H rows and K neutral pieces, and is left out for `4x4n2`. Then come
    /// `-misere`, `-forced` and `-sudden`. With nothing to say, it is `classic`.
    ///
    /// ```
    /// use lgame::Rules;
    ///
    /// let rules: Rules = "5x4n4-sudden-misere".parse()?;
    /// assert_eq!(rules.name().to_string(), "5x4n4-misere-sudden");
    /// assert_eq!("4x4n2".parse(), Ok(Rules::CLASSIC));
    /// # Ok::<(), lgame::RulesError>(())
    /// ```
    pub fn name(self) -> impl fmt::Display {
        Name(self)
    }
}

struct Name(Rules);

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, mut separator) = (self.0, "");
        if !rules.has_opening() {
            write!(f, "{}x{}n{}", rules.width(), rules.height(), rules.neutrals())?;
            separator = "-";
        }
        for (word, ..) in SWITCHES.into_iter().filter(|(_, is_on, _)| is_on(rules)) {
            write!(f, "{separator}{word}")?;
            separator = "-";
        }
        if separator.is_empty() { f.write_str("classic") } else { Ok(()) }
    }
}

/// Reads a [name](Rules::name), in any letter case and with its switches in any order.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(name: &str) -> Result<Rules, RulesError> {
        let name = name.trim();
        if name.eq_ignore_ascii_case("classic") {
            return Ok(Rules::CLASSIC);
        }
        let mut words = name.split('-').peekable();
        let size = words.next_if(|word| word.starts_with(|first: char| first.is_ascii_digit()));
        words.try_fold(size.map_or(Ok(Rules::CLASSIC), sized)?, |rules, word| {
            let word =
                if matches!(word, "misère" | "Misère" | "MISÈRE") { "misere" } else { word };
            match SWITCHES.into_iter().find(|(known, ..)| word.eq_ignore_ascii_case(known)) {
                Some((_, is_on, set)) if !is_on(rules) => Ok(set(rules, true)),
                _ => Err(RulesError::Name),
            }
        })
    }
}

fn sized(word: &str) -> Result<Rules, RulesError> {
    let (width, rest) = word.split_once(['x', 'X', '×']).ok_or(RulesError::Name)?;
    let (height, neutrals) = rest.split_once(['n', 'N']).ok_or(RulesError::Name)?;
    let number = |digits: &str| {
        digits.parse().ok().filter(|_| !digits.starts_with('+')).ok_or(RulesError::Name)
    };
    Rules::new(number(width)?, number(height)?, number(neutrals)?)
}
