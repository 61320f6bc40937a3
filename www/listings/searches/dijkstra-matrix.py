$search = dijkstra
def dijkstra(start, goal):  # @if=!all
def dijkstra(start):  # @if=all
    matrix = {}
    for here in nodes:
        row = matrix[here] = {node: inf for node in nodes}  # @fill-row
        row[here] = 0  # @fill-row
        for to, weight in moves(here):  # @fill-row
            if to not in nodes:  # @fill-row @if=lift
                continue  # @fill-row @if=lift
            row[to] = min(row[to], weight)  # @fill-row
    cost = {node: inf for node in nodes}
    done = set()
    cost[start] = 0  # @start
    while True:
        left = [node for node in nodes if node not in done]  # @scan
        here = min(left, key=cost.get, default=None)  # @scan
        if here is None or cost[here] == inf:
            return inf  # @no-route @if=!all
            return cost  # @everywhere @if=all
        done.add(here)  # @take
        if here == goal:  # @if=!all
            return cost[here]  # @found @if=!all
        for to, weight in matrix[here].items():  # @read-row
            if weight == inf:  # @read-row
                continue  # @read-row
            total = cost[here] + weight  # @no-better @too-late @new @improved
            if total >= cost[to]:  # @no-better
                continue  # @no-better
            if to in done:  # @too-late @if=graph,energy
                continue  # @too-late @if=graph,energy
            cost[to] = total  # @new @improved
