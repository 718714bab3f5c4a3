//! Reads a block's colours from a rule file.
//!
//! Accepts only CSS colour names and hex values, so that a file cannot make a canvas throw or fetch.

use super::node::Node;
use super::set::Colors;
use chagok_base::sentence::Result;

const CSS_NAMES: &str = "aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet \
    brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue darkcyan \
    darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange darkorchid darkred \
    darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink deepskyblue \
    dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray \
    green greenyellow grey honeydew hotpink indianred indigo ivory khaki lavender lavenderblush lawngreen \
    lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey lightpink \
    lightsalmon lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime limegreen \
    linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen mediumslateblue \
    mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin navajowhite navy \
    oldlace olive olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise palevioletred papayawhip \
    peachpuff peru pink plum powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown \
    seagreen seashell sienna silver skyblue slateblue slategray slategrey snow springgreen steelblue tan teal \
    thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen";

/// Reads the gradient and the outline. The outline defaults to the gradient's second colour.
pub fn read(block: &Node) -> Result<Colors> {
    let gradient = block.get("colors").list(2, 2)?;
    let outline = block.get("outline");
    let outline = if outline.value.is_null() { &gradient[1] } else { &outline };
    Ok([color(&gradient[0])?, color(&gradient[1])?, color(outline)?])
}

fn color(node: &Node) -> Result<String> {
    let color = node.value.text().unwrap_or_default().trim();
    let valid = match color.strip_prefix('#') {
        Some(digits) => matches!(digits.len(), 3 | 6) && digits.bytes().all(|digit| digit.is_ascii_hexdigit()),
        None => CSS_NAMES.split(' ').any(|name| name.eq_ignore_ascii_case(color)),
    };
    if valid { Ok(color.into()) } else { Err(sentence!("error.rules.color", node.path)) }
}
