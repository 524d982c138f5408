//! Nothing in a picture overlaps or leaves its frame, for real programs and for random links.

use std::fmt::Write;
use std::path::Path;
use std::rc::Rc;

use super::{Picture, Places, scenes};
use crate::session::{EXAMPLES, compiled};
use crate::trace::data::{Audience, DataPlan, Form};
use crate::trace::{Excerpt, Host, Plan, Row, Tape, Tracer};
use crate::view::scene::{Scene, Shape};
use crate::view::{Language, Words};

fn rows(text: &str, input: &str) -> Vec<Row> {
    let program = compiled(text);
    let data = Some(Rc::new(DataPlan::new(program.clone(), Audience::Reader)));
    let (plan, host) = (Plan { data, ..Plan::new(program) }, Host::new(Tape::complete(input)));
    let mut tracer = Tracer::new(plan);
    host.finish(Excerpt::collect(&mut tracer, &"..60".parse().unwrap(), 60, &host))
        .map(|it| it.rows)
        .unwrap_or_default()
}

fn pictures(rows: &[Row]) -> Vec<Picture> {
    let mut places = Places::for_rows(rows);
    rows.iter().map(|row| Picture::new(&row.data, &mut places)).collect()
}

/// Returns how many shapes there were.
fn check(name: &str, rows: &[Row]) -> usize {
    let (pictures, words) = (pictures(rows), Words::new(Language::English, str::to_owned));
    let scenes = scenes(&pictures.iter().collect::<Vec<_>>(), (440, 220), &words);
    for (scene, row) in scenes.iter().zip(1..) {
        if let Some(fault) = fault(scene) {
            panic!("{name}, row {row}: {fault}\n{}", scene.description.replace("; ", "\n"));
        }
    }
    scenes.iter().map(|scene| scene.shapes.len()).sum()
}

fn fault(scene: &Scene) -> Option<String> {
    let is_inside = |&(x, y): &(usize, usize)| x <= scene.width && y <= scene.height;
    for (index, shape) in scene.shapes.iter().enumerate() {
        match shape {
            Shape::Arrow(arrow) if !arrow.points.iter().all(is_inside) => {
                return Some(format!("the arrow {} leaves the scene", arrow.name));
            }
            Shape::Block(block) => {
                if !is_inside(&(block.area.x + block.area.width, block.area.bottom())) {
                    return Some(format!("{} leaves the scene", block.name));
                }
                for earlier in &scene.shapes[..index] {
                    if let Shape::Block(other) = earlier
                        && (other.area.overlaps(block.area) || other.id == block.id)
                    {
                        return Some(format!("{other:?} meets {block:?}"));
                    }
                }
            }
            _ => {}
        }
    }
    None
}

#[test]
fn the_bundled_programs_and_the_coursework_are_tidy() {
    let bundled: usize = EXAMPLES.iter().map(|it| check(it.name, &rows(it.text, "6 4\n"))).sum();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/coursework");
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let programs = paths.filter(|path| path.extension().is_some_and(|it| it == "c" || it == "cpp"));
    let coursework = programs.map(|path| {
        let input = std::fs::read_to_string(path.with_extension("in")).unwrap_or_default();
        check(path.to_str().unwrap(), &rows(&std::fs::read_to_string(&path).unwrap(), &input))
    });
    assert!(bundled > 5000 && coursework.sum::<usize>() > 5000);
}

/// Links nodes at random, so that there are rings, shared nodes, lost ones and dangling links.
fn tangle(seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let (links, count) = (random.usize(1..4), random.usize(1..14));
    let members = ["a", "b", "c"].map(|it| format!("struct N *{it};"))[..links].concat();
    let mut steps = String::new();
    for step in 0..12 {
        let (one, other) = (random.usize(..count), random.usize(..count));
        let member = ["a", "b", "c"][random.usize(..links)];
        let change = match random.usize(..8) {
            0 => format!("free(all[{one}]); all[{one}] = NULL;"),
            1 => format!("all[{one}] = NULL;"),
            2 => format!("at = all[{one}];"),
            _ => format!("if (all[{one}]) all[{one}]->{member} = all[{other}];"),
        };
        writeln!(steps, "if (step == {step}) {{ {change} }}").unwrap();
    }
    let scale = [1, 37, 90_001][random.usize(..3)];
    format!(
        "struct N {{ int key; {members} }} *all[{count}];
        void go(struct N *at, int step) {{ {steps} if (step < 12) go(at, step + 1); }}
        int main() {{
            for (int i = 0; i < {count}; i++) {{
                all[i] = calloc(1, sizeof(struct N));
                all[i]->key = i * {scale};
                if (i) all[(i - 1) / {links}]->{} = all[i];
            }}
            go(all[0], 0);
        }}",
        if links == 1 { "a" } else { "b" }
    )
}

#[test]
fn tangled_nodes_are_tidy() {
    for seed in 0..150 {
        assert!(check(&format!("seed {seed}"), &rows(&tangle(seed), "")) > 0);
    }
}

#[test]
fn nodes_keep_their_columns_while_a_list_is_reversed_or_a_tree_grows() {
    for name in ["list_reversal", "search_tree"] {
        let example = EXAMPLES.iter().find(|it| it.name == name).unwrap();
        let mut columns = std::collections::BTreeMap::new();
        for (thing, layout) in pictures(&rows(example.text, "8\n")).iter().flat_map(|it| &it.0) {
            let Form::Nodes(nodes) = &thing.form else { continue };
            for (node, column) in nodes.nodes.iter().zip(&layout.columns) {
                assert_eq!(columns.entry(node.id.clone()).or_insert(*column), column, "{name}");
            }
        }
        assert_eq!(columns.len(), 8);
    }
}
