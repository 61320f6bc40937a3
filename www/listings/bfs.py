import sys
from collections import deque


def bfs(jump: list[int], start: int, goal: int) -> int:
    n = len(jump) - 1
    presses = {start: 0}  # @start
    queue = deque([start])  # @start
    while queue:
        here = queue.popleft()  # @take
        if here == goal:
            return presses[here]  # @found
        for to in (here + jump[here], here - jump[here]):
            if not 1 <= to <= n:  # @outside
                continue  # @outside
            if to in presses:  # @stays @no-better
                continue  # @stays @no-better
            presses[to] = presses[here] + 1  # @new
            queue.append(to)  # @new
    return -1  # @no-route


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    while n := next(numbers, 0):
        start, goal = next(numbers), next(numbers)
        jump = [0] + [next(numbers) for _ in range(n)]
        print(bfs(jump, start, goal))


main()
