//! A picture agrees with memory, and drawing it changes nothing.
//!
//! Each generated program changes its data at random, and prints it just before every call. So the
//! output of a row that ends with a call says what its picture has to hold.

use std::fmt::Write;

use serde_json::{Value, json};

use super::thing;
use crate::generate;
use crate::support::{Folder, c_programs_in, with_program};

const STRUCTURES: &str = r#"
typedef struct Cell { int key; struct Cell *next; } Cell;
typedef struct Node { int key; struct Node *left, *right; } Node;
int row[7], grid[3][4], pile[40], top, count;
Cell *list;
Node *tree;

void push(int key) { Cell *cell = malloc(sizeof *cell); cell->key = key; cell->next = list; list = cell; }
void drop() { if (list) { Cell *first = list; list = list->next; free(first); } }
void turn() {
    Cell *done = NULL;
    while (list) { Cell *next = list->next; list->next = done; done = list; list = next; }
    list = done;
}
void plant(Node **at, int key) {
    if (*at) plant(key < (*at)->key ? &(*at)->left : &(*at)->right, key);
    else { *at = calloc(1, sizeof(Node)); (*at)->key = key; }
}
void rotate() {
    if (tree && tree->left) { Node *up = tree->left; tree->left = up->right; up->right = tree; tree = up; }
}
void tell_tree(Node *node) {
    if (!node) { printf("null"); return; }
    printf("[%d,", node->key); tell_tree(node->left); printf(","); tell_tree(node->right); printf("]");
}
void tell() {
    printf("{\"count\":%d,\"row\":[", count);
    for (int i = 0; i < 7; i++) printf("%s%d", i ? "," : "", row[i]);
    printf("],\"grid\":[");
    for (int r = 0; r < 3; r++)
        for (int c = 0; c < 4; c++) printf("%s%d%s", c ? "," : r ? ",[" : "[", grid[r][c], c == 3 ? "]" : "");
    printf("],\"pile\":[");
    for (int i = 0; i < top; i++) printf("%s%d", i ? "," : "", pile[i]);
    printf("],\"list\":[");
    for (Cell *at = list; at; at = at->next) printf("%s%d", at == list ? "" : ",", at->key);
    printf("],\"tree\":");
    tell_tree(tree);
    printf("}");
}"#;

fn program(seed: u64) -> String {
    let (mut random, mut cases) = (fastrand::Rng::with_seed(seed), String::new());
    for step in 0..16 {
        write!(cases, "case {step}: ").unwrap();
        for _ in 0..random.usize(..4) {
            let (key, at) = (random.i32(-99..100), random.usize(..12));
            let change = match random.usize(..10) {
                0 => format!("row[{}] = {key};", at % 7),
                1 => format!("grid[{}][{}] = {key};", at / 4, at % 4),
                2 => format!("if (top < 40) pile[top++] = {key};"),
                3 => "if (top > 0) top--;".into(),
                4 | 5 => format!("push({key});"),
                6 => ["drop();", "turn();", "rotate();"][at % 3].into(),
                7 | 8 => format!("plant(&tree, {key});"),
                _ => format!("count += {};", key % 2),
            };
            cases += &change;
        }
        cases += " break;\n";
    }
    // The case that is never reached has every program use every structure.
    format!(
        "{STRUCTURES}
        void go(int step) {{
            switch (step) {{ {cases} case 99: row[0] = grid[0][0] = 0; pile[top++] = count++; top--; default: return; }}
            tell();
            go(step + 1);
        }}
        int main() {{ go(0); }}"
    )
}

fn node<'a>(thing: &'a Value, id: &Value) -> &'a Value {
    thing["nodes"].as_array().unwrap().iter().find(|node| node["id"] == *id).unwrap()
}

/// The id of the live node that no link leads to.
fn first(thing: &Value) -> Value {
    let nodes = || thing["nodes"].as_array().unwrap().iter().filter(|it| it["freed"].is_null());
    let targets: Vec<_> =
        nodes().flat_map(|it| it["links"].as_object().unwrap().values()).collect();
    nodes().map(|node| &node["id"]).find(|id| !targets.contains(id)).cloned().unwrap_or_default()
}

fn list(thing: &Value) -> Value {
    let is_node = |id: &Value| !id.is_null();
    let next = |id: &Value| Some(node(thing, id)["links"]["next"].clone()).filter(is_node);
    let ids = std::iter::successors(Some(first(thing)).filter(is_node), next);
    ids.map(|id| node(thing, &id)["value"].clone()).collect()
}

fn tree(thing: &Value, id: &Value) -> Value {
    if id.is_null() {
        return Value::Null;
    }
    let (key, links) = (&node(thing, id)["value"], &node(thing, id)["links"]);
    json!([key, tree(thing, &links["left"]), tree(thing, &links["right"])])
}

#[test]
fn a_picture_holds_what_the_program_prints_and_marks_what_differs() {
    for seed in 0..16 {
        let rows = with_program(program(seed), "trace program.c -f json --data --only go").json();
        let mut before = json!({"row": vec![0; 7], "count": 0});
        for row in &rows[..16] {
            let told: Value = serde_json::from_str(row["output"].as_str().unwrap()).unwrap();
            let drawn = json!({
                "count": thing(row, "count")["value"],
                "row": thing(row, "row")["items"],
                "grid": thing(row, "grid")["items"],
                "pile": thing(row, "pile")["items"],
                "list": list(thing(row, "list")),
                "tree": tree(thing(row, "tree"), &first(thing(row, "tree"))),
            });
            assert_eq!(drawn, told, "seed {seed}, row {}", row["row"]);

            let changed: Value =
                (0..7).filter(|&it| told["row"][it] != before["row"][it]).collect();
            assert_eq!(thing(row, "row")["changed"], changed, "seed {seed}, row {}", row["row"]);
            let is_marked = thing(row, "count")["changed"] != json!([]);
            assert_eq!(is_marked, told["count"] != before["count"], "seed {seed}");
            assert!(!row["data"].to_string().contains("lost"), "seed {seed}");
            before = told;
        }
    }
}

#[test]
fn drawing_never_changes_a_run_or_accuses_it() {
    let generated = (0..8).map(|seed| generate::program(seed).into_folder());
    let paths = ["tests/coursework", "tests/cases/data"].into_iter().flat_map(c_programs_in);
    for folder in generated.chain(paths.map(|path| Folder::with_copy_of(&path))) {
        let command = "trace program.c -f json --rows ..60";
        let (plain, drawn) = (folder.run(command), folder.run(&format!("{command} --data")));
        let mut rows = drawn.json();
        for row in &mut rows {
            assert!(row.as_object_mut().unwrap().remove("data").is_some());
        }
        assert_eq!(
            (rows, drawn.status, &drawn.stderr),
            (plain.json(), plain.status, &plain.stderr)
        );
    }
}
