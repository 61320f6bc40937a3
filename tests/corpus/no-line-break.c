#include <stdio.h>
#define INF 1000000
int g[205][205];
int main() {
    int n, a, b, i, j, m, x;
    while (scanf("%d", &n), n) {
        scanf("%d%d", &a, &b);
        for (i = 1; i <= n; i++)
            for (j = 1; j <= n; j++) g[i][j] = i == j ? 0 : INF;
        for (i = 1; i <= n; i++) {
            scanf("%d", &x);
            if (x == 0) continue;
            if (i + x <= n) g[i][i + x] = 1;
            if (i - x >= 1) g[i][i - x] = 1;
        }
        for (m = 1; m <= n; m++)
            for (i = 1; i <= n; i++)
                for (j = 1; j <= n; j++)
                    if (g[i][m] + g[m][j] < g[i][j]) g[i][j] = g[i][m] + g[m][j];
        printf("%d", g[a][b] < INF ? g[a][b] : -1);
    }
    return 0;
}
