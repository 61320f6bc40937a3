n, a, b = map(int, input().split())
k = [0] + list(map(int, input().split()))
floors = {a}
presses = 0
while floors and b not in floors:
    floors = {f + s * k[f] for f in floors for s in (1, -1) if 1 <= f + s * k[f] <= n}
    presses += 1
print(presses if floors else -1)
