import sys
from collections import deque

INF = 10**9


def spfa(jump: list[int], start: int, goal: int) -> int:
    n = len(jump) - 1
    cost = [INF] * (n + 1)
    queued = [False] * (n + 1)
    cost[start] = 0  # @start
    queue = deque([start])  # @start
    while queue:
        here = queue.popleft()  # @take
        queued[here] = False  # @take
        for to in (here + jump[here], here - jump[here]):
            if not 1 <= to <= n:  # @outside
                continue  # @outside
            total = cost[here] + price(here, to)
            if total >= cost[to]:  # @stays @no-better
                continue  # @stays @no-better
            cost[to] = total  # @new @improved
            if not queued[to]:  # @new @improved
                queued[to] = True  # @new @improved
                queue.append(to)  # @new @improved
    return cost[goal]  # @found @no-route


def price(here: int, to: int) -> int:
    return 1  # @cost=presses
    # return abs(to - here)  # @cost=floors
    # return (2 if to > here else 1) * (to - here)  # @cost=energy


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    while n := next(numbers, 0):
        start, goal = next(numbers), next(numbers)
        jump = [0] + [next(numbers) for _ in range(n)]
        answer = spfa(jump, start, goal)
        print(answer if answer < INF else -1)  # @cost=presses
        # print(answer if answer < INF else "none")  # @cost=floors,energy


main()
