#include <iostream>
#define MVNum 10
using namespace std;
typedef char VerTexType;
typedef struct ArcNode { int adjvex; struct ArcNode *nextarc; } ArcNode;
typedef struct VNode { VerTexType data; ArcNode *firstarc; } VNode, AdjList[MVNum];
typedef struct { AdjList vertices; int vexnum, arcnum; } ALGraph;
bool visited[MVNum];

int LocateVex(const ALGraph &G, VerTexType v) {
	for (int i = 0; i < G.vexnum; ++i) if (G.vertices[i].data == v) return i;
	return -1;
}
void CreateUDG(ALGraph &G) {
	cin >> G.vexnum >> G.arcnum;
	for (int i = 0; i < G.vexnum; ++i) { cin >> G.vertices[i].data; G.vertices[i].firstarc = NULL; }
	for (int k = 0; k < G.arcnum; ++k) {
		VerTexType v1, v2;
		cin >> v1 >> v2;
		int i = LocateVex(G, v1), j = LocateVex(G, v2);
		G.vertices[i].firstarc = new ArcNode{j, G.vertices[i].firstarc};
		G.vertices[j].firstarc = new ArcNode{i, G.vertices[j].firstarc};
	}
}
void DFS(ALGraph G, int v) {      //按值传递整个图
	cout << G.vertices[v].data << " "; visited[v] = true;
	for (ArcNode *p = G.vertices[v].firstarc; p; p = p->nextarc)
		if (!visited[p->adjvex]) DFS(G, p->adjvex);
}
int main() {
	ALGraph G;
	CreateUDG(G);
	for (int v = 0; v < G.vexnum; v++) if (visited[v] == false) { DFS(G, v); cout << endl; }
	return 0;
}
