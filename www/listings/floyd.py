import sys

INF = 10**9


def floyd(jump: list[int], start: int, goal: int) -> int:
    n = len(jump) - 1
    floors = range(1, n + 1)
    cost = [[INF] * (n + 1) for _ in jump]
    for here in floors:
        cost[here][here] = 0  # @fill-row
        for to in (here + jump[here], here - jump[here]):  # @fill-row
            if 1 <= to <= n and to != here:  # @fill-row
                cost[here][to] = price(here, to)  # @fill-row
    for mid in floors:  # @middle
        for row in cost[1:]:  # @read-row
            for to in floors:  # @read-row
                first, rest = row[mid], cost[mid][to]
                if first == INF or rest == INF:
                    continue
                if first + rest < row[to]:  # @shorten
                    row[to] = first + rest  # @shorten
    return cost[start][goal]  # @found @no-route


def price(here: int, to: int) -> int:
    return 1  # @cost=presses
    # return abs(to - here)  # @cost=floors
    # return (2 if to > here else 1) * (to - here)  # @cost=energy


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    while n := next(numbers, 0):
        start, goal = next(numbers), next(numbers)
        jump = [0] + [next(numbers) for _ in range(n)]
        answer = floyd(jump, start, goal)
        print(answer if answer < INF else -1)  # @cost=presses
        # print(answer if answer < INF else "none")  # @cost=floors,energy


main()
