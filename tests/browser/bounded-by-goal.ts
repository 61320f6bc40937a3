// A learner's BFS that takes the goal for the top floor, and the line that turns floor 2 away.

export const BOUNDED_BY_GOAL = {
  'C++': {
    line: 'if (v < 1 || v > b || vis[v]) continue;',
    source: `#include <bits/stdc++.h>
using namespace std;
int n, a, b, k[205], d[205];
bool vis[205];
int main() {
  cin >> n >> a >> b;
  for (int i = 1; i <= n; i++) cin >> k[i];
  queue<int> q;
  q.push(a);
  vis[a] = true;
  while (!q.empty()) {
    int u = q.front();
    q.pop();
    for (int v : {u + k[u], u - k[u]}) {
      if (v < 1 || v > b || vis[v]) continue;
      vis[v] = true;
      d[v] = d[u] + 1;
      q.push(v);
    }
  }
  cout << (vis[b] ? d[b] : -1);
}`,
  },
  Python: {
    line: 'if v < 1 or v > b or d[v] >= 0:',
    source: `from collections import deque
n, a, b = map(int, input().split())
k = [0] + list(map(int, input().split()))
d = [-1] * (n + 1)
d[a] = 0
q = deque([a])
while q:
    u = q.popleft()
    for v in (u + k[u], u - k[u]):
        if v < 1 or v > b or d[v] >= 0:
            continue
        d[v] = d[u] + 1
        q.append(v)
print(d[b])`,
  },
};

/** Runs in the page. Steps until a line is next with `v = 2`, and gives what is then on the screen. */
export async function stepToFloorTwo(line) {
  const texts = (css) => [...document.querySelectorAll(css)].map((it) => it.textContent.trim());
  for (let step = 0; step < 100; step++) {
    if (texts('.cm-current')[0] === line && texts('.stepping .value').includes('v = 2'))
      return { values: texts('.stepping .value'), inHand: texts('.floor-table .current th') };
    document.querySelector('.transport [aria-label=Step]').click();
    await new Promise((done) => setTimeout(done));
  }
}
