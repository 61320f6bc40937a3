from collections import deque
$search = bfs
def bfs(start, goal):  # @if=!all
def bfs(start):  # @if=all
    dist = {node: -1 for node in nodes}
    dist[start] = 0  # @start
    queue = deque([start])  # @start
    while queue:
        here = queue.popleft()  # @take
        if here == goal:  # @if=!all
            return dist[here]  # @found @if=!all
        for to in moves(here):
            if to not in nodes:  # @outside @if=lift
                continue  # @outside @if=lift
            if dist[to] != -1:  # @stays @no-better
                continue  # @stays @no-better
            dist[to] = dist[here] + 1  # @new
            queue.append(to)  # @new
    return -1  # @no-route @if=!all
    return dist  # @everywhere @if=all
