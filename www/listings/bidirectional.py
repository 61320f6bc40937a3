import sys
from collections import deque


def both_ends(jump: list[int], start: int, goal: int) -> int:
    n = len(jump) - 1
    # Side 0 follows moves out of a floor, side 1 into it.
    moves = [[[] for _ in jump] for _ in range(2)]
    for here in range(1, n + 1):
        for to in (here + jump[here], here - jump[here]):
            moves[0][here].append(to)
            if 1 <= to <= n:
                moves[1][to].append(here)
    presses = [{start: 0}, {goal: 0}]  # @start
    queues = [deque([start]), deque([goal])]  # @start
    if start == goal:
        return 0
    while queues[0] and queues[1]:
        side = 0 if len(queues[0]) <= len(queues[1]) else 1
        mine, other = presses[side], presses[1 - side]
        for _ in range(len(queues[side])):
            here = queues[side].popleft()  # @take
            for to in moves[side][here]:
                if not 1 <= to <= n:  # @outside
                    continue  # @outside
                if to in mine:  # @stays @no-better
                    continue  # @stays @no-better
                mine[to] = mine[here] + 1  # @new
                queues[side].append(to)  # @new
                if to in other:  # @meet
                    return mine[to] + other[to]  # @found
    return -1  # @no-route


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    while n := next(numbers, 0):
        start, goal = next(numbers), next(numbers)
        jump = [0] + [next(numbers) for _ in range(n)]
        print(both_ends(jump, start, goal))


main()
