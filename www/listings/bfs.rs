use std::{collections::VecDeque, io};

fn bfs(jump: &[usize], start: usize, goal: usize) -> i32 {
    let floors = 1..jump.len();
    let mut seen = vec![false; jump.len()];
    seen[start] = true; // @start
    let mut queue = VecDeque::from([(start, 0)]); // @start
    while let Some((here, presses)) = queue.pop_front() { // @take
        if here == goal {
            return presses; // @found
        }
        let k = jump[here];
        for to in [here + k, here.saturating_sub(k)] {
            if !floors.contains(&to) { // @outside
                continue; // @outside
            }
            if seen[to] { // @stays @no-better
                continue; // @stays @no-better
            }
            seen[to] = true; // @new
            queue.push_back((to, presses + 1)); // @new
        }
    }
    -1 // @no-route
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let words = text.split_whitespace();
    let mut numbers = words.map(|w| w.parse().unwrap());
    let mut next = || numbers.next().unwrap_or(0);
    while let n @ 1.. = next() {
        let (start, goal) = (next(), next());
        let mut jump = vec![0; n + 1];
        jump[1..].fill_with(&mut next);
        println!("{}", bfs(&jump, start, goal));
    }
}
