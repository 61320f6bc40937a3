//! Which form a text is in. The first that fits is read, and any other that fits is named.

use super::{
    Counted, Form, ReadError, ReadNotice, ReadOptions, Reading, counted, dimacs, edges, matrix,
    maze, maze_rows, sheet::Sheet, titles,
};

/// What the first lines say about a form.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Likeness {
    No,
    Maybe,
    /// It is no list of edges, so an error in this form is the one to show.
    Sure,
}

impl Likeness {
    pub(super) fn sure_if(is_sure: bool) -> Likeness {
        if is_sure { Likeness::Sure } else { Likeness::Maybe }
    }
}

/// A text, past what stands above its data.
struct Text<'a> {
    /// Where a maze would begin. Its rows look like titles and comments to the other forms.
    maze: Sheet<'a>,
    graph: Sheet<'a>,
    has_header_row: bool,
    labels: Vec<ReadNotice>,
    titles: Vec<ReadNotice>,
}

impl<'a> Text<'a> {
    fn new(sheet: Sheet<'a>) -> Text<'a> {
        let (mut labels, mut titles) = (Vec::new(), Vec::new());
        let maze = titles::after_labels(sheet, &mut labels);
        let (graph, has_header_row) = titles::after_titles(maze.surveyed(), &mut titles);
        Text { maze, graph, has_header_row, labels, titles }
    }

    fn likeness(&self, form: Form) -> Likeness {
        match form {
            Form::Edges => Likeness::Maybe,
            _ if self.has_header_row => Likeness::No,
            Form::Dimacs => dimacs::likeness(self.graph),
            Form::Counted => counted::likeness(self.graph),
            Form::Matrix => matrix::likeness(self.graph.sample()),
            Form::Maze => maze_rows::likeness(self.maze),
        }
    }

    fn read(&self, form: Form, is_settled: bool) -> Reading {
        let mut notices = self.labels.clone();
        notices.extend_from_slice(if form == Form::Maze { &[] } else { &self.titles });
        let world = match form {
            Form::Dimacs => dimacs::read(self.graph),
            Form::Counted => counted::read(self.graph, &mut notices),
            Form::Matrix => matrix::read(self.graph, is_settled, &mut notices),
            Form::Maze => maze::read(self.maze),
            Form::Edges => edges::read(self.graph, &mut notices),
        };
        Reading { form: Some(form), world, notices }
    }

    fn also_fits(&self, form: Form) -> ReadNotice {
        ReadNotice::AlsoFits { place: self.graph.top(), form }
    }

    fn fits(&self, form: Form) -> bool {
        if form != Form::Edges {
            return self.read(form, false).world.is_ok();
        }
        // Another form has read all the lines, so a few show whether they are plain edges too.
        let mut doubts = Vec::new();
        edges::read(self.graph.sample(), &mut doubts).is_ok() && doubts.is_empty()
    }

    fn read_any_form(&self, prefers_maze: bool) -> Reading {
        let is_sure = |form: &Form| self.likeness(*form) == Likeness::Sure;
        let (first, second) =
            if prefers_maze { (Form::Maze, Form::Matrix) } else { (Form::Matrix, Form::Maze) };
        let surest = [Form::Dimacs, first, second, Form::Counted].into_iter().find(is_sure);
        let mut forms = Form::ALL.to_vec();
        if prefers_maze {
            forms[1..4].rotate_right(1);
        }
        forms.retain(|&form| {
            self.likeness(form) != Likeness::No && (form != Form::Edges || surest.is_none())
        });

        let (mut refusal, mut near_count) = (None, None);
        for (index, &form) in forms.iter().enumerate() {
            let mut reading = self.read(form, false);
            match reading.world {
                Ok(_) => {
                    let others = forms[index + 1..].iter().filter(|&&other| self.fits(other));
                    reading.notices.extend(others.map(|&other| self.also_fits(other)));
                    reading.notices.extend(near_count.filter(|_| form == Form::Edges));
                    return reading;
                }
                // The count fits, so reading it as an edge would only hide the limit.
                Err(ReadError::TooMany { .. }) if form == Form::Counted && surest.is_none() => {
                    return reading;
                }
                Err(ReadError::Miscount { what: Counted::Edges, actual: edges @ 1.., .. }) => {
                    let cited = self.graph.take(1).next().map(|row| self.graph.cite(row.text));
                    near_count =
                        cited.map(|(place, found)| ReadNotice::NotCount { place, found, edges });
                }
                Err(_) => {}
            }
            if form == surest.unwrap_or(Form::Edges) {
                refusal = Some(reading);
            }
        }
        refusal.unwrap_or_else(|| self.read(Form::Edges, false))
    }
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Reading {
    let sheet = Sheet::new(text, options);
    let refused = |error| Reading { form: None, world: Err(error), notices: Vec::new() };
    if let Err(error) = sheet.check() {
        return refused(error);
    }
    let text = Text::new(sheet);
    if let Some(form) = options.form {
        return text.read(form, true);
    }
    if !maze_rows::is_bit_square(text.maze) {
        return text.read_any_form(options.prefers_maze == Some(true));
    }
    let (form, other) = match options.prefers_maze {
        Some(true) => (Form::Maze, Form::Matrix),
        Some(false) => (Form::Matrix, Form::Maze),
        None => return refused(ReadError::MatrixOrMaze { place: text.graph.top() }),
    };
    let mut reading = text.read(form, true);
    reading.notices.push(text.also_fits(other));
    reading
}
