#include <queue>
$search = bfs
int bfs(int start, int goal) {  // @if=!all
vector<int> bfs(int start) {  // @if=all
  vector<int> dist(n + 1, -1);
  queue<int> q;
  dist[start] = 0;  // @start
  q.push(start);  // @start
  while (!q.empty()) {
    int here = q.front();  // @take
    q.pop();  // @take
    if (here == goal) return dist[here];  // @found @if=!all
    for (int to : moves(here)) {
      if (to < 1 || to > n) continue;  // @outside @if=lift
      if (dist[to] != -1) continue;  // @stays @no-better
      dist[to] = dist[here] + 1;  // @new
      q.push(to);  // @new
    }
  }
  return -1;  // @no-route @if=!all
  return dist;  // @everywhere @if=all
}
