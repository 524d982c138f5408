//! A page for the test that gives one scene to every format.

use minijinja::context;
use minijinja::value::Serde;

use super::scenes::Scenes;
use super::{STYLE, import_map};
use crate::export::template::Markup;
use crate::view::scene::{Color, Scene};

const PAGE: &str = r#"<!doctype html><meta charset="utf-8">
<style>{{ style | safe }} :root { {% for it in palette %}--{{ it.name }}: #{{ it.rgb }}; {% endfor %} }</style>
<script type="importmap">{{ import_map | tojson }}</script>
<body><script type="module">
import { unpackPictures } from "player/replay.js";
import { stage } from "player/scene.js";
stage(document.body)(unpackPictures({{ scenes | tojson }})[0].scenes[0], 2, 0);
</script>"#;

pub fn page_showing(scene: Scene) -> String {
    let mut scenes = Scenes::default();
    scenes.add(&[scene]);
    let context = context! {
        style => STYLE,
        palette => Serde(Color::palette()),
        scenes => Serde(scenes),
        import_map => Serde(import_map()),
    };
    Markup::Html.render(PAGE, context)
}
