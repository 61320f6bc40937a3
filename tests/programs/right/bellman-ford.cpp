#include <cstdlib>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int INF = 1e9;
int n;
vector<int> jump;

int price(int from, int to) {
  return 1;
}

int spfa(int start, int goal) {
  vector<int> cost(n + 1, INF);
  vector<bool> queued(n + 1);
  queue<int> q;
  cost[start] = 0;
  q.push(start);
  while (!q.empty()) {
    int here = q.front();
    q.pop();
    queued[here] = false;
    for (int to : {here + jump[here], here - jump[here]}) {
      if (to < 1 || to > n) continue;
      int total = cost[here] + price(here, to);
      if (total >= cost[to]) continue;
      cost[to] = total;
      if (!queued[to]) q.push(to);
      queued[to] = true;
    }
  }
  return cost[goal];
}

int main() {
  while (cin >> n && n > 0) {
    int start, goal;
    cin >> start >> goal;
    jump.assign(n + 1, 0);
    for (int i = 1; i <= n; i++) cin >> jump[i];
    int answer = spfa(start, goal);
    if (answer < INF) cout << answer << '\n';
    else cout << "-1\n";
  }
}
