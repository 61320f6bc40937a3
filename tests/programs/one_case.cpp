// A right program for Luogu: one case, DOWN first, and the goal tested on arrival.
#include <cstdio>

int n, a, b, k[201], seen[201], at[201], presses[201];

int solve() {
  if (a == b) return 0;
  int head = 0, tail = 1;
  at[0] = a, seen[a] = 1;
  for (; head < tail; head++)
    for (int sign = -1; sign <= 1; sign += 2) {
      int to = at[head] + sign * k[at[head]];
      if (to == b) return presses[head] + 1;
      if (to >= 1 && to <= n && !seen[to]) {
        seen[to] = 1, at[tail] = to, presses[tail++] = presses[head] + 1;
      }
    }
  return -1;
}

int main() {
  scanf("%d%d%d", &n, &a, &b);
  for (int i = 1; i <= n; i++) scanf("%d", k + i);
  printf("%d", solve());
}
