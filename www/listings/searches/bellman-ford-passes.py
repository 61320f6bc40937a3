$search = bellman_ford
def bellman_ford(start, goal):  # @if=!all
def bellman_ford(start):  # @if=all
    cost = {node: inf for node in nodes}
    cost[start] = 0  # @start
    for pass_ in range(1, len(nodes) + 1):  # @pass
        changed = False
        for here in nodes:  # @take
            if cost[here] == inf:  # @take
                continue
            for to, weight in moves(here):
                if to not in nodes:  # @outside @if=lift
                    continue  # @outside @if=lift
                total = cost[here] + weight  # @stays @no-better @new @improved
                if total >= cost[to]:  # @stays @no-better
                    continue  # @stays @no-better
                cost[to] = total  # @new @improved
                changed = True  # @new @improved
                # @if=graph
                # Only a negative cycle gains in pass n.
                if pass_ == len(nodes):  # @cycle
                    stop("negative cycle")  # @cycle
                # @end
        if not changed:
            break
    return cost[goal]  # @found @no-route @if=!all
    return cost  # @everywhere @if=all
