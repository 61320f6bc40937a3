#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int n;
vector<int> jump;

int bothEnds(int start, int goal) {
  // Side 0 follows moves out of a floor, side 1 into it.
  vector<vector<int>> moves[2];
  moves[0].resize(n + 1);
  moves[1].resize(n + 1);
  for (int here = 1; here <= n; here++)
    for (int to : {here + jump[here], here - jump[here]}) {
      moves[0][here].push_back(to);
      if (to >= 1 && to <= n) moves[1][to].push_back(here);
    }
  vector<vector<int>> presses(2, vector<int>(n + 1, -1));
  queue<int> q[2];
  presses[0][start] = presses[1][goal] = 0;
  q[0].push(start);
  q[1].push(goal);
  if (start == goal) return 0;
  while (!q[0].empty() && !q[1].empty()) {
    int side = q[0].size() <= q[1].size() ? 0 : 1;
    auto &mine = presses[side], &other = presses[1 - side];
    for (int left = q[side].size(); left > 0; left--) {
      int here = q[side].front();
      q[side].pop();
      for (int to : moves[side][here]) {
        if (to < 1 || to > n) continue;
        if (mine[to] != -1) continue;
        mine[to] = mine[here] + 1;
        q[side].push(to);
        if (other[to] != -1)
          return mine[to] + other[to];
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
    cout << bothEnds(start, goal) << '\n';
  }
}
