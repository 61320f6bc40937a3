import sys
from heapq import heappop, heappush

INF = 10**9


def a_star(jump: list[int], start: int, goal: int) -> int:
    n = len(jump) - 1
    longest = 1  # @cost=presses
    for i in range(1, n + 1):  # @cost=presses
        if i + jump[i] <= n or i - jump[i] >= 1:  # @cost=presses
            longest = max(longest, jump[i])  # @cost=presses

    def estimate(here: int) -> int:
        return (abs(goal - here) + longest - 1) // longest  # @cost=presses
        # return price(here, goal)  # @cost=floors,energy

    cost = [INF] * (n + 1)
    done = [False] * (n + 1)
    cost[start] = 0  # @start
    heap = [(estimate(start), start)]  # @start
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
            heappush(heap, (total + estimate(to), to))  # @new @improved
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
        answer = a_star(jump, start, goal)
        print(answer if answer < INF else -1)  # @cost=presses
        # print(answer if answer < INF else "none")  # @cost=floors,energy


main()
