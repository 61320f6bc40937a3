#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int INF = 1e9;
int n;
vector<int> jump, cost;

int price(int from, int to) {
  return 1;  // @cost=presses
  // return abs(to - from);  // @cost=floors
  // return (to > from ? 2 : 1) * (to - from);  // @cost=energy
}

void enter(int here) {  // @take
  for (int to : {here + jump[here], here - jump[here]}) {
    if (to < 1 || to > n) continue;  // @outside
    int total = cost[here] + price(here, to);
    if (total >= cost[to]) continue;  // @stays @no-better
    cost[to] = total;  // @new @improved
    enter(to);  // @new @improved
  }
}  // @backtrack

int dfs(int start, int goal) {
  cost.assign(n + 1, INF);
  cost[start] = 0;  // @start
  enter(start);  // @start
  return cost[goal];  // @found @no-route
}

int main() {
  while (cin >> n && n > 0) {
    int start, goal;
    cin >> start >> goal;
    jump.assign(n + 1, 0);
    for (int i = 1; i <= n; i++) cin >> jump[i];
    int answer = dfs(start, goal);
    if (answer < INF) cout << answer << '\n';
    else cout << "-1\n";  // @cost=presses
    // else cout << "none\n";  // @cost=floors,energy
  }
}
