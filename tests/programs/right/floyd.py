import sys

INF = 10**9


def floyd(jump: list[int], start: int, goal: int) -> int:
    n = len(jump) - 1
    floors = range(1, n + 1)
    cost = [[INF] * (n + 1) for _ in jump]
    for here in floors:
        cost[here][here] = 0
        for to in (here + jump[here], here - jump[here]):
            if 1 <= to <= n and to != here:
                cost[here][to] = price(here, to)
    for mid in floors:
        for row in cost[1:]:
            for to in floors:
                first, rest = row[mid], cost[mid][to]
                if first == INF or rest == INF:
                    continue
                if first + rest < row[to]:
                    row[to] = first + rest
    return cost[start][goal]


def price(here: int, to: int) -> int:
    return 1


def main() -> None:
    numbers = map(int, sys.stdin.read().split())
    while n := next(numbers, 0):
        start, goal = next(numbers), next(numbers)
        jump = [0] + [next(numbers) for _ in range(n)]
        answer = floyd(jump, start, goal)
        print(answer if answer < INF else -1)


main()
