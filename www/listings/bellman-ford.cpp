#include <cstdlib>
#include <iostream>
#include <queue>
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

int spfa(int start, int goal) {
  vector<int> cost(n + 1, INF);
  vector<bool> queued(n + 1);
  queue<int> q;
  cost[start] = 0;  // @start
  q.push(start);  // @start
  while (!q.empty()) {
    int here = q.front();  // @take
    q.pop();  // @take
    queued[here] = false;  // @take
    for (int to : {here + jump[here], here - jump[here]}) {
      if (to < 1 || to > n) continue;  // @outside
      int total = cost[here] + price(here, to);
      if (total >= cost[to]) continue;  // @stays @no-better
      cost[to] = total;  // @new @improved
      if (!queued[to]) q.push(to);  // @new @improved
      queued[to] = true;  // @new @improved
    }
  }
  return cost[goal];  // @found @no-route
}

int main() {
  while (cin >> n && n > 0) {
    int start, goal;
    cin >> start >> goal;
    jump.assign(n + 1, 0);
    for (int i = 1; i <= n; i++) cin >> jump[i];
    int answer = spfa(start, goal);
    if (answer < INF) cout << answer << '\n';
    else cout << "-1\n";  // @cost=presses
    // else cout << "none\n";  // @cost=floors,energy
  }
}
