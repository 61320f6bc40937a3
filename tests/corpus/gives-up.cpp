#include <cstdio>
int n, a, b, k[205], best = 1e9, calls;
bool on[205];
void go(int x, int s) {
    if (x < 1 || x > n || on[x] || s >= best) return;
    if (++calls > 5000000) return;
    if (x == b) { best = s; return; }
    on[x] = true;
    go(x + k[x], s + 1);
    go(x - k[x], s + 1);
    on[x] = false;
}
int main() {
    scanf("%d%d%d", &n, &a, &b);
    for (int i = 1; i <= n; i++) scanf("%d", &k[i]);
    go(a, 0);
    printf("%d\n", best == 1e9 ? -1 : best);
}
