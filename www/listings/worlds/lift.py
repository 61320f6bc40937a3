def moves(here):
    return [here + jump[here], here - jump[here]]  # @if=!weights
    # @if=weights
    k = jump[here]
    return [(here + k, 1), (here - k, 1)]  # @if=presses
    return [(here + k, k), (here - k, k)]  # @if=floors
    return [(here + k, 2 * k), (here - k, -k)]  # @if=energy
    # @end


# @if=a-star
# @if=presses
def longest_jump():
    longest = 1
    for i in nodes:
        if i + jump[i] <= n or i - jump[i] >= 1:
            longest = max(longest, jump[i])
    return longest


# @end
def estimate(here, goal):
    return (abs(goal - here) + longest - 1) // longest  # @if=presses
    return abs(goal - here)  # @if=floors
    return (2 if goal > here else 1) * (goal - here)  # @if=energy


# @end
# @search


# @if=weights
def shown(answer):
    return -1 if answer == inf else answer  # @if=presses
    return "none" if answer == inf else answer  # @if=!presses


# @end
numbers = map(int, sys.stdin.read().split())
while n := next(numbers, 0):
    start, goal = next(numbers), next(numbers)
    nodes = range(1, n + 1)
    jump = [0] + [next(numbers) for _ in nodes]
    longest = longest_jump()  # @if=a-star @if=presses
    # @if=!all
    print($search(start, goal))  # @if=!weights
    print(shown($search(start, goal)))  # @if=weights
    # @end
    # @if=all
    for floor, answer in $search(start).items():
        print(floor, answer, sep="\t")  # @if=!weights
        print(floor, shown(answer), sep="\t")  # @if=weights
    # @end
