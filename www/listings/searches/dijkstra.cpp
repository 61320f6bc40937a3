#include <functional>
#include <queue>
$search = dijkstra
Cost dijkstra(int start, int goal) {  // @if=!all
vector<Cost> dijkstra(int start) {  // @if=all
  using Entry = pair<Cost, int>;
  priority_queue<Entry, vector<Entry>, greater<>> heap;
  vector<Cost> cost(n + 1, INF);
  vector<bool> done(n + 1);
  cost[start] = 0;  // @start
  heap.push({0, start});  // @start
  while (!heap.empty()) {
    int here = heap.top().second;
    heap.pop();
    if (done[here]) continue;  // @drop
    done[here] = true;  // @take
    if (here == goal) return cost[here];  // @found @if=!all
    for (Move move : moves(here)) {
      int to = move.to;
      if (to < 1 || to > n) continue;  // @outside @if=lift
      Cost total = cost[here] + move.weight;  // @stays @no-better @too-late @new @improved
      if (total >= cost[to]) continue;  // @stays @no-better
      if (done[to]) continue;  // @too-late @if=graph,energy
      cost[to] = total;  // @new @improved
      heap.push({total, to});  // @new @improved
    }
  }
  return INF;  // @no-route @if=!all
  return cost;  // @everywhere @if=all
}
