main()
{
    int n, *p;
    char s[16];
    scanf("%d", &n);
    p = (int *)malloc(n * sizeof(int));
    fill(p, n);
    strcpy(s, "age");
    printf("%s=%d len=%d root=%.3f abs=%d %c\n", s, p[n - 1], (int)strlen(s), sqrt(2.0), abs(-n), toupper(s[0]));
    free(p);
}
fill(int *p, int n)
{
    if (n == 1) return p[0] = 10;
    return p[n - 1] = fill(p, n - 1) + 2;
}
