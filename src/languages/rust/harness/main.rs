//! Calls a solution on each board of boards.txt.
use std::io::Write;
use std::time::Instant;

mod solution;

/// The struct that LeetCode supplies. It is at the crate's root, so that `use super::Solution` works too.
pub struct Solution;

mod supplied {
    pub use crate::Solution;
    pub use std::collections::*;
}

fn report(marker: &str, answer: &str, start: Instant) {
    let time = format!("{}{}us\n", marker, start.elapsed().as_micros());
    let frame = format!("{}{}\n", marker, answer);
    std::io::stdout().write_all(frame.as_bytes()).unwrap();
    std::io::stderr().write_all(time.as_bytes()).unwrap();
}

fn main() {
    let boards = std::fs::read_to_string("boards.txt").unwrap();
    let mut lines = boards.lines();
    let marker = lines.next().unwrap();
    report(marker, "", Instant::now());
    for line in lines {
        let numbers: Vec<i32> = line.split(' ').map(|number| number.parse().unwrap()).collect();
        let board = numbers[3..].chunks(numbers[2] as usize).map(|row| row.to_vec()).collect();
        let start = Instant::now();
        report(marker, &solution::ladderlens_call(board), start);
    }
}
