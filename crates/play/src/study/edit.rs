//! Changes to a study. Each can be undone.

use std::mem::discriminant;

use tavl_formats::study::{Chapter, MOST_CHAPTERS, Study};
use tavl_rules::{
    Seat, Tree,
    tree::{Mark, Node, Notes, Shape},
};

use super::OpenStudy;

const MOST_UNDONE: usize = 30;

/// A change to the move on the board, to its chapter or to the study.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Adds these legal tokens after a node, and goes there.
    Play(Node, Vec<String>),
    /// Puts the move's variation before the line that it left.
    Promote,
    /// Makes its line the main one.
    MakeMain,
    /// Takes it out, with all that follows.
    Delete,
    /// Replaces its comment.
    Comment(String),
    /// Replaces what stands before it.
    Preface(String),
    /// Sets a mark, or takes it away.
    Mark(Mark),
    /// Draws a shape, or takes it away.
    Shape(Shape),
    /// Takes all shapes away.
    ClearShapes,
    /// Names the chapter.
    NameChapter(String),
    /// Makes it an exercise for this seat, or no longer one.
    Exercise(Option<Seat>),
    /// Moves it one place up.
    RaiseChapter,
    /// Takes it out, unless it is the only one.
    RemoveChapter,
    /// Adds a last chapter, and opens it.
    AddChapter(Box<Chapter>),
    /// Names the study.
    NameStudy(String),
}

impl Edit {
    fn is_typed(&self) -> bool {
        matches!(self, Self::Comment(_) | Self::Preface(_) | Self::NameChapter(_) | Self::NameStudy(_))
    }
}

impl OpenStudy {
    /// Makes a change, and tells whether there was room for it.
    pub fn edit(&mut self, edit: Edit) -> bool {
        let (before, kind) =
            ((self.study.clone(), self.chapter, self.at), edit.is_typed().then(|| discriminant(&edit)));
        let goes_on_typing = kind.is_some() && kind == self.typing;
        self.apply(edit);
        if self.study.chapters.len() > MOST_CHAPTERS || self.chapter().is_overfull() {
            self.return_to(before);
            return false;
        }
        if !goes_on_typing {
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDONE - 1));
            self.past.push(before);
        }
        self.typing = kind;
        self.changes += 1;
        true
    }

    /// Whether there is a change to undo.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Undoes the latest change, and goes to where it was made.
    pub fn undo(&mut self) {
        if let Some(before) = self.past.pop() {
            self.return_to(before);
            self.changes += 1;
        }
    }

    /// Notes how the board is turned. That is stored with the next change.
    pub fn set_flipped(&mut self, is_flipped: bool) {
        self.chapter_mut().flipped = is_flipped;
    }

    fn return_to(&mut self, (study, chapter, at): (Study, usize, Node)) {
        self.study = study;
        self.open_chapter(chapter);
        self.go(at);
    }

    fn chapter_mut(&mut self) -> &mut Chapter {
        &mut self.study.chapters[self.chapter]
    }

    fn tree_mut(&mut self) -> &mut Tree {
        self.moves_changed += 1;
        &mut self.chapter_mut().tree
    }

    fn notes_mut(&mut self) -> &mut Notes {
        let at = self.at;
        self.chapter_mut().tree.notes_mut(at)
    }

    fn apply(&mut self, edit: Edit) {
        let (at, chapter) = (self.at, self.chapter);
        match edit {
            Edit::Play(node, tokens) => {
                let end = self.tree_mut().add_line(node, tokens);
                self.go(end);
            }
            Edit::Promote => self.tree_mut().promote(at),
            Edit::MakeMain => self.tree_mut().make_main(at),
            Edit::Delete => self.delete(),
            Edit::Comment(text) => self.notes_mut().comment = text,
            Edit::Preface(text) => self.notes_mut().preface = text,
            Edit::Mark(mark) => self.notes_mut().toggle_mark(mark),
            Edit::Shape(shape) => self.notes_mut().toggle_shape(shape),
            Edit::ClearShapes => self.notes_mut().shapes.clear(),
            Edit::NameChapter(name) => self.chapter_mut().name = name,
            Edit::Exercise(seat) => self.chapter_mut().exercise = seat,
            Edit::RaiseChapter => {
                self.chapter = chapter.saturating_sub(1);
                self.study.chapters.swap(chapter, self.chapter);
            }
            Edit::RemoveChapter if self.study.chapters.len() > 1 => {
                self.study.chapters.remove(chapter);
                self.open_chapter(chapter.saturating_sub(1));
            }
            Edit::RemoveChapter => {}
            Edit::AddChapter(new) => {
                self.study.chapters.push(*new);
                self.open_chapter(self.study.chapters.len() - 1);
            }
            Edit::NameStudy(name) => self.study.name = name,
        }
    }

    /// An attack goes with its magnet, unless another outcome is left.
    fn delete(&mut self) {
        let (stop, mut first) = (self.stop_before(self.at), self.at);
        while let Some(parent) =
            self.tree().parent(first).filter(|&it| it != stop && self.tree().children(it).len() == 1)
        {
            first = parent;
        }
        self.tree_mut().remove(first);
        self.at = stop;
        self.go(stop);
    }
}
