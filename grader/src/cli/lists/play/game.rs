//! A game in progress, and what it says to the player.

use crate::report::list::named;
use crate::text::{counted, printable};
use hanoi_core::judge::judge;
use hanoi_core::solver::Puzzle;
use hanoi_kit::{Board, Move, Peg, Rules};

pub struct Game {
    pub puzzle: Puzzle,
    /// Each move made, with the board before it.
    history: Vec<(Move, Board)>,
    pub board: Board,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Game {
        Game {
            board: puzzle.start().clone(),
            history: vec![],
            puzzle,
        }
    }

    pub fn moves(&self) -> usize {
        self.history.len()
    }

    pub fn is_solved(&self) -> bool {
        self.board.reaches(self.puzzle.goal())
    }

    /// A sentence in the pegs' own names.
    pub fn say(&self, sentence: &str) -> String {
        printable(&named(sentence, self.puzzle.names()))
    }

    /// The peg with this name, letter or number.
    pub fn peg(&self, word: &str) -> Option<Peg> {
        let numbered = || {
            self.board
                .pegs()
                .get(word.parse::<usize>().ok()?.checked_sub(1)?)
        };
        let named = hanoi_core::solver::find_peg(word, self.puzzle.names());
        named.ok().or_else(|| numbered().copied())
    }

    pub fn task(&self) -> String {
        let rule = match self.puzzle.rules() {
            Rules::Classic => "",
            Rules::Adjacent => " Disks move only to a neighbouring peg.",
            Rules::Cyclic => {
                " Disks move only one peg to the right, or from the last peg to the first."
            }
            Rules::Magnetic => {
                " Each move turns the disk over, and faces of one colour may not touch; the colour shown is the upper face."
            }
            Rules::Bicolor => " Equal sizes may stack.",
        };
        let goal = match self.puzzle.rules() {
            Rules::Bicolor => self.say("Make a blue tower on A and a red tower on B."),
            _ => printable(&format!("Move {}.", self.puzzle)),
        };
        format!("{goal} Move one top disk at a time, never onto a smaller one.{rule}")
    }

    /// Makes a move and says so, or says why not.
    pub fn make(&mut self, step: Move) -> Result<String, String> {
        let before = self.board.clone();
        let disk = self
            .board
            .apply(step)
            .map_err(|why| self.say(&format!("Not allowed: that move {why}.")))?;
        self.history.push((step, before));
        Ok(self.say(&format!(
            "Move {}: disk {}, {step}.",
            self.moves(),
            disk.size
        )))
    }

    pub fn undo(&mut self) -> String {
        let Some((step, before)) = self.history.pop() else {
            return "There is no move to take back.".into();
        };
        self.board = before;
        self.say(&format!("Took back {step}."))
    }

    pub fn restart(&mut self) -> String {
        *self = Game::new(self.puzzle.clone());
        "Back at the start.".into()
    }

    pub fn hint(&self) -> String {
        let Some(solution) = self.puzzle.solution_from(&self.board) else {
            return "There is no hint: no shortest way from this position is known.".into();
        };
        match solution.moves().next() {
            Some(step) => self.say(&format!(
                "Try {step}. The goal is {} away.",
                counted(solution.count(), "move")
            )),
            None => "The puzzle is solved.".into(),
        }
    }

    /// The verdict on the moves so far.
    pub fn summary(&self) -> String {
        let moves: Vec<Move> = self.history.iter().map(|&(step, _)| step).collect();
        let judgement = judge(&self.puzzle, &moves);
        let waste = judgement
            .waste
            .as_ref()
            .map_or(String::new(), |waste| format!(" {waste}"));
        self.say(&format!("{}{waste}", judgement.sentence()))
    }
}
