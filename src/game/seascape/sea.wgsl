// The sea at sunset: seen edge-on at the horizon, and more and more from above below it.
// Colours are linear. The plain sea reads its texture once, and the FULL one three times.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// The fields of `Water` in sea.rs, which says what each is.
struct Water {
    sun: vec2<f32>,
    phase: vec2<f32>,
    drift: f32,
    scale: f32,
    padding: vec2<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> water: Water;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var waves: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var waves_sampler: sampler;

const DEEP = vec3(0.003, 0.020, 0.052);
const SHALLOW = vec3(0.009, 0.088, 0.170);
const SKY = vec3(0.050, 0.150, 0.260);
const DUSK = vec3(0.330, 0.150, 0.150);
const SUN = vec3(1.000, 0.640, 0.300);
const FOAM = vec3(0.480, 0.600, 0.680);

// The slope of the surface in `x` and its height in `y`, each from about -1 to 1.
fn surface(place: vec2<f32>, phase: vec2<f32>) -> vec2<f32> {
    let texel = textureSampleLevel(waves, waves_sampler, place, 0.0) * 2.0 - 1.0;
    return vec2(dot(texel.rg, phase), dot(texel.ba, phase));
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    // How far this pixel is from the point where the sun meets the horizon.
    let across = mesh.world_position.x - water.sun.x;
    let down = max(water.sun.y - mesh.world_position.y, 0.0);
    // 1 at the horizon, and towards 0 near the viewer. The texture is squeezed where it is far away.
    let far = 70.0 / (down + 70.0);
    let place = vec2(across / (760.0 - 520.0 * far) + water.drift, down / 520.0 - 2.4 * far);

    var wave = surface(place, water.phase);
#ifdef FULL
    // Ripples ride on the swell, at twice its rate.
    let phase = water.phase;
    let twice = vec2(phase.x * phase.x - phase.y * phase.y, 2.0 * phase.x * phase.y);
    let ripple = surface(place * vec2(-2.7, 2.3) + wave.y * 0.02, twice);
    wave = vec2(wave.x * 0.8 + ripple.x * 0.5, wave.y + ripple.y * 0.15);
#endif

    // Crests are lighter than troughs, slopes mirror the sky, and the far water takes the colour of the dusk.
    let facing = clamp(wave.x * 1.3, 0.0, 1.0);
    var colour = mix(DEEP, SHALLOW, clamp(0.42 + wave.y * 0.42 + far * 0.3 - down * 0.0003, 0.0, 1.0));
    colour = mix(colour, SKY, facing * facing * 0.42);
    colour = mix(colour, DUSK, far * far * far * (0.65 + 0.6 * wave.x));

    // The sun's path widens and fades as it comes nearer.
    let aside = across / (water.scale * 70.0 + down * 0.1);
    let path = (0.55 * far + 0.45 * sqrt(far)) / (1.0 + aside * aside * (1.0 + aside * aside));
    colour += SUN * path * (0.07 * far + 0.8 * smoothstep(0.7 - 0.85 * path, 1.2 - 0.75 * path, wave.x));

#ifdef FULL
    // A lace of foam on the highest crests, and glints of sun on the steepest slopes.
    let lace = surface(place * vec2(5.1, 6.3) + ripple.y * 0.05, vec2(1.0, 0.0)).x;
    let crest = smoothstep(0.5, 0.95, wave.y) * (1.0 - smoothstep(0.0, 0.3, abs(lace)));
    colour = mix(colour, FOAM, crest * 0.3 * (1.0 - far));
    colour += SUN * (0.04 + 0.4 * far) * smoothstep(0.95, 1.25, wave.x + lace * 0.4);
#endif
    return vec4(colour, 1.0);
}
