bool drop(int *cell, bool is_owned) { delete cell; return is_owned; }
int main() { drop(new int(1), true); }
