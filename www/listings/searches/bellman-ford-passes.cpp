$search = bellmanFord
Cost bellmanFord(int start, int goal) {  // @if=!all
vector<Cost> bellmanFord(int start) {  // @if=all
  vector<Cost> cost(n + 1, INF);
  cost[start] = 0;  // @start
  for (int pass = 1; pass <= n; pass++) {  // @pass
    bool changed = false;
    for (int here = 1; here <= n; here++) {  // @take
      if (cost[here] == INF) continue;  // @take
      for (Move move : moves(here)) {
        int to = move.to;
        if (to < 1 || to > n) continue;  // @outside @if=lift
        Cost total = cost[here] + move.weight;  // @stays @no-better @new @improved
        if (total >= cost[to]) continue;  // @stays @no-better
        cost[to] = total;  // @new @improved
        changed = true;  // @new @improved
        // @if=graph
        // Only a negative cycle gains in pass n.
        if (pass == n) stop("negative cycle");  // @cycle
        // @end
      }
    }
    if (!changed) break;
  }
  return cost[goal];  // @found @no-route @if=!all
  return cost;  // @everywhere @if=all
}
