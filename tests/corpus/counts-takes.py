first = input().split()
N = int(first[0])
A = int(first[1])
B = int(first[2])
K = [int(x) for x in input().split()]
todo = [(A, 0)]
been = [A]
answer = -1
taken = 0
while len(todo) > 0:
    floor, count = todo.pop(0)
    if floor == B:
        answer = taken
        break
    taken += 1
    up = floor + K[floor - 1]
    down = floor - K[floor - 1]
    if up <= N and up not in been:
        been.append(up)
        todo.append((up, count + 1))
    if down >= 1 and down not in been:
        been.append(down)
        todo.append((down, count + 1))
print(answer)
