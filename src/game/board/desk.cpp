#include "board/desk.hpp"

#include "menus/paging.hpp"

namespace aqueduct::game {
namespace {

/// In tiles. A small board grows, but not until its pipes look clumsy.
constexpr float largest_cell = 1.45F;

art::BoardView view_to_fit(int cols, int rows, Rect area, float most) {
  const Vec2 cells{static_cast<float>(cols), static_cast<float>(rows)};
  const float cell = std::min({area.w / cells.x, area.h / cells.y, most});
  return {area.centre() - cells * cell / 2, cell / puzzle::cell_size};
}

}  // namespace

std::string cell_id(puzzle::Cell cell) {
  return fmt::format("cell.{}.{}", cell.col, cell.row);
}

std::string region_id(puzzle::Cell corner) {
  return fmt::format("region.{}.{}", corner.col, corner.row);
}

ui::Controls Desk::arrange(int cols, int rows, DeskControls controls) {
  ways_.clear();
  cells_in_regions_.clear();
  region_borders_.clear();
  controls.cell = [describe = std::move(controls.cell)](puzzle::Cell cell) {
    ui::Control control = describe(cell);
    control.id = cell_id(cell);
    control.look = ui::Look::spot;
    return control;
  };
  if (context_.layout.big) return arrange_big(cols, rows, std::move(controls));
  show_whole_board();
  return arrange_usual(cols, rows, std::move(controls));
}

std::string Desk::way_to(const std::string& id) const {
  const auto found = ways_.find(id);
  return found == ways_.end() ? id : found->second;
}

std::optional<Rect> Desk::area_of(const std::string& id) const {
  const auto found = cells_in_regions_.find(id);
  return found == cells_in_regions_.end() ? std::nullopt : std::optional(found->second);
}

void Desk::show_whole_board() {
  zoom_.leave();
  tray_ = Tray::none;
}

ui::Controls Desk::arrange_usual(int cols, int rows, DeskControls controls) {
  const ui::Layout& layout = context_.layout;
  const Rect corner = layout.slot(0, 0);
  view_ = view_to_fit(cols, rows,
                      {corner.w, corner.h, layout.size.x - 2 * corner.w, layout.size.y - corner.h},
                      largest_cell * layout.tile());
  ui::Controls all;
  for (int row = 0; row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      all.emplace_back(controls.cell({col, row})).area = view_.pixels(puzzle::area_of({col, row}));
    }
  }
  place_column(all, std::move(controls.dock), 0, ui::Layout::rows - 1, "more", dock_page_);
  place_column(all, std::move(controls.tools), -1, ui::Layout::rows - 2, "more-tools", tools_page_);
  all.emplace_back(std::move(controls.main)).area = layout.slot(-1, ui::Layout::rows - 1);
  all.emplace_back(std::move(controls.menu)).area = corner;

  int col = -static_cast<int>(controls.top.size());
  const float left = layout.slot(1, 0).right() + 0.2F * layout.tile();
  const float right = col < 0 ? layout.slot(col, 0).x : layout.size.x;
  status_ = Rect{left, 0, right - 0.2F * layout.tile() - left, layout.tile()};
  for (ui::Control& control : controls.top)
    all.emplace_back(std::move(control)).area = layout.slot(col++, 0);
  return all;
}

void Desk::place_column(ui::Controls& all, ui::Controls column, int col, std::size_t room,
                        const std::string& more_id, std::size_t& page) {
  const ui::Layout& layout = context_.layout;
  if (column.size() > room) {
    for (const ui::Control& control : column) ways_[control.id] = more_id;
    ui::Control& more = all.emplace_back(turn_to_page(column, room - 1, page, context_.words));
    more.id = more_id;
    more.area = layout.slot(col, static_cast<int>(room));
  }
  int row = 1;
  for (ui::Control& control : column) {
    ways_.erase(control.id);
    all.emplace_back(std::move(control)).area = layout.slot(col, row++);
  }
}

void Desk::paint(const ui::Canvas& canvas) const {
  const ui::Layout& layout = context_.layout;
  const float tile = layout.tile();
  for (const Rect& border : region_borders_) {
    canvas.list.emplace_back(
        ui::Box{border, 0.1F * tile, ui::Color{}, 0.045F * tile, faded(ui::colors::ink, 0.7F)});
    canvas.list.emplace_back(ui::Box{border.grown(-0.012F * tile), 0.09F * tile, ui::Color{},
                                     0.022F * tile, ui::colors::cream});
  }
  if (tray_ != Tray::none) {
    canvas.list.emplace_back(
        ui::Box{.rect = layout.window(), .fill = faded(ui::colors::ink, 0.6F)});
  }
}

}  // namespace aqueduct::game
