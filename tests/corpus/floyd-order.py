n, a, b = map(int, input().split())
k = list(map(int, input().split()))
INF = 10 ** 9
d = [[0 if i == j else INF for j in range(n)] for i in range(n)]
for i in range(n):
    for j in (i + k[i], i - k[i]):
        if 0 <= j < n and j != i:
            d[i][j] = 1
for i in range(n):
    for j in range(n):
        for m in range(n):
            if d[i][m] + d[m][j] < d[i][j]:
                d[i][j] = d[i][m] + d[m][j]
print(d[a - 1][b - 1] if d[a - 1][b - 1] < INF else -1)
