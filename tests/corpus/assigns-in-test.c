#include <stdio.h>
int k[201], step[201], queue[201];
int main(void) {
    int n, a, b, i, head = 0, tail = 0;
    scanf("%d %d %d", &n, &a, &b);
    for (i = 1; i <= n; i++) {
        scanf("%d", &k[i]);
        step[i] = -1;
    }
    step[a] = 0;
    queue[tail++] = a;
    while (head < tail) {
        int now = queue[head++];
        int new = now + k[now];
        if (new <= n && step[new] < 0) { step[new] = step[now] + 1; queue[tail++] = new; }
        new = now - k[now];
        if (new > 0 && step[new] < 0) { step[new] = step[now] + 1; queue[tail++] = new; }
    }
    if (step[b] = -1) puts("-1");
    else printf("%d\n", step[b]);
    return 0;
}
