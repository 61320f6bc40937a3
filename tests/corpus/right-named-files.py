with open("lift.in") as f:
    n, a, b, *k = map(int, f.read().split())
best = {a: 0}
order = [a]
for x in order:
    for y in (x - k[x - 1], x + k[x - 1]):
        if 1 <= y <= n and y not in best:
            best[y] = best[x] + 1
            order.append(y)
with open("lift.out", "w") as f:
    f.write(str(best.get(b, -1)))
