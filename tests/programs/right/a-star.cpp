#include <algorithm>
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

int aStar(int start, int goal) {
  int longest = 1;
  for (int i = 1; i <= n; i++)
    if (i + jump[i] <= n || i - jump[i] >= 1)
      longest = max(longest, jump[i]);
  auto estimate = [&](int from) {
    return (abs(goal - from) + longest - 1) / longest;
  };
  using Entry = pair<int, int>;
  priority_queue<Entry, vector<Entry>, greater<>> heap;
  vector<int> cost(n + 1, INF);
  vector<bool> done(n + 1);
  cost[start] = 0;
  heap.push({estimate(start), start});
  while (!heap.empty()) {
    int here = heap.top().second;
    heap.pop();
    if (done[here]) continue;
    done[here] = true;
    if (here == goal) return cost[here];
    for (int to : {here + jump[here], here - jump[here]}) {
      if (to < 1 || to > n) continue;
      int total = cost[here] + price(here, to);
      if (total >= cost[to]) continue;
      if (done[to]) continue;
      cost[to] = total;
      heap.push({total + estimate(to), to});
    }
  }
  return INF;
}

int main() {
  while (cin >> n && n > 0) {
    int start, goal;
    cin >> start >> goal;
    jump.assign(n + 1, 0);
    for (int i = 1; i <= n; i++) cin >> jump[i];
    int answer = aStar(start, goal);
    if (answer < INF) cout << answer << '\n';
    else cout << "-1\n";
  }
}
