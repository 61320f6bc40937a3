#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int n;
vector<int> jump;

int bfs(int start, int goal) {
  vector<int> presses(n + 1, -1);
  queue<int> q;
  presses[start] = 0;
  q.push(start);
  while (!q.empty()) {
    int here = q.front();
    q.pop();
    if (here == goal) return presses[here];
    for (int to : {here + jump[here], here - jump[here]}) {
      if (to < 1 || to > n) continue;
      if (presses[to] != -1) continue;
      presses[to] = presses[here] + 1;
      q.push(to);
    }
  }
  return -1;
}

int main() {
  while (cin >> n && n > 0) {
    int start, goal;
    cin >> start >> goal;
    jump.assign(n + 1, 0);
    for (int i = 1; i <= n; i++) cin >> jump[i];
    cout << bfs(start, goal) << '\n';
  }
}
