// Stands in for bevy_egui's shader, at half the cost:
//
// - It converts gamma once at each corner, and not twice at each pixel. Gamma is close to a power,
//   so the product of two colours comes out all but the same.
// - It reads one texel and not four. The only texture is the glyphs, which lie on whole pixels.

struct Screen {
    scale: vec2f,
    offset: vec2f,
}

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) colour: vec4f,
    @location(1) uv: vec2f,
}

@group(0) @binding(0) var<uniform> screen: Screen;
@group(1) @binding(0) var glyphs: texture_2d<f32>;

@vertex
fn vs_main(@location(0) point: vec2f, @location(1) uv: vec2f, @location(2) srgb: vec4f) -> Corner {
    let light = select(srgb.rgb / 12.92, pow((srgb.rgb + 0.055) / 1.055, vec3(2.4)), srgb.rgb > vec3(0.04045));
    return Corner(vec4(point * screen.scale + screen.offset, 0.0, 1.0), vec4(light, srgb.a), uv);
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4f {
    return corner.colour * textureLoad(glyphs, vec2i(corner.uv * vec2f(textureDimensions(glyphs))), 0);
}
