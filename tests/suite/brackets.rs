//! Arrays, lists and trees in `--call`, as exercise sites write them.

use crate::support::{assert_says, with_case, with_program};

const PROGRAM: &str = r#"
typedef struct Cell { struct Cell *next; int value; } Cell, *List;
struct Twin { int value; struct Twin *prev, *next; };
struct Node { int value; struct Node *left, *right; };
struct Mirror { struct Mirror *right, *left, *parent; char letter; };
struct Pair { char name[8]; struct Pair *child[2]; };

void list(Cell *c) { if (c) { printf("%d ", c->value); list(c->next); free(c); } }
void by_address(Cell **c) { list(*c); }
void by_reference(List &c) { list(c); }
void lists(Cell **all, int n) { for (int i = 0; i < n; i++) { list(all[i]); printf("| "); } }
void back(struct Twin *t) { while (t->next) t = t->next; for (; t; t = t->prev) printf("%d ", t->value); }
void tree(struct Node *t) {
    if (!t) { printf("."); return; }
    printf("(%d", t->value); tree(t->left); tree(t->right); printf(")");
}
void up(struct Mirror *m) { while (m->left) m = m->left; for (; m; m = m->parent) putchar(m->letter); }
void names(struct Pair *p) { if (p) { names(p->child[0]); printf("%s ", p->name); names(p->child[1]); } }
void array(double a[], int n) { while (n--) printf("%g ", *a++); }
void text(char *s) { printf("%s", s); }
void grid(int g[][2], int **rows) { printf("%d %d", g[1][0], rows[1][2]); }
"#;

fn printed(call: &str) -> String {
    with_program(PROGRAM, &format!("run program.c --call '{call}'")).ok().trim_end().to_owned()
}

#[test]
fn a_node_with_one_link_makes_a_list() {
    let tree = with_case("student/list_fragment.c", "tree program.c --call 'len([1,2,3])'").ok();
    assert!(tree.lines().next().unwrap().contains(" = 3"), "{tree}");
    for function in ["list", "by_address", "by_reference"] {
        assert_eq!(printed(&format!("{function}([4, -5, 2 * 3])")), "4 -5 6");
        assert_eq!(printed(&format!("{function}([])")), "");
    }
    assert_eq!(printed("lists([[1,2],[],[3]], 3)"), "1 2 | | 3 |");
    assert_eq!(printed("back([1,2,3])"), "3 2 1");
}

#[test]
fn a_node_with_two_links_makes_a_tree_in_level_order() {
    for (written, shape) in [
        ("[1,2,3,null,4]", "(1(2.(4..))(3..))"),
        ("[1,null,2,3]", "(1.(2(3..).))"),
        ("[5,4,7,3,null,2,null,-1,null,9]", "(5(4(3(-1..).).)(7(2(9..).).))"),
        ("[1,NULL,nullptr,null,null]", "(1..)"),
        ("[null]", "."),
        ("[]", "."),
    ] {
        assert_eq!(printed(&format!("tree({written})")), shape);
    }
    assert_eq!(printed("up([A,B,C,\"d\"])"), "dBA");
    assert_eq!(printed("names([\"top\",\"left\",\"right\"])"), "left top right");
}

#[test]
fn any_other_pointer_gets_an_array() {
    assert_eq!(printed("array([1, 2.5], 2)"), "1 2.5");
    assert_eq!(printed("array([], 0)"), "");
    assert_eq!(printed("text([\"h\",\"i\"])"), "hi");
    assert_eq!(printed("grid([[1,2],[3,4]], [[5],[6,7,8]])"), "3 8");
    let past = with_program(PROGRAM, "run program.c --call 'array([1, 2], 3)'").fails(1);
    assert_says(&past, &["out of bounds"]);
}

#[test]
fn a_list_may_be_as_long_as_the_limit() {
    let call = |length| format!("list([{}])", vec!["7"; length].join(","));
    assert_eq!(printed(&call(1000)).matches('7').count(), 1000);
    let refused = with_program(PROGRAM, &format!("run program.c --call '{}'", call(1001)));
    assert_says(&refused.fails(1), &["at most 1000"]);
}
