from collections import deque
$search = spfa
def spfa(start, goal):  # @if=!all
def spfa(start):  # @if=all
    cost = {node: inf for node in nodes}
    length = {start: 0}  # @if=graph
    cost[start] = 0  # @start
    queue, queued = deque([start]), {start}  # @start
    while queue:
        here = queue.popleft()  # @take
        queued.remove(here)  # @take
        for to, weight in moves(here):
            if to not in nodes:  # @outside @if=lift
                continue  # @outside @if=lift
            total = cost[here] + weight  # @stays @no-better @new @improved
            if total >= cost[to]:  # @stays @no-better
                continue  # @stays @no-better
            cost[to] = total  # @new @improved
            if to not in queued:  # @new @improved
                queue.append(to)  # @new @improved
                queued.add(to)  # @new @improved
            # @if=graph
            # A route of n edges must repeat a node.
            length[to] = length[here] + 1
            if length[to] >= n:  # @cycle
                stop("negative cycle")  # @cycle
            # @end
    return cost[goal]  # @found @no-route @if=!all
    return cost  # @everywhere @if=all
