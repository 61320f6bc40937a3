from collections import deque

n, a, b = map(int, input().split())
k = [0] + list(map(int, input().split()))
dist = [-1] * (n + 1)
dist[a] = 0
q = deque([a])
while q:
    here = q.popleft()
    for to in (here + k[here], here - k[here]):
        if dist[to] == -1 and 1 <= to <= n:
            dist[to] = dist[here] + 1
            q.append(to)
print(dist[b])
