#include <stdio.h>
int main() {
    int n, a, b, k[256], d[256];
    while (scanf("%d%d%d", &n, &a, &b) != EOF) {
        for (int i = 1; i <= n; i++) { scanf("%d", k + i); d[i] = 999; }
        d[a] = 0;
        for (int round = 1; round < n; round++)
            for (int i = 1; i <= n; i++) {
                if (i + k[i] <= n && d[i] + 1 < d[i + k[i]]) d[i + k[i]] = d[i] + 1;
                if (i - k[i] >= 1 && d[i] + 1 < d[i - k[i]]) d[i - k[i]] = d[i] + 1;
            }
        printf("%d\n", d[b] == 999 ? -1 : d[b]);
    }
}
