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

int floyd(int start, int goal) {
  vector<vector<int>> cost(n + 1, vector<int>(n + 1, INF));
  for (int here = 1; here <= n; here++) {
    cost[here][here] = 0;
    for (int to : {here + jump[here], here - jump[here]})
      if (to >= 1 && to <= n && to != here)
        cost[here][to] = price(here, to);
  }
  for (int mid = 1; mid <= n; mid++)
    for (int from = 1; from <= n; from++)
      for (int to = 1; to <= n; to++) {
        int first = cost[from][mid], rest = cost[mid][to];
        if (first == INF || rest == INF) continue;
        if (first + rest < cost[from][to])
          cost[from][to] = first + rest;
      }
  return cost[start][goal];
}

int main() {
  while (cin >> n && n > 0) {
    int start, goal;
    cin >> start >> goal;
    jump.assign(n + 1, 0);
    for (int i = 1; i <= n; i++) cin >> jump[i];
    int answer = floyd(start, goal);
    if (answer < INF) cout << answer << '\n';
    else cout << "-1\n";
  }
}
