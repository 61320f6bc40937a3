#include <iostream>
#include <queue>
#include <vector>
using namespace std;
typedef pair<int, int> pii;
const int INF = 1e9;
vector<int> adj[201];
int main() {
  int n, s, t;
  while (cin >> n && n != 0) {
    cin >> s >> t;
    for (int i = 1; i <= n; ++i) adj[i].clear();
    for (int i = 1, k; i <= n; ++i) {
      cin >> k;
      if (i + k <= n) adj[i].push_back(i + k), adj[i + k].push_back(i);
      if (i - k >= 1) adj[i].push_back(i - k), adj[i - k].push_back(i);
    }
    vector<int> d(201, INF);
    priority_queue<pii, vector<pii>, greater<pii>> pq;
    pq.push({d[s] = 0, s});
    while (!pq.empty()) {
      int u = pq.top().second;
      pq.pop();
      for (int v : adj[u])
        if (d[u] + 1 < d[v]) pq.push({d[v] = d[u] + 1, v});
    }
    cout << (d[t] == INF ? -1 : d[t]) << "\n";
  }
}
