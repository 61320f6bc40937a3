import sys

seen = set()


def solve(n, start, goal, jumps):
    seen.add(start)
    layer = [start]
    presses = 0
    while layer:
        if goal in layer:
            return presses
        following = []
        for floor in layer:
            for to in (floor + jumps[floor - 1], floor - jumps[floor - 1]):
                if 0 < to <= n and to not in seen:
                    seen.add(to)
                    following.append(to)
        layer = following
        presses += 1
    return -1


words = iter(sys.stdin.read().split())
for word in words:
    n = int(word)
    if n == 0:
        break
    a, b = int(next(words)), int(next(words))
    print(solve(n, a, b, [int(next(words)) for _ in range(n)]))
