#include <iostream>
#include <queue>
using namespace std;
struct node { int floor, step; };
int n, a, b, k[205];
bool vis[205];
int main() {
    cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) cin >> k[i];
    queue<node> q;
    q.push({a, 0});
    vis[a] = true;
    while (!q.empty()) {
        node t = q.front();
        q.pop();
        if (t.floor == b) {
            cout << t.step << endl;
            return 0;
        }
        int up = t.floor + k[t.floor], down = t.floor - k[t.floor];
        if (up <= b && !vis[up]) { vis[up] = true; q.push({up, t.step + 1}); }
        if (down >= 1 && !vis[down]) { vis[down] = true; q.push({down, t.step + 1}); }
    }
    cout << -1 << endl;
    return 0;
}
