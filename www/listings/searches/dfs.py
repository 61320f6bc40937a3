$search = dfs
def dfs(start, goal):  # @if=!all
def dfs(start):  # @if=all
    sys.setrecursionlimit(len(nodes) + 1000)
    cost = {node: inf for node in nodes}
    on_stack = set()  # @if=graph

    def enter(here):  # @take
        on_stack.add(here)  # @take @if=graph
        for to, weight in moves(here):
            if to not in nodes:  # @outside @if=lift
                continue  # @outside @if=lift
            total = cost[here] + weight  # @stays @no-better @new @improved
            if total >= cost[to]:  # @stays @no-better
                continue  # @stays @no-better
            cost[to] = total  # @new @improved
            if to in on_stack:  # @cycle @if=graph
                stop("negative cycle")  # @cycle @if=graph
            enter(to)  # @new @improved
        on_stack.remove(here)  # @backtrack @if=graph
        return  # @backtrack

    cost[start] = 0  # @start
    enter(start)  # @start
    return cost[goal]  # @found @no-route @if=!all
    return cost  # @everywhere @if=all
