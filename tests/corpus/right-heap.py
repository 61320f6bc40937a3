import heapq

while True:
    line = input().split()
    if line[0] == "0":
        break
    n, a, b = map(int, line)
    k = dict(enumerate(map(int, input().split()), 1))
    heap, done = [(0, a)], {}
    while heap:
        cost, u = heapq.heappop(heap)
        if u in k and u not in done:
            done[u] = cost
            heapq.heappush(heap, (cost + 1, u + k[u]))
            heapq.heappush(heap, (cost + 1, u - k[u]))
    print(done.get(b, -1))
