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
        for (int sign = 1; sign >= -1; sign -= 2) {
            int to = t.floor + sign * k[t.floor];
            if (to < 1 || to > b) continue;
            if (vis[to]) continue;
            vis[to] = true;
            q.push({to, t.step + 1});
        }
    }
    cout << -1 << endl;
    return 0;
}
