//! Fills in a template. A template is a valid source file with stand-in values, so that each
//! language's linter can check it as it is.

pub(super) struct Template(pub(super) String);

impl Template {
    pub(super) fn new(source: &str) -> Template {
        Template(source.to_owned())
    }

    /// Replaces the line that holds `@insert NAME@`.
    pub(super) fn insert(self, name: &str, lines: &str) -> Template {
        let marker = self.find(&format!("@insert {name}@"));
        let start = self.0[..marker].rfind('\n').map_or(0, |end| end + 1);
        self.replace_line_from(start, lines.trim_end())
    }

    /// Replaces what follows `start` on its line.
    pub(super) fn set(self, start: &str, rest: impl ToString) -> Template {
        let at = self.find(start) + start.len();
        self.replace_line_from(at, &rest.to_string())
    }

    fn find(&self, part: &str) -> usize {
        self.0.find(part).unwrap_or_else(|| panic!("the template has no {part}"))
    }

    fn replace_line_from(mut self, start: usize, text: &str) -> Template {
        let end = self.0[start..].find('\n').map_or(self.0.len(), |length| start + length);
        self.0.replace_range(start..end, text);
        self
    }
}
