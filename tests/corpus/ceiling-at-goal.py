from collections import deque

n, a, b = map(int, input().split())
k = [0] + list(map(int, input().split()))
dist = [-1] * (n + 1)
dist[a] = 0
q = deque([a])
while q:
    here = q.popleft()
    for to in (here + k[here], here - k[here]):
        if 1 <= to <= b and dist[to] == -1:
            dist[to] = dist[here] + 1
            q.append(to)
print(dist[b])
