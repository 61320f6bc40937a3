#include <array>
#include <cstdio>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

enum Way { Up, Down = -1 };
struct Node {
  int floor, presses;
  bool operator<(const Node &other) const { return presses > other.presses; }
};
struct Solver {
  int calls = 0;
  int depth(int left) {
    calls++;
    if (left == 0) return 0;
    return 1 + depth(left - 1);
  }
};
int n, a, b, k[205], grid[205][205], huge[1000000];
queue<Node> q;

int search(vector<int> &dist) {
  vector<bool> seen(n + 1);
  q.push({a, 0});
  seen[a] = true;
  while (!q.empty()) {
    Node now = q.front();
    q.pop();
    dist[now.floor] = now.presses;
    for (int way : {Up, Down}) {
      int next = now.floor + (way == Up ? 1 : -1) * k[now.floor];
      if (next < 1 || next > n || seen[next]) continue;
      seen[next] = true;
      q.push({next, now.presses + 1});
    }
  }
  return dist[b];
}

int main() {
  scanf("%d %d %d", &n, &a, &b);
  for (int i = 1; i <= n; i++) scanf("%d", &k[i]);
  vector<int> dist(n + 1, -1);
  int answer;
  answer = search(dist);
  printf("%d", answer);
  string brief = "lift", lengthy(30, 'x');
  array<char, 2> letters = {'a', '\n'};
  vector<vector<long long>> rows(2, vector<long long>(2, -5000000000LL));
  deque<int> ends = {2, 3};
  ends.push_front(1);
  stack<double> pile;
  pile.push(1);
  pile.push(2.5);
  priority_queue<Node> heap;
  for (int i : {3, 1, 2}) heap.push({i, i});
  tuple<int, bool, Way> triple = {1, true, Down};
  set<int> sorted = {3, 1, 2};
  map<string, pair<int, unsigned>> named = {{"b", {2, -1}}, {"a", {1, 0}}};
  int *pointer = &k[2], *none = nullptr;
  auto [first, second] = named["a"];
  int sum = 0;
  auto add = [&](int more) {
    sum += more;
  };
  add(4);
  Solver solver;
  solver.depth(2);
  grid[1][2] = 7;
  rows[1][0] = 8;
  puts("!");
  return 0;
}
