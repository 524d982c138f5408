//! The key `data` of a row.

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value, json};

use super::Json;
use crate::trace::data::{Array, Form, Grid, Life, Node, Nodes, Target, Thing};

impl Serialize for Json<'_, Thing> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("name", &self.0.name)?;
        map.serialize_entry("shape", &self.0.shape.to_string())?;
        match &self.0.form {
            Form::Value(cell) => {
                map.serialize_entry("value", &Json(&cell.value))?;
                map.serialize_entry("markers", &Map::new())?;
                map.serialize_entry("changed", &Vec::from_iter(cell.is_changed.then_some(0)))?;
            }
            Form::Array(array) => write_array(&mut map, array)?,
            Form::Grid(grid) => write_grid(&mut map, grid)?,
            Form::Nodes(nodes) => write_nodes(&mut map, nodes)?,
        }
        map.end()
    }
}

fn write_array<M: SerializeMap>(map: &mut M, array: &Array) -> Result<(), M::Error> {
    map.serialize_entry("items", &array.shown().map(|cell| Json(&cell.value)).collect::<Vec<_>>())?;
    let indexes: Vec<_> = array.shown().map(|cell| cell.index).collect();
    if !indexes.iter().copied().eq(0..array.length as i64) {
        map.serialize_entry("indexes", &indexes)?;
        map.serialize_entry("length", &array.length)?;
    }
    let markers = array.markers.iter().map(|marker| (marker.name.to_string(), json!(marker.index)));
    map.serialize_entry("markers", &markers.collect::<Map<_, _>>())?;
    map.serialize_entry(
        "changed",
        &array.shown().filter(|cell| cell.is_changed).map(|cell| cell.index).collect::<Vec<_>>(),
    )
}

fn write_grid<M: SerializeMap>(map: &mut M, grid: &Grid) -> Result<(), M::Error> {
    let rows =
        grid.cells.iter().map(|row| row.iter().map(|cell| Json(&cell.value)).collect::<Vec<_>>());
    map.serialize_entry("items", &rows.collect::<Vec<_>>())?;
    if [&grid.rows, &grid.columns] != grid.size.map(|size| 0..size as i64).each_ref() {
        map.serialize_entry("first", &[grid.rows.start, grid.columns.start])?;
        map.serialize_entry("size", &grid.size)?;
    }
    let markers = match &grid.markers {
        [Some(row), Some(column)] => {
            json!({ format!("{},{}", row.name, column.name): [row.index, column.index] })
        }
        [Some(row), None] => json!({ &*row.name: row.index }),
        _ => json!({}),
    };
    map.serialize_entry("markers", &markers)?;
    let cells = grid
        .rows
        .clone()
        .zip(&grid.cells)
        .flat_map(|(row, cells)| cells.iter().map(move |cell| (row, cell)));
    map.serialize_entry(
        "changed",
        &cells
            .filter(|(_, cell)| cell.is_changed)
            .map(|(row, cell)| [row, cell.index])
            .collect::<Vec<_>>(),
    )
}

fn write_nodes<M: SerializeMap>(map: &mut M, nodes: &Nodes) -> Result<(), M::Error> {
    map.serialize_entry(
        "nodes",
        &nodes.nodes.iter().map(|node| Among(node, nodes)).collect::<Vec<_>>(),
    )?;
    let own = nodes.pins.iter().filter(|pin| pin.is_in_top_frame);
    map.serialize_entry(
        "markers",
        &own.map(|pin| (pin.name.to_string(), id(&pin.target, nodes))).collect::<Map<_, _>>(),
    )?;
    map.serialize_entry(
        "changed",
        &nodes
            .nodes
            .iter()
            .filter(|node| node.has_changed())
            .map(|node| &node.id)
            .collect::<Vec<_>>(),
    )
}

/// A node, and those that its links lead to.
struct Among<'a>(&'a Node, &'a Nodes);

impl Serialize for Among<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (Self(node, nodes), mut map) = (self, serializer.serialize_map(None)?);
        map.serialize_entry("id", &node.id)?;
        map.serialize_entry("value", &Json(&node.value))?;
        let links =
            node.links.iter().map(|link| (link.member.to_string(), id(&link.target, nodes)));
        map.serialize_entry("links", &links.collect::<Map<_, _>>())?;
        match node.life {
            Life::Alive => {}
            Life::Lost => map.serialize_entry("lost", &true)?,
            Life::Freed => map.serialize_entry("freed", &true)?,
        }
        map.end()
    }
}

fn id(target: &Target, nodes: &Nodes) -> Value {
    match target {
        Target::Null(_) => Value::Null,
        Target::Unset => json!("?"),
        Target::Nowhere => json!("→×"),
        Target::Node(position) => json!(nodes.nodes[*position].id),
        Target::Cut(id) => json!(id),
    }
}
