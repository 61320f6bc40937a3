from heapq import heappop, heappush
$search = a_star
def a_star(start, goal):
    cost = {node: inf for node in nodes}
    done = set()
    cost[start] = 0  # @start
    heap = [(estimate(start, goal), start)]  # @start
    while heap:
        _, here = heappop(heap)
        if here in done:  # @drop
            continue  # @drop
        done.add(here)  # @take
        if here == goal:
            return cost[here]  # @found
        for to, weight in moves(here):
            if to not in nodes:  # @outside @if=lift
                continue  # @outside @if=lift
            total = cost[here] + weight  # @stays @no-better @too-late @new @improved
            if total >= cost[to]:  # @stays @no-better
                continue  # @stays @no-better
            if to in done:  # @too-late @if=graph,estimate-bold
                continue  # @too-late @if=graph,estimate-bold
            cost[to] = total  # @new @improved
            heappush(heap, (total + estimate(to, goal), to))  # @new @improved
    return inf  # @no-route
