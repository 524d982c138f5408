//! What a slide has to know of its template: where things go, the fonts, and whether it is dark.

use roxmltree::{Document, Node};
use serde::Serialize;

use super::package::{Package, TemplateError, lacks};
use crate::view::deck::Page;
use crate::view::scene::Area;

const USUAL_CHINESE_FONT: &str = "Microsoft YaHei";
/// The sides that the standard allows a slide, in English Metric Units.
const SIDES: std::ops::RangeInclusive<usize> = 914_400..=51_206_400;
const MOST_MASTERS: usize = 8;
const TITLES: [&str; 2] = ["title", "ctrTitle"];
const MARGINAL: [&str; 4] = ["dt", "ftr", "sldNum", "hdr"];

#[derive(Serialize)]
pub struct Look {
    #[serde(skip)]
    pub page: Page,
    /// How long one point of the page is. It is shorter where the template leaves little room.
    pub point: usize,
    pub plain: Layout,
    pub cover: Option<Layout>,
    /// Whether its text is light.
    is_dark: bool,
    /// Whether the theme's colour for text is the right one for that.
    has_text_color: bool,
    /// A plain ground for the body, where the template has a picture or a drawing there.
    backdrop: Option<Area>,
    chinese_title_font: String,
    chinese_font: String,
}

#[derive(Serialize)]
pub struct Layout {
    #[serde(skip)]
    pub path: String,
    title: Option<Placeholder>,
    subtitle: Option<Placeholder>,
}

#[derive(Serialize)]
struct Placeholder {
    kind: String,
    index: Option<String>,
}

impl Look {
    /// That of the master with the most room, as another may be meant for title slides.
    pub fn of(package: &Package, main: &str, presentation: Node) -> Result<Self, TemplateError> {
        let listed = child(presentation, "sldMasterIdLst").into_iter().flat_map(|it| it.children());
        let paths = listed.filter_map(|node| {
            let id = node.attributes().find(|it| it.namespace().is_some() && it.name() == "id")?;
            package.parts[main].relationships.iter().find(|it| it.id == id.value())
        });
        let looks =
            paths.take(MOST_MASTERS).map(|it| Self::of_master(package, &it.target, presentation));
        let room = |Self { page, point, .. }: &Self| {
            (page.body.width * point) as u64 * (page.body.height * point) as u64
        };
        let looks = looks.collect::<Result<Vec<_>, _>>()?;
        // The first is the usual one, so another has to be clearly better.
        let better = |best, next| if room(&next) > room(&best) / 5 * 6 { next } else { best };
        looks.into_iter().reduce(better).ok_or_else(|| lacks("slideMaster"))
    }

    fn of_master(package: &Package, path: &str, presentation: Node) -> Result<Self, TemplateError> {
        let master = package.xml(path)?;
        let theme = package.targets(path, "theme").next().ok_or_else(|| lacks("theme"))?;
        let theme = package.xml(theme)?;
        let (master, theme) = (master.root_element(), theme.root_element());

        let mut paths: Vec<_> = package.targets(path, "slideLayout").collect();
        paths.sort_by_key(|path| (path.len(), *path));
        paths.dedup();
        let layouts = paths.iter().map(|path| package.xml(path)).collect::<Result<Vec<_>, _>>()?;
        let layouts: Vec<_> =
            paths.into_iter().zip(layouts.iter().map(Document::root_element)).collect();
        let plain = layouts
            .iter()
            .min_by_key(|(_, layout)| clutter(*layout))
            .ok_or_else(|| lacks("slideLayout"))?;
        let cover = layouts.iter().find(|(_, layout)| is_cover(*layout));
        let for_text = layouts
            .iter()
            .map(|it| it.1)
            .find(|it| matches!(it.attribute("type"), Some("obj" | "tx")));

        let size = child(presentation, "sldSz")
            .and_then(|size| Some((number(size, "cx")?, number(size, "cy")?)));
        let (width, height) = size
            .filter(|it| SIDES.contains(&it.0) && SIDES.contains(&it.1))
            .ok_or_else(|| lacks("sldSz"))?;
        let whole = Area::sized(width, height);
        let place = |layout: Option<Node>, kinds: &[&str]| {
            let inherited = if kinds.contains(&"title") { kinds } else { &["body"] };
            let own = layout.and_then(|layout| area(placeholder(layout, kinds)?, whole));
            own.or_else(|| area(placeholder(master, inherited)?, whole))
        };
        let title = placeholder(plain.1, &TITLES).and_then(|_| place(Some(plain.1), &TITLES));
        let (mut page, point) = page(whole, title, place(for_text, &["body", "obj"]));
        let own_size =
            style(plain.1, master, &TITLES, "titleStyle").find_map(|it| number(it, "sz"));
        page.title_size = own_size.map_or(page.title_size, |size| {
            (size.saturating_mul(127) / point).clamp(12, page.title_size)
        });
        if let Some(&(_, cover)) = cover {
            page.cover_title =
                place(Some(cover), &TITLES).map_or(page.cover_title, |it| in_points(it, point));
            let subtitle =
                placeholder(cover, &["subTitle"]).and_then(|_| place(Some(cover), &["subTitle"]));
            let under = Area { y: page.cover_title.bottom(), height: 40, ..page.cover_title };
            page.cover_subtitle = subtitle.map_or(under, |it| in_points(it, point));
        }

        let is_light = |color: Node| is_light(color, master, theme);
        let is_theme_light = named_color("tx1", master, theme).and_then(is_light).unwrap_or(false);
        let mut body_styles =
            style(for_text.unwrap_or(master), master, &["body", "obj"], "bodyStyle");
        let is_dark = body_styles
            .find_map(|it| is_light(child(it, "solidFill")?.first_element_child()?))
            .unwrap_or(is_theme_light);
        let ground = [plain.1, master].into_iter().find_map(|it| descend(it, &["cSld", "bg"]));
        let hides_text =
            |it: Node| it.tag_name().name() == "blipFill" || is_light(it) == Some(is_dark);
        let is_busy = ground.is_some_and(|ground| ground.descendants().any(hides_text))
            || is_drawn_on(page.body, [plain.1, master], whole, point);
        let own_font =
            style(plain.1, master, &TITLES, "titleStyle").find_map(|it| typeface(child(it, "ea")?));
        let own_font = own_font.filter(|name| !name.starts_with('+')).map(str::to_owned);
        Ok(Self {
            page,
            point,
            plain: Layout::new(plain),
            cover: cover.map(Layout::new),
            is_dark,
            has_text_color: is_dark == is_theme_light,
            backdrop: is_busy.then(|| backdrop(page)),
            chinese_title_font: own_font
                .unwrap_or_else(|| chinese_font(theme, "majorFont", "+mj-ea")),
            chinese_font: chinese_font(theme, "minorFont", "+mn-ea"),
        })
    }
}

