#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int INF = 1e9;
int n;
vector<int> jump;

int price(int from, int to) {
  return 1;
}

int dijkstra(int start, int goal) {
  vector<vector<int>> edge(n + 1, vector<int>(n + 1, INF));
  for (int here = 1; here <= n; here++) {
    edge[here][here] = 0;
    for (int to : {here + jump[here], here - jump[here]})
      if (to >= 1 && to <= n && to != here)
        edge[here][to] = price(here, to);
  }
  vector<int> cost(n + 1, INF);
  vector<bool> done(n + 1);
  cost[start] = 0;
  while (true) {
    int here = 0;
    for (int i = 1; i <= n; i++)
      if (!done[i] && cost[i] < cost[here]) here = i;
    if (here == 0) return INF;
    done[here] = true;
    if (here == goal) return cost[here];
    for (int to = n; to >= 1; to--) {
      if (edge[here][to] == INF) continue;
      int total = cost[here] + edge[here][to];
      if (total >= cost[to]) continue;
      if (done[to]) continue;
      cost[to] = total;
    }
  }
}

int main() {
  while (cin >> n && n > 0) {
    int start, goal;
    cin >> start >> goal;
    jump.assign(n + 1, 0);
    for (int i = 1; i <= n; i++) cin >> jump[i];
    int answer = dijkstra(start, goal);
    if (answer < INF) cout << answer << '\n';
    else cout << "-1\n";
  }
}
