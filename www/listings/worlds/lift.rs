use std::io;

fn moves(jump: &[usize], here: usize) -> [usize; 2] {
    [here + jump[here], here.saturating_sub(jump[here])]
}

// @search

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let words = text.split_whitespace();
    let mut numbers = words.map(|w| w.parse().unwrap());
    let mut next = || numbers.next().unwrap_or(0);
    while let n @ 1.. = next() {
        let (start, goal) = (next(), next()); // @if=!all
        let (start, _goal) = (next(), next()); // @if=all
        let mut jump = vec![0; n + 1];
        jump[1..].fill_with(&mut next);
        println!("{}", bfs(&jump, start, goal)); // @if=!all
        // @if=all
        let answers = bfs(&jump, start);
        for floor in 1..=n {
            println!("{floor}\t{}", answers[floor]);
        }
        // @end
    }
}
