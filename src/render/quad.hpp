#pragma once

#include <array>
#include <vector>

#include <aqueduct/ui/draw_list.hpp>

namespace aqueduct::render {

/// What the box shader needs to know, the same at every corner.
struct BoxShape {
  Vec2 core;  ///< Half the size, less the radius.
  float radius = 0;
  float sharpness = 1;  ///< One over the width of the edge.
  ui::Color border_color;
  float border = 0;
};

struct Vertex {
  Vec2 position;
  Vec2 local;       ///< In the texture, or from the middle of the box.
  ui::Color color;  ///< Premultiplied.
  BoxShape shape;
};

/// Corners in order round the edge.
using Quad = std::array<Vertex, 4>;

ui::Color premultiplied(ui::Color color);

Quad upright_quad(Rect area, Rect local);

/// A part of a texture that spans `extent`.
Quad cut_out(Rect part, Rect extent);

/// Colours the corners as parts of a shape that spans `extent`.
Quad painted(Quad quad, const ui::Paint& paint, Rect extent);

Rect bounds_of(const Quad& quad);

/// Appends the triangles of a quad, or of its part that lies within `limit`.
void add_triangles(std::vector<Vertex>& triangles, const Quad& quad);
void add_triangles(std::vector<Vertex>& triangles, const Quad& quad, Rect limit);

}  // namespace aqueduct::render
