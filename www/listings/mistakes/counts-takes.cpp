#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int n;
vector<int> jump;

int bfs(int start, int goal) {
  vector<bool> seen(n + 1);
  queue<int> q;
  seen[start] = true;
  q.push(start);
  for (int presses = 0; !q.empty(); presses++) {
    int layer = 1;  // @fault
    // int layer = q.size();  // @fix
    while (layer--) {
      int here = q.front();
      q.pop();
      if (here == goal) return presses;
      for (int to : {here + jump[here], here - jump[here]}) {
        if (to < 1 || to > n) continue;
        if (seen[to]) continue;
        seen[to] = true;
        q.push(to);
      }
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
