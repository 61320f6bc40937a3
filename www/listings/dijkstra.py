import sys
from heapq import heappop, heappush

INF = 10**9


def dijkstra(jump: list[int], start: int, goal: int) -> int:
    n = len(jump) - 1
    cost = [INF] * (n + 1)
    done = [False] * (n + 1)
    cost[start] = 0  # @start
    heap = [(0, start)]  # @start
    while heap:
        _, here = heappop(heap)
        if done[here]:  # @drop
            continue  # @drop
        done[here] = True  # @take
        if here == goal:
            return cost[here]  # @found
        for to in (here + jump[here], here - jump[here]):
            if not 1 <= to <= n:  # @outside
                continue  # @outside
            total = cost[here] + price(here, to)
            if total >= cost[to]:  # @stays @no-better
                continue  # @stays @no-better
            if done[to]:  # @too-late
                continue  # @too-late
            cost[to] = total  # @new @improved
            heappush(heap, (total, to))  # @new @improved
    return INF  # @no-route


def price(here: int, to: int) -> int:
    return 1  # @cost=presses
    # return abs(to - here)  # @cost=floors
    # return (2 if to > here else 1) * (to - here)  # @cost=energy


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    while n := next(numbers, 0):
        start, goal = next(numbers), next(numbers)
        jump = [0] + [next(numbers) for _ in range(n)]
        answer = dijkstra(jump, start, goal)
        print(answer if answer < INF else -1)  # @cost=presses
        # print(answer if answer < INF else "none")  # @cost=floors,energy


main()
