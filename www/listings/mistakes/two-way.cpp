#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int n;
vector<int> jump;

int bfs(int start, int goal) {
  vector<vector<int>> moves(n + 1);
  for (int here = 1; here <= n; here++)
    for (int to : {here + jump[here], here - jump[here]}) {
      if (to < 1 || to > n) continue;
      moves[here].push_back(to);
      moves[to].push_back(here);  // @fault
    }
  vector<int> presses(n + 1, -1);
  queue<int> q;
  presses[start] = 0;
  q.push(start);
  while (!q.empty()) {
    int here = q.front();
    q.pop();
    if (here == goal) return presses[here];
    for (int to : moves[here]) {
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
