//! The graph of reductions as SVG: the rings on which B wins in the middle, and the others on both sides.

use super::html::inline;
use crate::report::explain::document::{Graph, Vertex};

/// In pixels.
const WIDTH: f64 = 760.0;
const BOX_WIDTH: f64 = 150.0;
const BOX_HEIGHT: f64 = 24.0;
const ROW: f64 = 29.0;

/// The left edge and the middle height of a box.
type Place = (f64, f64);

pub fn figure(graph: &Graph) -> String {
    let targets_of = |source: usize| graph.edges.iter().filter(move |edge| edge.0 == source).map(|edge| edge.1);
    // Sources with the same targets stand together, which keeps most arrows from crossing.
    let mut order: Vec<usize> = (0..graph.sources.len()).collect();
    order.sort_by_cached_key(|&source| 1000 * targets_of(source).sum::<usize>() / targets_of(source).count().max(1));
    let height = ROW * order.len().div_ceil(2).max(graph.targets.len()) as f64;
    let mut sources = vec![(0.0, 0.0); order.len()];
    for (place, &source) in order.iter().enumerate() {
        let left = if place % 2 == 0 { 0.0 } else { WIDTH - BOX_WIDTH };
        sources[source] = (left, ROW * ((place / 2) as f64 + 0.5));
    }
    let targets = target_places(graph, &sources, height);

    let mut svg = format!(
        "<figure><svg viewBox=\"0 0 {WIDTH} {height}\" aria-label=\"The graph of reductions\">\n\
         <defs><marker id=\"arrow\" viewBox=\"0 0 8 8\" refX=\"8\" refY=\"4\" markerWidth=\"7\" markerHeight=\"7\" \
         orient=\"auto\"><polygon points=\"0,0 8,4 0,8\"/></marker></defs>\n"
    );
    for (source, (vertex, &(left, y))) in graph.sources.iter().zip(&sources).enumerate() {
        svg += "<g class=\"source\">";
        for (end, end_y) in targets_of(source).map(|target| targets[target]) {
            let (from, to) = if left < end { (left + BOX_WIDTH, end) } else { (left, end + BOX_WIDTH) };
            let middle = f64::midpoint(from, to);
            svg += &format!("<path d=\"M{from} {y}C{middle} {y} {middle} {end_y:.0} {to} {end_y:.0}\"/>");
        }
        let moves = graph.edges.iter().filter(|edge| edge.0 == source && !edge.2.is_empty());
        let moves: String = moves.map(|edge| format!(" <small>by {}</small>", inline(&edge.2))).collect();
        svg += &format!("{}</g>\n", labelled(vertex, &moves, (left, y)));
    }
    for (vertex, &place) in graph.targets.iter().zip(&targets) {
        svg += &format!("<g class=\"target\">{}</g>\n", labelled(vertex, "", place));
    }
    svg + "</svg>\n<figcaption>The reductions. An arrow is a winning move of A, to a ring on which B wins.\
           </figcaption></figure>\n"
}

/// Each target stands level with its sources, as far as its neighbours leave room.
fn target_places(graph: &Graph, sources: &[Place], height: f64) -> Vec<Place> {
    let (count, mut above) = (graph.targets.len(), -ROW / 2.0);
    let place = |target: usize| {
        let heights: Vec<f64> =
            graph.edges.iter().filter(|edge| edge.1 == target).map(|edge| sources[edge.0].1).collect();
        let level = heights.iter().sum::<f64>() / heights.len().max(1) as f64;
        above = level.max(above + ROW).min(height - ROW * ((count - target) as f64 - 0.5));
        ((WIDTH - BOX_WIDTH) / 2.0, above)
    };
    (0..count).map(place).collect()
}

fn labelled(vertex: &Vertex, suffix: &str, (left, y): Place) -> String {
    let link = vertex.lemma.map(|number| format!(" href=\"#lemma-{number}\"")).unwrap_or_default();
    format!(
        "<foreignObject x=\"{left}\" y=\"{:.0}\" width=\"{BOX_WIDTH}\" height=\"{BOX_HEIGHT}\"><a{link}>{}{suffix}</a>\
         </foreignObject>",
        y - BOX_HEIGHT / 2.0,
        inline(&vertex.label),
    )
}
