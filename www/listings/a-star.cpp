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
  return 1;  // @cost=presses
  // return abs(to - from);  // @cost=floors
  // return (to > from ? 2 : 1) * (to - from);  // @cost=energy
}

int aStar(int start, int goal) {
  int longest = 1;  // @cost=presses
  for (int i = 1; i <= n; i++)  // @cost=presses
    if (i + jump[i] <= n || i - jump[i] >= 1)  // @cost=presses
      longest = max(longest, jump[i]);  // @cost=presses
  auto estimate = [&](int from) {
    return (abs(goal - from) + longest - 1) / longest;  // @cost=presses
    // return price(from, goal);  // @cost=floors,energy
  };
  using Entry = pair<int, int>;
  priority_queue<Entry, vector<Entry>, greater<>> heap;
  vector<int> cost(n + 1, INF);
  vector<bool> done(n + 1);
  cost[start] = 0;  // @start
  heap.push({estimate(start), start});  // @start
  while (!heap.empty()) {
    int here = heap.top().second;
    heap.pop();
    if (done[here]) continue;  // @drop
    done[here] = true;  // @take
    if (here == goal) return cost[here];  // @found
    for (int to : {here + jump[here], here - jump[here]}) {
      if (to < 1 || to > n) continue;  // @outside
      int total = cost[here] + price(here, to);
      if (total >= cost[to]) continue;  // @stays @no-better
      if (done[to]) continue;  // @too-late
      cost[to] = total;  // @new @improved
      heap.push({total + estimate(to), to});  // @new @improved
    }
  }
  return INF;  // @no-route
}

int main() {
  while (cin >> n && n > 0) {
    int start, goal;
    cin >> start >> goal;
    jump.assign(n + 1, 0);
    for (int i = 1; i <= n; i++) cin >> jump[i];
    int answer = aStar(start, goal);
    if (answer < INF) cout << answer << '\n';
    else cout << "-1\n";  // @cost=presses
    // else cout << "none\n";  // @cost=floors,energy
  }
}
