#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int INF = 1e9;
int n;
vector<int> jump;

int price(int from, int to) {
  return 1;  // @cost=presses
  // return abs(to - from);  // @cost=floors
  // return (to > from ? 2 : 1) * (to - from);  // @cost=energy
}

int dijkstra(int start, int goal) {
  vector<vector<int>> edge(n + 1, vector<int>(n + 1, INF));
  for (int here = 1; here <= n; here++) {
    edge[here][here] = 0;  // @fill-row
    for (int to : {here + jump[here], here - jump[here]})  // @fill-row
      if (to >= 1 && to <= n && to != here)  // @fill-row
        edge[here][to] = price(here, to);  // @fill-row
  }
  vector<int> cost(n + 1, INF);
  vector<bool> done(n + 1);
  cost[start] = 0;  // @start
  while (true) {
    int here = 0;  // @scan
    for (int i = 1; i <= n; i++)  // @scan
      if (!done[i] && cost[i] < cost[here]) here = i;  // @scan
    if (here == 0) return INF;  // @no-route
    done[here] = true;  // @take
    if (here == goal) return cost[here];  // @found
    for (int to = n; to >= 1; to--) {  // @read-row
      if (edge[here][to] == INF) continue;  // @read-row
      int total = cost[here] + edge[here][to];
      if (total >= cost[to]) continue;  // @no-better
      if (done[to]) continue;  // @too-late
      cost[to] = total;  // @new @improved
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
    else cout << "-1\n";  // @cost=presses
    // else cout << "none\n";  // @cost=floors,energy
  }
}