impl Layout {
    fn new(&(path, layout): &(&str, Node)) -> Self {
        let find = |kinds: &[&str]| {
            let mark = mark(placeholder(layout, kinds)?)?;
            Some(Placeholder {
                kind: kind(mark).to_owned(),
                index: mark.attribute("idx").map(str::to_owned),
            })
        };
        Self { path: path.to_owned(), title: find(&TITLES), subtitle: find(&["subTitle"]) }
    }
}

/// The page around a title and a body, where those are of use, and the length of its point.
fn page(whole: Area, title: Option<Area>, body: Option<Area>) -> (Page, usize) {
    let (least_width, least_height) = Page::LEAST_BODY;
    let usual_point = (whole.height / Page::HEIGHT).min(whole.width / (least_width + 64));
    let usual = Page::sized(whole.width / usual_point, whole.height / usual_point);
    let scaled = |Area { x, y, width, height }| {
        let [x, y, width, height] = [x, y, width, height].map(|length| length * usual_point);
        Area { x, y, width, height }
    };
    let title = title.unwrap_or(scaled(usual.title));
    let is_roomy = |area: &Area| area.width >= whole.width / 2 && area.height >= whole.height / 3;
    let clear_of_title = |body: Area| match title.bottom().checked_sub(body.y) {
        Some(overlap) if title.overlaps(body) => body.split_top(overlap.min(body.height)).1,
        _ => body,
    };
    let fallback = scaled(usual.body);
    let mut bodies = body.into_iter().chain([fallback]).map(clear_of_title);
    let body = bodies.find(is_roomy).unwrap_or(fallback);
    let point = usual_point.min(body.width / least_width).min(body.height / least_height);
    let usual = Page::sized(whole.width / point, whole.height / point);
    (Page { title: in_points(title, point), body: in_points(body, point), ..usual }, point)
}

/// Whether pictures or shapes lie under more than a tenth of the body.
fn is_drawn_on(body: Area, [layout, master]: [Node; 2], whole: Area, point: usize) -> bool {
    let shows_master = !matches!(layout.attribute("showMasterSp"), Some("0" | "false"));
    let drawn = shapes(layout)
        .chain(shapes(master).filter(|_| shows_master))
        .filter(|it| mark(*it).is_none());
    let shared = |area: Area| {
        let across =
            (area.x + area.width).min(body.x + body.width).saturating_sub(area.x.max(body.x));
        across * area.bottom().min(body.bottom()).saturating_sub(area.y.max(body.y))
    };
    let mut areas = drawn.filter_map(|shape| area(shape, whole));
    areas.any(|area| shared(in_points(area, point)) > body.width * body.height / 10)
}

fn backdrop(Page { body, whole, .. }: Page) -> Area {
    let margin = 6.min(body.x).min(body.y);
    let (x, y) = (body.x - margin, body.y - margin);
    let (width, height) = (body.width + 2 * margin, body.height + 2 * margin);
    Area { x, y, width: width.min(whole.width - x), height: height.min(whole.height - y) }
}

