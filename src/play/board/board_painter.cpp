#include <algorithm>
#include <cmath>

#include <aqueduct/play/board_painter.hpp>

namespace aqueduct::game {
namespace {

/// In tiles: a little larger than a bubble's words.
constexpr float number_size = 0.21F;

// These change in a few steps, since each one repaints much of the window.
constexpr float greening_steps = 6;
constexpr float greening_seconds = 1.5F;
constexpr float grid_fading_steps = 3;
constexpr float grid_fading_seconds = 0.3F;

float in_steps(float share, float steps, const ui::Style& style) {
  return style.reduced_motion ? 1 : std::ceil(std::min(share, 1.F) * steps) / steps;
}

/// With a share of the step that is under way.
float greening_steps_taken(const BoardPainter::Subject& subject, const ui::Style& style) {
  if (!subject.seconds_since_win || style.accent) return 0;
  if (style.reduced_motion) return greening_steps;
  return std::min(*subject.seconds_since_win / greening_seconds, 1.F) * greening_steps;
}

/// Nothing can be built during a run, but endless water is built round as it flows.
float grid_strength_of(const BoardPainter::Subject& subject, const ui::Style& style) {
  if (!subject.water || subject.water->endless) return 1;
  const auto seconds = static_cast<float>(subject.water->seconds);
  return 1 - in_steps(seconds / grid_fading_seconds, grid_fading_steps, style);
}

art::Scenery scenery_of(const puzzle::Level& level, const ui::Style& style, float steps_taken) {
  return {level.landscape, steps_taken / greening_steps, style.high_contrast,
          style.accent.has_value()};
}

}  // namespace

// Each step of greening sweeps across the window, so that no frame has to paint all of it.
ui::Still BoardPainter::ground(const ui::Layout& layout, const art::BoardView& view,
                               const puzzle::Level& level, float steps_taken) {
  const Rect window = layout.window();
  const auto after = [&](float steps) {
    const art::Scenery scenery = scenery_of(level, layout.style, steps);
    Land& land = lands_.at(static_cast<std::size_t>(steps) % lands_.size());
    const ui::Still& landscape = land.landscape.get(
        {layout.size, scenery},
        [&](ui::DrawList& still) { art::draw_landscape(still, window, scenery); });
    return land.with_terrain.get({landscape, view, level}, [&](ui::DrawList& still) {
      still = *landscape.drawings;
      art::draw_terrain(still, view, window, level, scenery);
    });
  };
  const float done = std::floor(steps_taken);
  if (done == steps_taken) return after(done);
  const float edge = std::round((steps_taken - done) * window.w);
  return {std::make_shared<const ui::DrawList>(
      ui::DrawList{ui::Still{after(done + 1).drawings, Rect{0, 0, edge, window.h}},
                   ui::Still{after(done).drawings, Rect{edge, 0, window.w - edge, window.h}}})};
}

void BoardPainter::paint(const ui::Canvas& canvas, const ui::Layout& layout,
                         const art::BoardView& view, const Subject& subject) {
  const puzzle::Level& level = subject.level;
  const puzzle::Board& board = subject.board;
  // A board with no terrain must not be painted again for this, nor below for turning green.
  const bool ponds_wait = !subject.water && !level.terrain.empty();
  ui::DrawList& list = canvas.list;

  const ui::Style& style = layout.style;
  const bool is_plain = style.accent.has_value();
  const Scene scene{view, level, board, ponds_wait, style.high_contrast, is_plain};
  const float steps = greening_steps_taken(subject, style);
  list.emplace_back(ground(layout, view, level, steps));

  const puzzle::WaterView water = subject.water.value_or(puzzle::WaterView{});
  const float grid = grid_strength_of(subject, style);
  nerves_.watch(water);
  headings_.watch(water);
  const art::Bearing bearing = art::bearing_of(level.landscape, water, subject.seconds_since_win,
                                               style.reduced_motion, nerves_);
  list.emplace_back(back_.get({scene, subject.trace, grid, bearing}, [&](ui::DrawList& still) {
    art::draw_diggings(still, view, layout.window(), level, board, is_plain);
    if (ponds_wait) art::draw_still_ponds(still, view, level);
    if (!is_plain) art::draw_grid(still, view, level, board, grid, subject.is_being_edited);
    if (is_plain && subject.is_being_edited) art::draw_board_bounds(still, view, level);
    // Endless water can fill the whole board.
    if (!style.high_contrast && !water.endless)
      art::draw_wildlife(still, view, level, board, bearing);
    art::draw_board_back(still, view, level, board, is_plain);
    if (subject.trace) art::draw_trace(still, view, subject.trace->wetted);
  }));
  if (subject.water) art::draw_water(list, view, level, water);
  const art::Scenery banks =
      level.terrain.empty() ? art::Scenery{} : scenery_of(level, style, std::round(steps));
  list.emplace_back(front_.get({scene, water.plugged, banks}, [&](ui::DrawList& still) {
    art::draw_banks(still, view, level, board, banks);
    if (water.plugged) art::draw_plugged_tank(still, view, level, board, is_plain);
    art::draw_board_front(still, view, level, board);
    if (ponds_wait) art::draw_planks(still, view, level, board);
  }));
  art::draw_floats(list, view, board, water, headings_, style.reduced_motion);
  art::draw_moving_parts(list, view, board, water);
  art::draw_tanks(list, canvas.font, view, level, water,
                  number_size * layout.tile() * style.text_scale, style.reduced_motion, is_plain);

  if (subject.trace && subject.trace->spill_place) {
    art::draw_spill_mark(list, view, *subject.trace->spill_place);
  }
  if (subject.selected) art::draw_selection_box(list, view, *subject.selected);
}

}  // namespace aqueduct::game
