#include <queue>
$search = bothEnds
int bothEnds(int start, int goal) {
  // Side 0 follows the moves, and side 1 reverses them.
  vector<vector<int>> into(n + 1);
  for (int here = 1; here <= n; here++)
    for (int to : moves(here))
      if (to >= 1 && to <= n) into[to].push_back(here);  // @if=lift
      into[to].push_back(here);  // @if=!lift
  vector<vector<int>> dists(2, vector<int>(n + 1, -1));
  queue<int> q[2];
  dists[0][start] = dists[1][goal] = 0;  // @start
  q[0].push(start);  // @start
  q[1].push(goal);  // @start
  if (start == goal) return 0;
  while (!q[0].empty() && !q[1].empty()) {
    int side = q[0].size() <= q[1].size() ? 0 : 1;
    auto &dist = dists[side], &other = dists[1 - side];
    for (int left = q[side].size(); left > 0; left--) {
      int here = q[side].front();  // @take
      q[side].pop();  // @take
      for (int to : side == 0 ? moves(here) : into[here]) {
        if (to < 1 || to > n) continue;  // @outside @if=lift
        if (dist[to] != -1) continue;  // @stays @no-better
        dist[to] = dist[here] + 1;  // @new
        q[side].push(to);  // @new
        if (other[to] != -1)  // @meet
          return dist[to] + other[to];  // @found
      }
    }
  }
  return -1;  // @no-route
}
