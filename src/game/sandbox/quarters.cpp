#include "sandbox/quarters.hpp"

#include "board/bench_controls.hpp"

namespace aqueduct::game {
namespace {

/// What fits between the buttons, a tile to a cell. It is more than a quarter, so they overlap.
constexpr int close_cols = ui::Layout::cols - 2;
constexpr int close_rows = ui::Layout::rows - 1;

/// Leaves room round the whole board for a tank's rim.
constexpr float whole_share = 0.965F;

}  // namespace

art::BoardView Quarters::rearrange(ui::Controls& controls, art::BoardView whole,
                                   const Context& context, const puzzle::Level& level) {
  const Rect board = block_of_cells({}, level.cols, level.rows);
  const Rect shown = corner_ ? block_of_cells(*corner_, close_cols, close_rows) : board;
  const float scale =
      corner_ ? context.layout.tile() / puzzle::cell_size : whole_share * whole.scale;
  const art::BoardView view{whole.pixels(board.centre()) - shown.centre() * scale, scale};
  board_ = view.pixels(board);

  for (int row = 0; row < level.rows; ++row) {
    for (int col = 0; col < level.cols; ++col) {
      const Rect area = puzzle::area_of({col, row});
      const auto cell = std::ranges::find(controls, cell_id({col, row}), &ui::Control::id);
      if (corner_ && shown.contains(area.centre())) {
        cell->area = view.pixels(area);
      } else {
        controls.erase(cell);
      }
    }
  }
  if (corner_) {
    ui::Control& menu = *std::ranges::find(controls, "menu", &ui::Control::id);
    menu = zoom_out_button(context.words, [this] { leave(); });
    menu.area = context.layout.first_slot();
    return view;
  }
  for (const int down : {0, 1}) {
    for (const int across : {0, 1}) {
      const puzzle::Cell first{across * level.cols / 2, down * level.rows / 2};
      const puzzle::Cell corner{across * (level.cols - close_cols),
                                down * (level.rows - close_rows)};
      controls.push_back(
          {.id = region_id(first),
           .action = [this, corner] { corner_ = corner; },
           .look = ui::Look::spot,
           .dwell_scale = ui::deliberate_dwell,
           .area = view.pixels(block_of_cells(first, level.cols / 2, level.rows / 2))});
    }
  }
  return view;
}

void Quarters::paint(const ui::Canvas& canvas, float tile) const {
  if (corner_) return;
  const float width = 0.04F * tile;
  for (const Vec2 size : {Vec2{board_.w, width}, Vec2{width, board_.h}}) {
    canvas.list.emplace_back(ui::Box{Rect::around(board_.centre(), size), width / 2,
                                     ui::colors::cream, width / 4, faded(ui::colors::ink, 0.7F)});
  }
}

}  // namespace aqueduct::game
