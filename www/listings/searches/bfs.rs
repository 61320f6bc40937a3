use std::collections::VecDeque;
fn bfs(jump: &[usize], start: usize, goal: usize) -> i32 { // @if=!all
fn bfs(jump: &[usize], start: usize) -> Vec<i32> { // @if=all
    let mut dist = vec![-1; jump.len()];
    dist[start] = 0; // @start
    let mut queue = VecDeque::from([start]); // @start
    while let Some(here) = queue.pop_front() { // @take
        // @if=!all
        if here == goal {
            return dist[here]; // @found
        }
        // @end
        for to in moves(jump, here) {
            if to < 1 || to >= jump.len() { // @outside
                continue; // @outside
            }
            if dist[to] != -1 { // @stays @no-better
                continue; // @stays @no-better
            }
            dist[to] = dist[here] + 1; // @new
            queue.push_back(to); // @new
        }
    }
    -1 // @no-route @if=!all
    dist // @everywhere @if=all
}