fn in_points(Area { x, y, width, height }: Area, point: usize) -> Area {
    Area { x: x / point, y: y / point, width: width / point, height: height / point }
}

/// The least is best for a slide that brings all its own shapes.
fn clutter(layout: Node) -> impl Ord {
    let kinds = shapes(layout).filter_map(mark).map(kind);
    let others = kinds.filter(|kind| !MARGINAL.contains(kind) && *kind != "title").count();
    (
        placeholder(layout, &["title"]).is_none(),
        layout.attribute("type") != Some("titleOnly"),
        others,
    )
}

fn is_cover(layout: Node) -> bool {
    placeholder(layout, &["ctrTitle"]).is_some()
        || placeholder(layout, &["title"]).and(placeholder(layout, &["subTitle"])).is_some()
}

pub fn child<'a, 'b>(node: Node<'a, 'b>, name: &str) -> Option<Node<'a, 'b>> {
    node.children().find(|it| it.tag_name().name() == name)
}

fn descend<'a, 'b>(node: Node<'a, 'b>, path: &[&str]) -> Option<Node<'a, 'b>> {
    path.iter().try_fold(node, |node, name| child(node, name))
}

fn number(node: Node, attribute: &str) -> Option<usize> {
    node.attribute(attribute)?.parse::<i32>().ok().map(|it| it.max(0) as usize)
}

fn shapes<'a, 'b>(slide: Node<'a, 'b>) -> impl Iterator<Item = Node<'a, 'b>> {
    descend(slide, &["cSld", "spTree"]).into_iter().flat_map(|tree| tree.children())
}

/// What makes a shape a placeholder.
fn mark<'a, 'b>(shape: Node<'a, 'b>) -> Option<Node<'a, 'b>> {
    descend(shape, &["nvSpPr", "nvPr", "ph"])
}

fn kind<'a>(mark: Node<'a, '_>) -> &'a str {
    mark.attribute("type").unwrap_or("obj")
}

fn placeholder<'a, 'b>(slide: Node<'a, 'b>, kinds: &[&str]) -> Option<Node<'a, 'b>> {
    shapes(slide).find(|shape| mark(*shape).is_some_and(|mark| kinds.contains(&kind(mark))))
}

/// The part of a shape that is on the page.
fn area(shape: Node, whole: Area) -> Option<Area> {
    let place = child(child(shape, "spPr").or(child(shape, "grpSpPr"))?, "xfrm")?;
    let (corner, size) = (child(place, "off")?, child(place, "ext")?);
    let (x, y) = (number(corner, "x")?, number(corner, "y")?);
    let width = number(size, "cx")?.min(whole.width.checked_sub(x)?);
    Some(Area { x, y, width, height: number(size, "cy")?.min(whole.height.checked_sub(y)?) })
}

/// The properties of a placeholder's text, from the layout's own to the master's style of this name.
fn style<'a, 'b>(
    layout: Node<'a, 'b>,
    master: Node<'a, 'b>,
    kinds: &[&str],
    name: &str,
) -> impl Iterator<Item = Node<'a, 'b>> {
    let own =
        [layout, master].map(|slide| descend(placeholder(slide, kinds)?, &["txBody", "lstStyle"]));
    let lists = own.into_iter().chain([descend(master, &["txStyles", name])]);
    lists.filter_map(|list| descend(list?, &["lvl1pPr", "defRPr"]))
}

fn named_color<'a, 'b>(name: &str, master: Node, theme: Node<'a, 'b>) -> Option<Node<'a, 'b>> {
    let slot = child(master, "clrMap").and_then(|map| map.attribute(name)).unwrap_or(name);
    descend(theme, &["themeElements", "clrScheme", slot])?.first_element_child()
}

fn is_light(color: Node, master: Node, theme: Node) -> Option<bool> {
    let written = |color: Node| {
        u32::from_str_radix(color.attribute("lastClr").or(color.attribute("val"))?, 16).ok()
    };
    let rgb =
        written(color).or_else(|| written(named_color(color.attribute("val")?, master, theme)?))?;
    let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
    Some(3 * red + 6 * green + blue > 10 * 150)
}

fn typeface<'a>(font: Node<'a, '_>) -> Option<&'a str> {
    font.attribute("typeface").filter(|name| !name.is_empty())
}

/// Office's own themes leave the East Asian font empty, and name one for each script.
fn chinese_font(theme: Node, role: &str, reference: &str) -> String {
    let name = descend(theme, &["themeElements", "fontScheme", role]).and_then(|fonts| {
        let for_script =
            || typeface(fonts.children().find(|it| it.attribute("script") == Some("Hans"))?);
        child(fonts, "ea").and_then(typeface).map(|_| reference).or_else(for_script)
    });
    name.unwrap_or(USUAL_CHINESE_FONT).to_owned()
}
