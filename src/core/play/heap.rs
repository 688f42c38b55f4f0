//! A Nim heap. Whoever takes its last counter ends it.

use super::{Advice, Grid, Move, Outlook, Refusal, Rules, State, Text, text};

/// So many counters are drawn.
const SHOWN: usize = 40;

#[derive(Clone)]
pub struct HeapGame {
    earlier: Vec<usize>,
    counters: usize,
}

impl HeapGame {
    pub fn new(counters: usize) -> Self {
        Self { earlier: vec![], counters }
    }
}

fn leaving(counters: usize, outlook: Outlook) -> Advice {
    Advice { r#move: Move::Heap(counters), name: format!("*{counters}"), outlook, notes: vec![] }
}

impl Rules for HeapGame {
    fn rules(&self) -> String {
        format!("{} Whoever takes the last counter loses.", self.how_to_move())
    }

    fn how_to_move(&self) -> String {
        "Type the smaller heap that you leave, such as *1.".into()
    }

    fn position(&self) -> String {
        self.summary().plain()
    }

    fn grids(&self) -> Vec<Grid> {
        let row = (0..self.counters.min(SHOWN)).map(|left| format!("*{left}")).collect();
        vec![Grid { rows: vec![row], is_cut: self.counters > SHOWN, has_poison: true, ..Grid::default() }]
    }

    /// A bare number might be what is taken or what is left, so it is refused.
    fn read(&self, typed: &str) -> Result<Move, Refusal> {
        let left = crate::input::board::heap(typed).and_then(Result::ok);
        left.map(Move::Heap).ok_or_else(|| Refusal::Meaningless("a move is the heap that is left, such as *1".into()))
    }

    fn play(&mut self, played: &Move) -> Result<String, Refusal> {
        match *played {
            Move::Heap(left) if left < self.counters => {
                self.earlier.push(std::mem::replace(&mut self.counters, left));
                Ok(format!("*{left}"))
            }
            Move::Heap(left) => Err(Refusal::NoSquare(format!("*{left}"), "is no smaller than the heap")),
            _ => Err(Refusal::Meaningless("the move is one of another game".into())),
        }
    }

    fn wins(&mut self) -> Result<bool, String> {
        Ok(self.counters > 1)
    }

    fn winning_move(&mut self) -> Result<Advice, String> {
        Ok(leaving(1, Outlook::Wins))
    }

    fn plain_move(&self) -> Advice {
        leaving(self.counters - 1, Outlook::Loses)
    }

    fn heap(&mut self) -> Result<usize, String> {
        Ok(self.counters)
    }

    fn lower(&mut self, heap: usize) -> Option<Advice> {
        Some(leaving(heap, Outlook::Wins))
    }

    fn state(&self) -> State {
        State::Counters(self.counters)
    }

    fn summary(&self) -> Text {
        text!["The heap is *", self.counters, "."]
    }

    fn undo(&mut self) {
        self.counters = self.earlier.pop().unwrap_or(self.counters);
    }

    fn is_over(&self) -> bool {
        self.counters == 0
    }

    fn fork(&self) -> Box<dyn Rules> {
        Box::new(self.clone())
    }
}
