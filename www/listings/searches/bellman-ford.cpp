#include <queue>
$search = spfa
Cost spfa(int start, int goal) {  // @if=!all
vector<Cost> spfa(int start) {  // @if=all
  vector<Cost> cost(n + 1, INF);
  vector<bool> queued(n + 1);
  vector<int> length(n + 1);  // @if=graph
  queue<int> q;
  cost[start] = 0;  // @start
  q.push(start);  // @start
  while (!q.empty()) {
    int here = q.front();  // @take
    q.pop();  // @take
    queued[here] = false;  // @take
    for (Move move : moves(here)) {
      int to = move.to;
      if (to < 1 || to > n) continue;  // @outside @if=lift
      Cost total = cost[here] + move.weight;  // @stays @no-better @new @improved
      if (total >= cost[to]) continue;  // @stays @no-better
      cost[to] = total;  // @new @improved
      if (!queued[to]) q.push(to);  // @new @improved
      queued[to] = true;  // @new @improved
      // @if=graph
      // A route of n edges must repeat a node.
      length[to] = length[here] + 1;
      if (length[to] >= n) stop("negative cycle");  // @cycle
      // @end
    }
  }
  return cost[goal];  // @found @no-route @if=!all
  return cost;  // @everywhere @if=all
}
