from heapq import heappop, heappush
$search = dijkstra
def dijkstra(start, goal):  # @if=!all
def dijkstra(start):  # @if=all
    cost = {node: inf for node in nodes}
    done = set()
    cost[start] = 0  # @start
    heap = [(0, start)]  # @start
    while heap:
        _, here = heappop(heap)
        if here in done:  # @drop
            continue  # @drop
        done.add(here)  # @take
        if here == goal:  # @if=!all
            return cost[here]  # @found @if=!all
        for to, weight in moves(here):
            if to not in nodes:  # @outside @if=lift
                continue  # @outside @if=lift
            total = cost[here] + weight  # @stays @no-better @too-late @new @improved
            if total >= cost[to]:  # @stays @no-better
                continue  # @stays @no-better
            if to in done:  # @too-late @if=graph,energy
                continue  # @too-late @if=graph,energy
            cost[to] = total  # @new @improved
            heappush(heap, (total, to))  # @new @improved
    return inf  # @no-route @if=!all
    return cost  # @everywhere @if=all
