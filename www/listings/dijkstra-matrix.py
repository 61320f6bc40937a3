import sys

INF = 10**9


def dijkstra(jump: list[int], start: int, goal: int) -> int:
    n = len(jump) - 1
    floors = range(1, n + 1)
    edge = [[INF] * (n + 1) for _ in jump]
    for here in floors:
        edge[here][here] = 0  # @fill-row
        for to in (here + jump[here], here - jump[here]):  # @fill-row
            if 1 <= to <= n and to != here:  # @fill-row
                edge[here][to] = price(here, to)  # @fill-row
    cost = [INF] * (n + 1)
    done = [False] * (n + 1)
    cost[start] = 0  # @start
    while True:
        here = 0  # @scan
        for i in floors:  # @scan
            if not done[i] and cost[i] < cost[here]:  # @scan
                here = i  # @scan
        if here == 0:
            return INF  # @no-route
        done[here] = True  # @take
        if here == goal:
            return cost[here]  # @found
        for to in reversed(floors):  # @read-row
            if edge[here][to] == INF:  # @read-row
                continue  # @read-row
            total = cost[here] + edge[here][to]
            if total >= cost[to]:  # @no-better
                continue  # @no-better
            if done[to]:  # @too-late
                continue  # @too-late
            cost[to] = total  # @new @improved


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
