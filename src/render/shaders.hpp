#pragma once

#include <string_view>

/// Software OpenGL runs every line for every pixel, so each shader does one job and has no
/// branches. Nothing is `flat`, which would keep Mesa from seeing that two triangles are a
/// rectangle. Colours are premultiplied.
namespace aqueduct::render::shaders {

inline constexpr std::string_view vertex = R"(
uniform vec2 window;
layout(location = 0) in vec4 a_place;
layout(location = 1) in vec4 a_color;
layout(location = 2) in vec4 a_shape;
layout(location = 3) in vec4 a_trim;
layout(location = 4) in float a_width;
out vec2 local;
out vec4 color;
out vec4 shape;
out vec4 trim;
out float width;
void main() {
  gl_Position = vec4(a_place.xy / window * 2.0 - 1.0, 0.0, 1.0);
  local = a_place.zw;
  color = a_color;
  shape = a_shape;
  trim = a_trim;
  width = a_width;
})";

/// This begins every fragment shader. What one does not read costs it nothing.
inline constexpr std::string_view inputs = R"(
uniform sampler2D source;
in vec2 local;
in vec4 color;
in vec4 shape;
in vec4 trim;
in float width;
out vec4 pixel;
)";

inline constexpr std::string_view plain = R"(
void main() {
  pixel = color;
})";

/// `shape` is half the size of the box's core, its radius, and one over the width of its edge.
/// `trim` and `width` are its border's.
inline constexpr std::string_view box = R"(
void main() {
  vec2 past = abs(local) - shape.xy;
  float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - shape.z;
  float covered = clamp(0.5 - outside * shape.w, 0.0, 1.0);
  float ring = covered - clamp(0.5 - (outside + width) * shape.w, 0.0, 1.0);
  float eased = covered * covered * (3.0 - 2.0 * covered);
  pixel = color * max(eased - ring * trim.a, 0.0) + trim * ring;
})";

/// A Glint. `shape` is the way that it points, half the length of its core, and its radius. `trim`
/// is its opacity at the tail, the middle and the head, and its bend. `width` is its tail's.
inline constexpr std::string_view glint = R"(
void main() {
  float along = dot(local, shape.xy);
  float ahead = clamp(along / (shape.z + shape.w + 1.0), -1.0, 1.0);
  float across = dot(local, vec2(-shape.y, shape.x)) - trim.w * (1.0 - ahead * ahead);
  vec2 past = vec2(max(abs(along) - shape.z, 0.0), across / mix(width, 1.0, 0.5 + 0.5 * ahead));
  float covered = clamp(0.5 + shape.w - length(past), 0.0, 1.0);
  float opacity = mix(trim.y, trim.z, max(ahead, 0.0)) + (trim.y - trim.x) * min(ahead, 0.0);
  pixel = color * (opacity * covered * covered * (3.0 - 2.0 * covered));
})";

inline constexpr std::string_view mask = R"(
void main() {
  pixel = color * texture(source, local).r;
})";

inline constexpr std::string_view picture = R"(
void main() {
  pixel = texture(source, local);
})";

// The rest are the water's. All of water_colors.hpp comes before them as constants, since uniforms
// would double their cost under software OpenGL. `color` is the shallows', with the gloom for its
// alpha. `trim` is the deeps', and its alpha is 0 for dyed water and otherwise 1. `shape` takes a
// pixel to its place in the texture, and `width` is the spacing.

/// This or `briny_body` goes in front of `liquid`, and gives the colour of the water's body.
inline constexpr std::string_view fresh_body = R"(
vec3 body(vec3 fresh, vec2 place, float depth) {
  return fresh;
})";

/// Brine is strewn with crystals, which keep their places in the window. This goes in front of
/// either of the next two.
inline constexpr std::string_view crystal = R"(
vec4 salted(vec3 brine, float least) {
  float pitch = max(4.4 * width, 14.0);
  vec2 askew = vec2(gl_FragCoord.x + gl_FragCoord.y, gl_FragCoord.x - gl_FragCoord.y) / pitch;
  vec2 off = abs(fract(askew) - 0.5);
  float crystal = clamp(max((0.15 - max(off.x, off.y)) * pitch * 0.7 + 0.5, least), 0.0, 1.0);
  return vec4(mix(brine, mix(dyed_salt.rgb, salt.rgb, trim.a), crystal), 1.0);
})";

/// Away from any edge, where the texture holds the colour itself.
inline constexpr std::string_view deep_brine = R"(
void main() {
  pixel = salted(texture(source, local).rgb, 0.0);
})";

/// The lower half of the texture holds brine's share. A pale line parts it from fresh water.
inline constexpr std::string_view briny_body = R"(
vec3 body(vec3 fresh, vec2 place, float depth) {
  float share = texture(source, place + vec2(0.0, 0.5)).r;
  float within = (share - 0.5) / (length(vec2(dFdx(share), dFdy(share))) + 0.002);
  vec3 brine = mix(dyed_brine.rgb, mix(shallow_brine.rgb, deep_brine.rgb, depth), trim.a);
  return mix(fresh, salted(brine, outline_pixels - within).rgb, clamp(within + 0.5, 0.0, 1.0));
})";

/// Reads a WaterTexel. A dark outline keeps a jet clear against a sky that is just as light. The
/// edge magnifies any rounding, so the texel is found from the pixel, which is the same however a
/// quad is cut. WaterPicture must agree with it on where nothing shows, and on the colour of deep
/// water.
inline constexpr std::string_view liquid = R"(
void main() {
  vec2 place = (gl_FragCoord.xy - shape.xy) * shape.zw;
  vec4 field = texture(source, place);
  float run = 1.0 / (length(vec2(dFdx(field.r), dFdy(field.r))) + 0.002);
  float inside = (field.r - surface_density) * run;
  float depth = field.g * color.a;
  vec3 tint = body(mix(color.rgb, trim.rgb, depth), place, depth);
  tint = mix(tint, rim.rgb,
             trim.a * field.a * clamp((rim_density - field.r) * run + 0.5, 0.0, 1.0));
  tint = mix(tint, foam.rgb,
             trim.a * (foam_tint * field.b + 0.5 * clamp((field.b - white_foam) * 10.0, 0.0, 1.0)));
  vec4 edge = mix(dyed_outline, outline, trim.a) *
              (clamp(inside + outline_pixels, 0.0, 1.0) * clamp(field.r * 12.0, 0.0, 1.0));
  pixel = mix(edge, vec4(tint, 1.0), clamp(inside + 0.5, 0.0, 1.0));
})";

}  // namespace aqueduct::render::shaders
