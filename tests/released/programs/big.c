int main(void) { int big[100000]; big[0] = 0; return big[0]; }
