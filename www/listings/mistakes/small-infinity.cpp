#include <iostream>
#include <vector>
using namespace std;

const int INF = 0x3f;  // @fault
// const int INF = 1e9;  // @fix
int n;
vector<int> jump, cost;

void enter(int here, int goal) {
  if (here == goal) return;
  for (int to : {here + jump[here], here - jump[here]}) {
    if (to < 1 || to > n) continue;
    int total = cost[here] + 1;
    if (total >= cost[to]) continue;
    cost[to] = total;
    enter(to, goal);
  }
}

int dfs(int start, int goal) {
  cost.assign(n + 1, INF);
  cost[start] = 0;
  enter(start, goal);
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
