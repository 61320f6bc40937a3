#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int n;
vector<int> jump;

int bfs(int start, int goal) {
  // vector<bool> seen(n + 1);  // @fix
  queue<pair<int, int>> q;
  // seen[start] = true;  // @fix
  q.push({start, 0});
  while (!q.empty()) {
    int here = q.front().first;
    int presses = q.front().second;
    q.pop();
    if (here == goal) return presses;
    for (int to : {here + jump[here], here - jump[here]}) {
      if (to < 1 || to > n) continue;
      // if (seen[to]) continue;  // @fix
      // seen[to] = true;  // @fix
      q.push({to, presses + 1});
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
