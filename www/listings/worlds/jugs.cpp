#include <algorithm>
#include <map>
int n, sizeA, sizeB, wanted;
// States are numbered from 1, and state n is the goal.
vector<int> inA = {0}, inB = {0};
map<pair<int, int>, int> numbers;

// Every state with the wanted amount is the one goal.
int stateOf(int a, int b) {
  return a == wanted || b == wanted ? n : numbers[{a, b}];
}

vector<$Move> moves(int here) {
  if (here == n) return {};
  int a = inA[here], b = inB[here];
  int aToB = min(a, sizeB - b), bToA = min(b, sizeA - a);
  vector<$Move> found;
  // Fill a jug, empty one, or pour one into the other.
  for (int to : {stateOf(sizeA, b), stateOf(a, sizeB),
                 stateOf(0, b), stateOf(a, 0),
                 stateOf(a - aToB, b + aToB),
                 stateOf(a + bToA, b - bToA)})
    if (to != here) found.push_back(to);  // @if=!weights
    if (to != here) found.push_back({to, 1});  // @if=weights
  return found;
}

// @if=a-star
// The jugs give no clue to how far the goal is.
Cost estimate(int, int) { return 0; }

// @end
// @search

void show($Cost answer) {
  if (answer == $unreached) cout << "none\n";
  else cout << answer << '\n';
}

int main() {
  cin >> sizeA >> sizeB >> wanted;
  for (int a = 0; a <= sizeA; a++)
    for (int b = 0; b <= sizeB; b++) {
      // Every move leaves some jug full or empty.
      if (a % sizeA != 0 && b % sizeB != 0) continue;
      if (a == wanted || b == wanted) continue;
      numbers[{a, b}] = inA.size();
      inA.push_back(a);
      inB.push_back(b);
    }
  n = inA.size();
  int start = stateOf(0, 0), goal = n;  // @if=!all
  show($search(start, goal));  // @if=!all
  // @if=all
  int start = stateOf(0, 0);
  vector<$Cost> answers = $search(start);
  for (int i = 1; i <= n; i++) {
    if (i == n) cout << "goal\t";
    else cout << inA[i] << ',' << inB[i] << '\t';
    show(answers[i]);
  }
  // @end
}
