#include <aqueduct/play/board_painter.hpp>

namespace aqueduct::game {
namespace {

/// In tiles: a little larger than a bubble's words.
constexpr float number_size = 0.21F;

}  // namespace

void BoardPainter::paint(const ui::Canvas& canvas, const ui::Layout& layout,
                         const art::BoardView& view, const Subject& subject) {
  const puzzle::Level& level = subject.level;
  const puzzle::Board& board = subject.board;
  const Scene scene{view, level, board};
  ui::DrawList& list = canvas.list;

  const art::Scenery scenery{level.landscape, subject.green, layout.style.high_contrast};
  list.emplace_back(landscape_.get({layout.size, scenery}, [&](ui::DrawList& still) {
    art::draw_landscape(still, layout.window(), scenery);
  }));
  list.emplace_back(back_.get({scene, subject.trace}, [&](ui::DrawList& still) {
    art::draw_board_back(still, view, level, board);
    if (subject.trace) art::draw_trace(still, view, subject.trace->wetted);
  }));
  const puzzle::WaterView water = subject.water.value_or(puzzle::WaterView{});
  if (subject.water) art::draw_water(list, view, level, water);
  list.emplace_back(front_.get({scene, water.plugged}, [&](ui::DrawList& still) {
    if (water.plugged) art::draw_plugged_tank(still, view, level, board);
    art::draw_board_front(still, view, level, board);
  }));
  art::draw_moving_parts(list, view, board, water);
  art::draw_tanks(list, canvas.font, view, level, water,
                  number_size * layout.tile() * layout.style.text_scale);

  if (subject.trace && subject.trace->first_spill) {
    art::draw_spill_mark(list, view, *subject.trace->first_spill);
  }
  if (subject.selected) art::draw_selection_box(list, view, *subject.selected);
}

}  // namespace aqueduct::game
