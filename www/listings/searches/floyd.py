$search = floyd
def floyd(start, goal):  # @if=!all
def floyd(start):  # @if=all
    cost = {}
    for frm in nodes:
        cost[frm] = {node: inf for node in nodes}  # @fill-row
        cost[frm][frm] = 0  # @fill-row
        for to, weight in moves(frm):  # @fill-row
            if to not in nodes:  # @fill-row @if=lift
                continue  # @fill-row @if=lift
            cost[frm][to] = min(cost[frm][to], weight)  # @fill-row
    for mid in nodes:  # @middle
        # @if=graph
        # Costs through a negative cycle fall without end.
        if cost[mid][mid] < 0:
            continue
        # @end
        for frm in nodes:  # @read-row
            if cost[frm][mid] == inf:  # @read-row
                continue
            for to in nodes:  # @read-row
                if cost[mid][to] == inf:
                    continue
                total = cost[frm][mid] + cost[mid][to]  # @shorten
                if total < cost[frm][to]:  # @shorten
                    cost[frm][to] = total  # @shorten
    # @if=graph
    for node in nodes:
        if cost[start][node] < inf and cost[node][node] < 0:  # @cycle
            stop("negative cycle")  # @cycle
    # @end
    return cost[start][goal]  # @found @no-route @if=!all
    return cost[start]  # @everywhere @if=all
