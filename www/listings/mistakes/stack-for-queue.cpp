#include <deque>
#include <iostream>
#include <vector>
using namespace std;

int n;
vector<int> jump;

int bfs(int start, int goal) {
  vector<int> presses(n + 1, -1);
  deque<int> q;
  presses[start] = 0;
  q.push_back(start);
  while (!q.empty()) {
    int here = q.back();  // @fault
    q.pop_back();  // @fault
    // int here = q.front();  // @fix
    // q.pop_front();  // @fix
    if (here == goal) return presses[here];
    for (int to : {here + jump[here], here - jump[here]}) {
      if (to < 1 || to > n) continue;
      if (presses[to] != -1) continue;
      presses[to] = presses[here] + 1;
      q.push_back(to);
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
