int n;
vector<int> jump;

vector<$Move> moves(int here) {
  return {here + jump[here], here - jump[here]};  // @if=!weights
  // @if=weights
  int k = jump[here];
  return {{here + k, 1}, {here - k, 1}};  // @if=presses
  return {{here + k, k}, {here - k, k}};  // @if=floors
  return {{here + k, 2 * k}, {here - k, -k}};  // @if=energy
  // @end
}

// @if=a-star
// @if=presses
#include <algorithm>
#include <cstdlib>
int longestJump() {
  int longest = 1;
  for (int i = 1; i <= n; i++)
    if (i + jump[i] <= n || i - jump[i] >= 1)
      longest = max(longest, jump[i]);
  return longest;
}

int longest;

// @end
#include <cstdlib>  // @if=floors
Cost estimate(int here, int goal) {
  return (abs(goal - here) + longest - 1) / longest;  // @if=presses
  return abs(goal - here);  // @if=floors
  return (goal > here ? 2 : 1) * (goal - here);  // @if=energy
}

// @end
// @search

// @if=weights
void show(Cost answer) {
  if (answer != INF) cout << answer << '\n';
  else cout << "-1\n";  // @if=presses
  else cout << "none\n";  // @if=!presses
}

// @end
int main() {
  while (cin >> n && n > 0) {
    int start, goal;
    cin >> start >> goal;
    jump.assign(n + 1, 0);
    for (int i = 1; i <= n; i++) cin >> jump[i];
    longest = longestJump();  // @if=a-star @if=presses
    // @if=!all
    cout << $search(start, goal) << '\n';  // @if=!weights
    show($search(start, goal));  // @if=weights
    // @end
    // @if=all
    vector<$Cost> answers = $search(start);
    for (int i = 1; i <= n; i++) {
      cout << i << '\t' << answers[i] << '\n';  // @if=!weights
      cout << i << '\t';  // @if=weights
      show(answers[i]);  // @if=weights
    }
    // @end
  }
}
