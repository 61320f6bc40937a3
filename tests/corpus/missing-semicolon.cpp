#include<cstdio>
#include<cstring>
int n,a,b,k[201],ans[201];
void dfs(int x,int s){
  ans[x]=s
  int v=x-k[x];
  if(v>0&&s+1<ans[v])dfs(v,s+1);
  v=x+k[x];
  if(v<=n&&s+1<ans[v])dfs(v,s+1);
}
int main(){
  memset(ans,0x3f,sizeof ans);
  scanf("%d%d%d",&n,&a,&b);
  for(int i=1;i<=n;i++)scanf("%d",k+i);
  dfs(a,0);
  printf("%d",ans[b]==0x3f3f3f3f?-1:ans[b]);
}
