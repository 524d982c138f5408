/* Recursive descent: expr = term {+|- term}, term = factor {*|/ factor}. */
#include <stdio.h>
#include <ctype.h>

char line[100], *at;
double expr(void), term(void), factor(void);

int main(void)
{
    while (scanf(" %99[^\n]", line) == 1) {
        at = line;
        printf("%-24s = %g\n", line, expr());
    }
    return 0;
}

char peek(void) { while (isspace(*at)) at++; return *at; }

double expr(void)
{
    double v = term();
    while (peek() == '+' || peek() == '-')
        if (*at++ == '+') v += term(); else v -= term();
    return v;
}

double term(void)
{
    double v = factor();
    for (;;)
        switch (peek()) {
        case '*': at++; v *= factor(); break;
        case '/': at++; v /= factor(); break;
        default: return v;
        }
}

double factor(void)
{
    double v = 0;
    if (peek() == '-') return at++, -factor();
    if (*at == '(') { at++; v = expr(); at++; return v; }
    while (isdigit(*at)) v = v * 10 + (*at++ - '0');
    return v;
}
