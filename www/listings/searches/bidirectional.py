from collections import deque
$search = both_ends
def both_ends(start, goal):
    # Side 0 follows the moves, and side 1 reverses them.
    into = {node: [] for node in nodes}
    for here in nodes:
        for to in moves(here):
            if to in nodes:  # @if=lift
                into[to].append(here)  # @if=lift
            into[to].append(here)  # @if=!lift
    dists = [{start: 0}, {goal: 0}]  # @start
    queues = [deque([start]), deque([goal])]  # @start
    if start == goal:
        return 0
    while queues[0] and queues[1]:
        side = 0 if len(queues[0]) <= len(queues[1]) else 1
        dist, other = dists[side], dists[1 - side]
        for _ in range(len(queues[side])):
            here = queues[side].popleft()  # @take
            for to in into[here] if side else moves(here):
                if to not in nodes:  # @outside @if=lift
                    continue  # @outside @if=lift
                if to in dist:  # @stays @no-better
                    continue  # @stays @no-better
                dist[to] = dist[here] + 1  # @new
                queues[side].append(to)  # @new
                if to in other:  # @meet
                    return dist[to] + other[to]  # @found
    return -1  # @no-route
