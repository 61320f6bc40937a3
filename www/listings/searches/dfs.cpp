$search = dfs
vector<Cost> cost;
vector<bool> onStack;  // @if=graph

void enter(int here) {  // @take
  onStack[here] = true;  // @take @if=graph
  for (Move move : moves(here)) {
    int to = move.to;
    if (to < 1 || to > n) continue;  // @outside @if=lift
    Cost total = cost[here] + move.weight;  // @stays @no-better @new @improved
    if (total >= cost[to]) continue;  // @stays @no-better
    cost[to] = total;  // @new @improved
    if (onStack[to]) stop("negative cycle");  // @cycle @if=graph
    enter(to);  // @new @improved
  }
  onStack[here] = false;  // @backtrack @if=graph
}  // @backtrack

Cost dfs(int start, int goal) {  // @if=!all
vector<Cost> dfs(int start) {  // @if=all
  cost.assign(n + 1, INF);
  onStack.assign(n + 1, false);  // @if=graph
  cost[start] = 0;  // @start
  enter(start);  // @start
  return cost[goal];  // @found @no-route @if=!all
  return cost;  // @everywhere @if=all
}
