#include <algorithm>
$search = floyd
Cost floyd(int start, int goal) {  // @if=!all
vector<Cost> floyd(int start) {  // @if=all
  vector<Cost> emptyRow(n + 1, INF);
  vector<vector<Cost>> cost(n + 1, emptyRow);
  for (int from = 1; from <= n; from++) {
    cost[from][from] = 0;  // @fill-row
    for (Move move : moves(from)) {  // @fill-row
      int to = move.to;  // @fill-row
      if (to < 1 || to > n) continue;  // @fill-row @if=lift
      cost[from][to] = min(cost[from][to], move.weight);  // @fill-row
    }
  }
  for (int mid = 1; mid <= n; mid++) {  // @middle
    // @if=graph
    // Costs through a negative cycle fall without end.
    if (cost[mid][mid] < 0) continue;
    // @end
    for (int from = 1; from <= n; from++) {  // @read-row
      if (cost[from][mid] == INF) continue;  // @read-row
      for (int to = 1; to <= n; to++) {  // @read-row
        if (cost[mid][to] == INF) continue;
        Cost total = cost[from][mid] + cost[mid][to];  // @shorten
        if (total < cost[from][to]) cost[from][to] = total;  // @shorten
      }
    }
  }
  // @if=graph
  for (int i = 1; i <= n; i++)
    if (cost[start][i] < INF && cost[i][i] < 0)  // @cycle
      stop("negative cycle");  // @cycle
  // @end
  return cost[start][goal];  // @found @no-route @if=!all
  return cost[start];  // @everywhere @if=all
}
