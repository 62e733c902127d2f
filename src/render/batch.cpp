#include "batch.hpp"

#include <bit>
#include <cstddef>
#include <string>

#include <fmt/core.h>

#include "shaders.hpp"
#include "water_colors.hpp"

namespace aqueduct::render {
namespace {

constexpr int vertices_a_quad = 6;

/// Mesa's software OpenGL cuts a call of more than 1,023 vertices in the middle of a quad, and then
/// takes none of them for a rectangle.
constexpr int most_vertices_a_call = 160 * vertices_a_quad;

std::string water_constants() {
  const WaterColors usual;
  const WaterColors dyed = colors_of({.dye = ui::colors::water});
  std::string lines;
  for (const auto& [name, color] :
       {std::pair<const char*, ui::Color>{"shallow_brine", usual.shallow_brine},
        {"deep_brine", usual.deep_brine},
        {"salt", usual.salt},
        {"rim", usual.rim},
        {"foam", usual.foam},
        {"outline", usual.outline},
        {"dyed_brine", dyed.deep_brine},
        {"dyed_salt", dyed.salt},
        {"dyed_outline", dyed.outline}}) {
    lines += fmt::format("const vec4 {} = vec4({:f}, {:f}, {:f}, {:f});\n", name, color.r, color.g,
                         color.b, color.a);
  }
  for (const auto& [name, figure] :
       {std::pair<const char*, float>{"surface_density", surface_density},
        {"rim_density", rim_density},
        {"outline_pixels", outline_pixels},
        {"foam_tint", foam_tint},
        {"white_foam", white_foam}})
    lines += fmt::format("const float {} = {:f};\n", name, figure);
  return lines;
}

bool hides_all_under(const Brush& brush, const Quad& quad) {
  const bool is_solid =
      brush.shader == Shader::plain || (brush.shader == Shader::mask && quad.scale == Vec2{});
  return brush.replaces || (is_solid && quad.blend.top.a == 1 && quad.blend.bottom.a == 1);
}

}  // namespace

Batch::Batch() {
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  // A Vertex is read four floats at a time.
  constexpr GLuint floats = sizeof(Vertex) / sizeof(float);
  for (GLuint first = 0; first < floats; first += 4) {
    glEnableVertexAttribArray(first / 4);
    glVertexAttribPointer(first / 4, static_cast<GLint>(std::min(floats - first, 4U)), GL_FLOAT,
                          GL_FALSE, sizeof(Vertex),
                          std::bit_cast<const void*>(first * sizeof(float)));
  }
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

Result<Batch> Batch::create() {
  using namespace shaders;
  Batch batch;
  const std::string start = water_constants();
  const std::string water = std::string(start).append(fresh_body).append(liquid);
  const std::string brine = std::string(start).append(crystal).append(briny_body).append(liquid);
  const std::string crystals = std::string(start).append(crystal).append(deep_brine);
  for (const std::string_view fragment : std::initializer_list<std::string_view>{
           plain, box, glint, mask, picture, water, brine, crystals}) {
    Result<GlObject> program = make_program(vertex, std::string(inputs).append(fragment));
    if (!program) return tl::unexpected(program.error());
    batch.programs_.push_back(std::move(*program));
  }
  return batch;
}

void Batch::begin(const Surface& target, Footprint stencil) {
  glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer.name());
  glViewport(0, 0, target.area.w, target.area.h);
  if (stencil_.window() != target.area) {
    last_runs_ = Grid<std::size_t>(tiles_under(target.area));
    unhidden_ = decltype(unhidden_)(target.area);
    const Vec2 size = target.area.rect().size();
    for (const GlObject& program : programs_) {
      glUseProgram(program.name());
      glUniform2f(glGetUniformLocation(program.name(), "window"), size.x, size.y);
    }
  }
  stencil_ = std::move(stencil);
  limit_ = target.area;
}

void Batch::add(const Brush& brush, const Quad& quad) {
  stencil_.cut(shared_by(quad.area, limit_), [&](Pixels part) {
    const Pixels tiles = tiles_under(part);
    const std::size_t run = run_for(brush, tiles);
    if (run == runs_.size()) runs_.push_back({brush});
    runs_[run].quads.emplace_back(quad).area = part;
    shape_.emplace_back(tiles, run);
  });
}

void Batch::end_shape() {
  for (const auto& [tiles, run] : shape_) {
    for (int row = tiles.y; row < tiles.bottom(); ++row) {
      for (std::size_t& last : std::span(&last_runs_.at(tiles.x, row), tiles.w))
        last = std::max(last, run);
    }
  }
  shape_.clear();
}

bool Batch::has_run_for(const Brush& brush, Pixels area) const {
  return run_for(brush, tiles_under(shared_by(area, stencil_.window()))) < runs_.size();
}

bool Batch::is_waiting_to_read(GLuint texture) const {
  return std::ranges::any_of(runs_, [&](const Run& run) { return run.brush.texture == texture; });
}

std::size_t Batch::run_for(const Brush& brush, Pixels tiles) const {
  std::size_t run = 0;
  for (int row = tiles.y; row < tiles.bottom(); ++row) {
    for (const std::size_t last : std::span(&last_runs_.at(tiles.x, row), tiles.w))
      run = std::max(run, last);
  }
  while (run < runs_.size() && runs_[run].brush != brush) ++run;
  return run;
}

void Batch::drop_what_is_hidden() {
  unhidden_.add_all();
  std::vector<Quad> shown;
  for (std::size_t left = runs_.size(); left > 0; --left) {
    Run& run = runs_[left - 1];
    shown.clear();
    for (; !run.quads.empty(); run.quads.pop_back()) {
      const Quad& quad = run.quads.back();
      unhidden_.cut(quad.area, [&](Pixels part) { shown.emplace_back(quad).area = part; });
      if (hides_all_under(run.brush, quad)) unhidden_.remove_within(quad.area);
    }
    run.quads.assign(shown.rbegin(), shown.rend());
  }
  std::erase_if(runs_, [](const Run& run) { return run.quads.empty(); });
}

void Batch::upload_vertices() {
  std::size_t count = 0;
  for (const Run& run : runs_) count += run.quads.size() * vertices_a_quad;
  if (vertices_.size() < count) vertices_.resize(count);
  Vertex* next = vertices_.data();
  for (const Run& run : runs_) {
    for (const Quad& quad : run.quads) {
      const Rect area = quad.area.rect();
      const ui::Color top = quad.blend.at(area.y);
      const ui::Color bottom = quad.blend.at(area.bottom());
      const auto corner = [&](float x, float y, ui::Color color) {
        const Vec2 local{(x - quad.origin.x) * quad.scale.x, (y - quad.origin.y) * quad.scale.y};
        *next++ = {{x, y}, local, color, quad.figures};
      };
      corner(area.x, area.y, top);
      corner(area.right(), area.y, top);
      corner(area.right(), area.bottom(), bottom);
      corner(area.x, area.y, top);
      corner(area.right(), area.bottom(), bottom);
      corner(area.x, area.bottom(), bottom);
    }
  }
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(count * sizeof(Vertex)), vertices_.data(),
               GL_STREAM_DRAW);
}

void Batch::flush() {
  if (runs_.empty()) return;
  drop_what_is_hidden();
  upload_vertices();
  GLint first = 0;
  for (const auto& [brush, quads] : runs_) {
    glUseProgram(programs_[static_cast<std::size_t>(brush.shader)].name());
    glBindTexture(GL_TEXTURE_2D, brush.texture);
    (brush.replaces ? glDisable : glEnable)(GL_BLEND);
    for (const GLint end = first + static_cast<GLint>(quads.size()) * vertices_a_quad;
         first < end;) {
      const GLsizei count = std::min(end - first, most_vertices_a_call);
      glDrawArrays(GL_TRIANGLES, first, count);
      first += count;
    }
  }
  runs_.clear();
  shape_.clear();
  std::ranges::fill(last_runs_.values, 0);
}

}  // namespace aqueduct::render
