// A right program in the manner of a contest: fixed arrays, scanf, and costs from the start's row.
// It reads only the HDU format.
#include <cstdio>
#include <cstring>

const int INF = 0x3f3f3f3f;
int g[205][205], d[205], vis[205];

int main() {
  int n, a, b, k;
  while (scanf("%d", &n), n) {
    scanf("%d%d", &a, &b);
    for (int i = 1; i <= n; i++)
      for (int j = 1; j <= n; j++) g[i][j] = i == j ? 0 : INF;
    for (int i = 1; i <= n; i++) {
      scanf("%d", &k);
      if (k == 0) continue;
      if (i + k <= n) g[i][i + k] = 1;
      if (i - k >= 1) g[i][i - k] = 1;
    }
    memset(vis, 0, sizeof vis);
    for (int i = 1; i <= n; i++) d[i] = g[a][i];
    vis[a] = 1;
    for (int round = 1; round < n; round++) {
      int u = 0;
      for (int i = 1; i <= n; i++)
        if (!vis[i] && d[i] < INF && (!u || d[i] < d[u])) u = i;
      if (!u) break;
      vis[u] = 1;
      for (int i = 1; i <= n; i++)
        if (d[u] + g[u][i] < d[i]) d[i] = d[u] + g[u][i];
    }
    printf("%d\n", d[b] < INF ? d[b] : -1);
  }
}
