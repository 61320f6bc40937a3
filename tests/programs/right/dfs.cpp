#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int INF = 1e9;
int n;
vector<int> jump, cost;

int price(int from, int to) {
  return 1;
}

void enter(int here) {
  for (int to : {here + jump[here], here - jump[here]}) {
    if (to < 1 || to > n) continue;
    int total = cost[here] + price(here, to);
    if (total >= cost[to]) continue;
    cost[to] = total;
    enter(to);
  }
}

int dfs(int start, int goal) {
  cost.assign(n + 1, INF);
  cost[start] = 0;
  enter(start);
  return cost[goal];
}

int main() {
  while (cin >> n && n > 0) {
    int start, goal;
    cin >> start >> goal;
    jump.assign(n + 1, 0);
    for (int i = 1; i <= n; i++) cin >> jump[i];
    int answer = dfs(start, goal);
    if (answer < INF) cout << answer << '\n';
    else cout << "-1\n";
  }
}
