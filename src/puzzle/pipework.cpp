#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <aqueduct/puzzle/centre_line.hpp>
#include <aqueduct/puzzle/network.hpp>
#include <aqueduct/puzzle/pipework.hpp>

namespace aqueduct::puzzle {
namespace {

/// A wall may graze a cell, or an end miss a side, by this much: decimals are seldom exact.
constexpr float leeway = 0.1F;

float length_in_d(double cells) {
  return static_cast<float>(cells) * cell_size;
}

float bore_of(double girth) {
  return static_cast<float>(girth) * standard_bore;
}

Stretch stretch_of(const Reach& reach) {
  if (!reach.girth) return Straight{length_in_d(reach.length)};
  return Straight{length_in_d(reach.length), bore_of(*reach.girth)};
}

Stretch stretch_of(const Bend& bend) {
  return Arc{length_in_d(bend.radius), bend.degrees};
}

Pipe pipe_along(const Course& course) {
  CentreLine line{middle_of(course.start), 90.0 * static_cast<int>(course.start.side) + 90};
  for (const Leg& leg : course.legs) {
    line.stretches.push_back(std::visit([](const auto& one) { return stretch_of(one); }, leg));
  }
  return lay_pipe(line, {.bore = bore_of(course.girth)});
}

std::optional<Port> port_at(const Mouth& mouth) {
  for (const Side side : all_sides) {
    const Port port{cell_under(mouth.centre - mouth.outward), side};
    if (distance(mouth.centre, middle_of(port)) < leeway &&
        distance(mouth.outward, outward_of(side)) * mouth.bore < leeway) {
      return port;
    }
  }
  return std::nullopt;
}

/// The outside of the pipe, across both of its ends.
Polygon skin_of(const Pipe& pipe) {
  Polygon skin = pipe.left.back;
  skin.insert(skin.end(), pipe.right.back.rbegin(), pipe.right.back.rend());
  return skin;
}

/// The cells that its sides pass through. The widest bore is too narrow to hold a whole cell.
std::set<Cell> cells_along(const Polygon& polygon) {
  std::set<Cell> cells;
  Vec2 from = polygon.back();
  for (const Vec2 to : polygon) {
    const int samples = static_cast<int>(distance(from, to) * 4) + 1;
    for (int i = 0; i < samples; ++i) {
      const Vec2 point = mix(from, to, static_cast<float>(i) / static_cast<float>(samples));
      const Cell cell = cell_under(point);
      if (area_of(cell).grown(-leeway).contains(point)) cells.insert(cell);
    }
    from = to;
  }
  return cells;
}

/// True if c and d lie well apart on the two sides of the line through a and b.
bool straddles(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  const Vec2 along = normalized(b - a);
  const float first = cross(along, c - a);
  const float second = cross(along, d - a);
  constexpr float rounding = 1e-3F;
  return std::min(first, second) < -rounding && std::max(first, second) > rounding;
}

/// Closes the step between an end of any other girth and the ordinary pipe that joins it.
void add_end_plates(Outline& outline, Mouth& mouth) {
  if (std::abs(mouth.bore - standard_bore) < leeway) return;
  const auto [narrow, wide] = std::minmax({mouth.bore, standard_bore});
  const Vec2 inward = -mouth.outward * wall_thickness;
  for (const Vec2 across : {perpendicular(mouth.outward), -perpendicular(mouth.outward)}) {
    const Vec2 lip = mouth.centre + across * (narrow / 2);
    const Vec2 rim = mouth.centre + across * (wide / 2 + wall_thickness);
    outline.walls.push_back({lip, rim, rim + inward, lip + inward});
  }
  mouth.bore = narrow;
}

}  // namespace

Pipework::Pipework(Course course) : course_(std::move(course)), ports_{course_.start} {
  const Pipe pipe = pipe_along(course_);
  // A pipe exactly a cell wide runs along the cells' edges, and is in none of them by its skin.
  std::set<Cell> cells = cells_along(skin_of(pipe));
  cells.merge(cells_along(outline_of(pipe).channels.front()));
  cells_.assign(cells.begin(), cells.end());
  // The very shortest ends so near its start that it seems to leave the cell before.
  const std::optional<Port> end = port_at(pipe.end);
  if (end && cells.contains(end->cell)) ports_.push_back(*end);
}

bool Pipework::crosses_itself() const {
  const Polygon skin = skin_of(pipe_along(course_));
  for (std::size_t i = 0; i < skin.size(); ++i) {
    for (std::size_t j = i + 2; j < skin.size(); ++j) {
      const Vec2 end = skin[(j + 1) % skin.size()];
      if (straddles(skin[i], skin[i + 1], skin[j], end) &&
          straddles(skin[j], end, skin[i], skin[i + 1])) {
        return true;
      }
    }
  }
  return false;
}

Outline outline_of(const Pipework& pipework) {
  Outline outline = outline_of(pipe_along(pipework.course()));
  for (std::size_t i = 0; i < pipework.ports().size(); ++i) {
    add_end_plates(outline, outline.mouths[i]);
  }
  return outline;
}

}  // namespace aqueduct::puzzle
