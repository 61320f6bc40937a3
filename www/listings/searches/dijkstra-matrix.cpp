#include <algorithm>
$search = dijkstra
Cost dijkstra(int start, int goal) {  // @if=!all
vector<Cost> dijkstra(int start) {  // @if=all
  vector<Cost> cost(n + 1, INF);
  vector<vector<Cost>> matrix(n + 1, cost);
  for (int here = 1; here <= n; here++) {
    matrix[here][here] = 0;  // @fill-row
    for (Move move : moves(here)) {  // @fill-row
      int to = move.to;  // @fill-row
      if (to < 1 || to > n) continue;  // @fill-row @if=lift
      matrix[here][to] = min(matrix[here][to], move.weight);  // @fill-row
    }
  }
  vector<bool> done(n + 1);
  cost[start] = 0;  // @start
  while (true) {
    int here = 0;  // @scan
    for (int i = 1; i <= n; i++)  // @scan
      if (!done[i] && cost[i] < cost[here]) here = i;  // @scan
    if (here == 0) return INF;  // @no-route @if=!all
    if (here == 0) return cost;  // @everywhere @if=all
    done[here] = true;  // @take
    if (here == goal) return cost[here];  // @found @if=!all
    for (int to = 1; to <= n; to++) {  // @read-row
      Cost weight = matrix[here][to];  // @read-row
      if (weight == INF) continue;  // @read-row
      Cost total = cost[here] + weight;  // @no-better @too-late @new @improved
      if (total >= cost[to]) continue;  // @no-better
      if (done[to]) continue;  // @too-late @if=graph,energy
      cost[to] = total;  // @new @improved
    }
  }
}
